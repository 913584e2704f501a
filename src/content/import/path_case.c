#include "content/import/path_case.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum {
    WORK_PER_SYSTEM_CALL = 200,
    WORK_PER_LISTED_ENTRY = 100
};

typedef struct listed_folder {
    char *path;
    path_list entries; /* empty if it cannot be listed */
    struct listed_folder *next;
} listed_folder;

/* The folder that holds a path, or NULL without memory. */
static const listed_folder *list_parent(path_case_search *search, const char *path, int64_t *work)
{
    char *parent = path_folder(path);
    if (parent == NULL) {
        return NULL;
    }
    listed_folder *folder = search->folders;
    for (; folder != NULL && strcmp(folder->path, parent) != 0; folder = folder->next) {
        *work += 1 + (int64_t)strlen(parent) / 64;
    }
    if (folder != NULL || (folder = calloc(1, sizeof *folder)) == NULL) {
        free(parent);
        return folder;
    }
    *folder = (listed_folder){.path = parent, .next = search->folders};
    search->folders = folder;
    folder_list(parent, &folder->entries, NULL);
    *work += (int64_t)folder->entries.count * WORK_PER_LISTED_ENTRY;
    return folder;
}

/* The name is the end of the path. Returns whether the path now exists. */
static bool correct_name(path_case_search *search, const char *path, char *name, int64_t *work)
{
    *work += WORK_PER_SYSTEM_CALL + (int64_t)strlen(path);
    if (name[0] == '\0' || file_exists(path)) {
        return true;
    }
    const listed_folder *folder = list_parent(search, path, work);
    const size_t size = strlen(name) + 1;
    for (int32_t i = 0; folder != NULL && i < folder->entries.count; i++, ++*work) {
        const char *entry = path_name(folder->entries.paths[i]);
        if (SDL_strcasecmp(entry, name) == 0 && strlen(entry) + 1 == size) {
            memcpy(name, entry, size);
            return true;
        }
    }
    return false;
}

void path_case_correct(path_case_search *search, char *path, size_t start, int64_t *work)
{
    for (char *name = path + start; name != NULL;) {
        char *slash = strchr(name, '/');
        if (slash != NULL) {
            *slash = '\0';
        }
        const bool exists = correct_name(search, path, name, work);
        if (slash != NULL) {
            *slash = '/';
        }
        name = exists && slash != NULL ? slash + 1 : NULL;
    }
}

void path_case_free(path_case_search *search)
{
    while (search->folders != NULL) {
        listed_folder *folder = search->folders;
        search->folders = folder->next;
        path_list_free(&folder->entries);
        free(folder->path);
        free(folder);
    }
}
