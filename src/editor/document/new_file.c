#include "editor/document/new_file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/file_stem.h"

enum {
    CONFLICT_NAME_SIZE = 200, /* leaves room for the ending in the usual 255 bytes */
    FILE_NAME_SIZE = 256,
    MOST_NUMBERS = 10000
};

typedef struct file_name {
    char text[FILE_NAME_SIZE];
} file_name;

typedef file_name numbered_name(const char *stem, int number);

static file_name level_file_name(const char *stem, int number)
{
    file_name name;
    if (number == 1) {
        SDL_snprintf(name.text, sizeof name.text, "%s.json", stem);
    } else {
        SDL_snprintf(name.text, sizeof name.text, "%s-%d.json", stem, number);
    }
    return name;
}

static file_name conflict_file_name(const char *stem, int number)
{
    file_name name;
    SDL_snprintf(name.text, sizeof name.text, "%s.conflict-%d", stem, number);
    return name;
}

static char *write_under_free_name(const char *folder, const char *stem, numbered_name *name_for,
                                   const text_buffer *bytes, diagnostics *report)
{
    if (!folder_create(folder, report)) {
        return NULL;
    }
    for (int number = 1; number <= MOST_NUMBERS; number++) {
        char *path = bytes->failed ? NULL : path_join(folder, name_for(stem, number).text);
        if (path == NULL) {
            diagnostics_fail(report, folder, "cannot write: out of memory");
            return NULL;
        }
        const bool is_free = !file_exists(path);
        if (is_free && file_write_new(path, bytes->data, bytes->length, report)) {
            return path;
        }
        free(path);
        if (is_free) {
            return NULL;
        }
    }
    diagnostics_fail(report, folder, "there are already %d files named after \"%s\"", MOST_NUMBERS,
                     stem);
    return NULL;
}

char *new_file_write_level(const char *folder, const char *level_name, const text_buffer *bytes,
                           diagnostics *report)
{
    return write_under_free_name(folder, file_stem_of(level_name, "level").text, level_file_name,
                                 bytes, report);
}

char *new_file_write_conflict(const char *folder, const char *name, const text_buffer *bytes,
                              diagnostics *report)
{
    char stem[CONFLICT_NAME_SIZE];
    text_copy(stem, sizeof stem, name);
    return write_under_free_name(folder, stem, conflict_file_name, bytes, report);
}
