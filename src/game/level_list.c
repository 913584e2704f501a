#include "game/level_list.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/file.h"

typedef bool name_filter(const char *name);

static bool is_campaign_level(const char *name)
{
    return strspn(name, "0123456789") == 2 && name[2] == '-' &&
           strcmp(path_extension(name), ".json") == 0;
}

static bool is_playground(const char *name)
{
    return strcmp(name, "playground.json") == 0 || strcmp(name, "playground2.json") == 0;
}

static bool is_level_file(const char *name)
{
    const char *extension = path_extension(name);
    return SDL_strcasecmp(extension, ".json") == 0 || SDL_strcasecmp(extension, ".tmj") == 0 ||
           SDL_strcasecmp(extension, ".ldtk") == 0;
}

/* Returns how many levels are now listed. */
static int32_t add_matches(level_list *levels, const char *folder, name_filter *wanted)
{
    path_list entries = {0};
    if (folder != NULL) {
        folder_list(folder, &entries, NULL);
    }
    for (int32_t i = 0; i < entries.count; i++) {
        if (wanted(path_name(entries.paths[i]))) {
            path_list_add(&levels->files, entries.paths[i]);
        }
    }
    path_list_free(&entries);
    return levels->files.count;
}

void level_list_scan(level_list *levels)
{
    char installed[ASSETS_PATH_SIZE];
    const char *shipped_folder = levels->shipped_folder;
    if (shipped_folder == NULL && assets_path("levels", installed)) {
        shipped_folder = installed;
    }
    path_list_free(&levels->files);

    levels->campaign_count = add_matches(levels, shipped_folder, is_campaign_level);
    levels->shipped_count = add_matches(levels, shipped_folder, is_playground);
    char *own = levels->user_folder != NULL ? path_join(levels->user_folder, "levels") : NULL;
    add_matches(levels, own, is_level_file);
    free(own);
    for (int32_t i = 0; i < levels->visited.count; i++) {
        if (level_list_find(levels, levels->visited.paths[i]) < 0) {
            path_list_add(&levels->files, levels->visited.paths[i]);
        }
    }
}

void level_list_free(level_list *levels)
{
    path_list_free(&levels->files);
    path_list_free(&levels->visited);
}

int32_t level_list_visit(level_list *levels, const char *path)
{
    /* The name rules out /dev/stdin and its like, which cannot be read twice. */
    if (level_list_find(levels, path) < 0 && is_level_file(path_name(path))) {
        path_list_add(&levels->visited, path);
        path_list_add(&levels->files, path);
    }
    return level_list_find(levels, path);
}

level_source level_list_source(const level_list *levels, int32_t index)
{
    if (index < 0 || index >= levels->shipped_count) {
        return SOURCE_USER;
    }
    return index < levels->campaign_count ? SOURCE_CAMPAIGN : SOURCE_PLAYGROUND;
}

const char *level_list_room(const level_list *levels, const char *path)
{
    const bool is_start = levels->start_path != NULL && strcmp(levels->start_path, path) == 0;
    return is_start ? levels->start_room : NULL;
}

int32_t level_list_find(const level_list *levels, const char *path)
{
    for (int32_t i = 0; i < levels->files.count; i++) {
        if (file_is_same(levels->files.paths[i], path)) {
            return i;
        }
    }
    return -1;
}

void level_list_level_id(const level_list *levels, const char *path, char id[LEVEL_ID_SIZE])
{
    const int32_t index = level_list_find(levels, path);
    text_copy(id, LEVEL_ID_SIZE, level_list_source(levels, index) == SOURCE_USER ? "user/" : "");
    const size_t used = strlen(id);
    text_copy(id + used, LEVEL_ID_SIZE - used,
              path_name(index >= 0 ? levels->files.paths[index] : path));
}

int32_t level_list_next_unfinished(const level_list *levels, const progress *achieved)
{
    int32_t index = 0;
    while (index < levels->campaign_count &&
           progress_find_level(achieved, path_name(levels->files.paths[index])) != NULL) {
        index++;
    }
    return index;
}
