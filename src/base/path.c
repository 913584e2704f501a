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

static bool is_absolute(const char *path)
{
    return is_separator(path[0]) || (OS_WINDOWS_PATHS && path[0] != '\0' && path[1] == ':');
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
    while (name > path && !is_separator(name[-1])) {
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
    const bool is_root = length == 1;
    return concatenate(path, is_root ? length : length - 1, "", "");
}

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool separated = length == 0 || is_separator(folder[length - 1]);
    return concatenate(folder, length, separated ? "" : "/", name);
}

char *path_beside(const char *file, const char *path)
{
    return concatenate(file, is_absolute(path) ? 0 : (size_t)(path_name(file) - file), "", path);
}

bool path_list_add(path_list *list, const char *path)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->paths[i], path) == 0) {
            return true;
        }
    }
    char *copy =
        ARRAY_RESERVE(list->paths, list->capacity, list->count + 1) ? SDL_strdup(path) : NULL;
    if (copy != NULL) {
        list->paths[list->count++] = copy;
    }
    return copy != NULL;
}

void path_list_free(path_list *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        SDL_free(list->paths[i]);
    }
    free(list->paths);
    *list = (path_list){0};
}
