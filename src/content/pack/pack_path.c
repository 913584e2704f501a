#include "content/pack/pack_path.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/pack/pack.h"

static const char no_memory[] = "out of memory";

static bool has_parent_step(const char *name)
{
    for (const char *part = name; *part != '\0'; part += *part == '/') {
        const size_t length = strcspn(part, "/");
        /* Windows drops the dots and spaces that end a name, so ".. " is a step up there. */
        if (strncmp(part, "..", 2) == 0 && strspn(part, ". ") == length) {
            return true;
        }
        part += length;
    }
    return false;
}

static bool is_printable(const char *name)
{
    char printable[PACK_MAX_PATH + 1];
    text_copy_printable(printable, sizeof printable, name);
    return strcmp(printable, name) == 0;
}

const char *pack_path_spelling_problem(const char *name)
{
    if (name[0] == '\0') {
        return "its name is empty";
    }
    if (strlen(name) > PACK_MAX_PATH) {
        return "its path is too long";
    }
    if (!is_printable(name)) {
        return "its name has a character that cannot be shown";
    }
    if (name[0] == '/' || strchr(name, ':') != NULL) {
        return "a path must start from the pack's folder, with no drive, colon or leading \"/\"";
    }
    if (strchr(name, '\\') != NULL) {
        return "a path must part its folders with \"/\", and not a backslash";
    }
    return has_parent_step(name) ? "a path must stay in the pack's folder, with no \"..\"" : NULL;
}

/* Moves a text that was allocated, or NULL, into the arena. */
static const char *keep(arena *memory, char *text)
{
    const char *kept = text != NULL ? arena_copy(memory, text, strlen(text)) : NULL;
    free(text);
    return kept;
}

static const char *place_problem(const char *folder, const char *real_path)
{
    char *real_folder = file_absolute(folder);
    const bool is_inside = real_folder != NULL && path_is_inside(real_path, real_folder);
    free(real_folder);
    if (file_is_folder(real_path)) {
        return "it is a folder";
    }
    if (!is_inside) {
        return "it is a link that leads outside the pack's folder";
    }
    return file_is_regular(real_path) ? NULL : "it is not a regular file";
}

pack_file pack_path_resolve(arena *memory, const char *folder, const char *name)
{
    const char *problem = pack_path_spelling_problem(name);
    if (problem != NULL) {
        return (pack_file){.problem = problem};
    }
    const char *path = keep(memory, path_join(folder, name));
    if (path == NULL) {
        return (pack_file){.problem = no_memory};
    }
    if (!file_exists(path)) {
        return (pack_file){.path = path, .problem = "it is missing"};
    }
    const char *real_path = keep(memory, file_absolute(path));
    problem = real_path != NULL ? place_problem(folder, real_path) : "its path cannot be followed";
    return problem != NULL ? (pack_file){.problem = problem} : (pack_file){path, real_path, NULL};
}
