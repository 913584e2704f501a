#include "base/path.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/os.h"
#include "base/text.h"

static bool is_separator(char c)
{
    return c == '/' || (OS_WINDOWS_PATHS && c == '\\');
}

/* Of the "C:" that may start a path on Windows. */
static size_t drive_length(const char *path)
{
    return OS_WINDOWS_PATHS && path[0] != '\0' && path[1] == ':' ? 2 : 0;
}

static bool is_absolute(const char *path)
{
    return is_separator(path[0]) || drive_length(path) > 0;
}

static char *concatenate(const char *head, size_t head_length, const char *middle, const char *tail)
{
    text_buffer result = {0};
    text_append_bytes(&result, head, head_length);
    text_append(&result, middle);
    text_append(&result, tail);
    if (result.failed) {
        text_buffer_free(&result);
    }
    return result.data;
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path + drive_length(path) && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? dot : name + strlen(name);
}

char *path_folder(const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);
    if (length == 0) {
        return concatenate("", 0, ".", "");
    }
    const bool is_root = length <= drive_length(path) + 1;
    return concatenate(path, is_root ? length : length - 1, "", "");
}

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool separated = length == drive_length(folder) || is_separator(folder[length - 1]);
    const char *separator = OS_WINDOWS_PATHS && strchr(folder, '\\') != NULL ? "\\" : "/";
    return concatenate(folder, length, separated ? "" : separator, name);
}

char *path_beside(const char *file, const char *path)
{
    return concatenate(file, is_absolute(path) ? 0 : (size_t)(path_name(file) - file), "", path);
}

bool path_names_server(const char *path)
{
    return OS_WINDOWS_PATHS && is_separator(path[0]) && is_separator(path[1]);
}

bool path_is_inside(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    length -= length > 0 && is_separator(folder[length - 1]);
    return strncmp(path, folder, length) == 0 && is_separator(path[length]) &&
           path[length + 1] != '\0';
}

/* Compares the digits that start both texts, however many, and steps past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    const size_t a_digits = strspn(*a, "0123456789");
    const size_t b_digits = strspn(*b, "0123456789");
    if (a_digits != b_digits) {
        return a_digits < b_digits ? -1 : 1;
    }
    const int order = strncmp(*a, *b, a_digits);
    *a += a_digits;
    *b += b_digits;
    return order;
}

/* A dot counts least, so that "cave.json" comes before "cave-2.json". */
static int sorting_rank(char c)
{
    if (c == '\0' || c == '.') {
        return c == '.';
    }
    return 1 + (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c);
}

int path_compare_naturally(const char *a, const char *b)
{
    const int tie = strcmp(a, b);
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0')) {
        order = SDL_isdigit((unsigned char)*a) && SDL_isdigit((unsigned char)*b)
                    ? compare_numbers(&a, &b)
                    : sorting_rank(*a++) - sorting_rank(*b++);
    }
    return order != 0 ? order : tie;
}

bool path_list_has(const path_list *list, const char *path)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->paths[i], path) == 0) {
            return true;
        }
    }
    return false;
}

bool path_list_add(path_list *list, const char *path)
{
    return path_list_has(list, path) || path_list_append(list, path);
}

bool path_list_append(path_list *list, const char *path)
{
    char *copy =
        ARRAY_RESERVE(list->paths, list->capacity, list->count + 1) ? SDL_strdup(path) : NULL;
    if (copy != NULL) {
        list->paths[list->count++] = copy;
    }
    return copy != NULL;
}

static int compare_names(const void *a, const void *b)
{
    return path_compare_naturally(path_name(*(char *const *)a), path_name(*(char *const *)b));
}

void path_list_sort_naturally(path_list *list)
{
    if (list->count > 1) {
        qsort((void *)list->paths, (size_t)list->count, sizeof *list->paths, compare_names);
    }
}

void path_list_free(path_list *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        SDL_free(list->paths[i]);
    }
    free(list->paths);
    *list = (path_list){0};
}
