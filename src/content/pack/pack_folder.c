#include "content/pack/pack_folder.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/file_kind.h"
#include "content/import/sidecar.h"
#include "content/pack/pack.h"
#include "content/pack/pack_path.h"

enum {
    LARGEST_FILE_INSPECTED = 256 * 1024 /* bytes; a larger one would make listing slow */
};

static bool ends_with(const char *name, const char *suffix)
{
    const size_t length = strlen(name);
    return length > strlen(suffix) && SDL_strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

bool pack_is_level_name(const char *name)
{
    return (ends_with(name, ".json") || ends_with(name, ".tmj") || ends_with(name, ".tmx") ||
            ends_with(name, ".ldtk")) &&
           !ends_with(name, SIDECAR_SUFFIX) && SDL_strcasecmp(name, PACK_MANIFEST) != 0;
}

static bool is_part_of_tiled_map(const cJSON *root)
{
    const char *type = cJSON_GetStringValue(json_member(root, "type"));
    return type != NULL && (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0);
}

/* A file that does not parse may be a broken level, and must be listed so that it is named. */
static bool holds_something_else(const char *path)
{
    if (!ends_with(path, ".json") || file_size(path) > LARGEST_FILE_INSPECTED) {
        return false;
    }
    json_document document;
    bool is_other = false;
    if (json_open(&document, path, NULL)) {
        const char *kind = file_kind_other_than(&document, "level");
        is_other =
            is_part_of_tiled_map(document.root) || (kind != NULL && strcmp(kind, "map") != 0);
    }
    json_close(&document);
    return is_other;
}

/* A map and its export are one level. The export stands for both, as it has the player's times. */
static bool has_export(const char *path)
{
    static const char *const endings[] = {".tmj", ".json"};
    bool found = false;
    for (size_t i = 0; i < SDL_arraysize(endings) && ends_with(path, ".tmx"); i++) {
        text_buffer other = {0};
        text_append_format(&other, "%.*s%s", (int)(path_extension(path) - path), path, endings[i]);
        found |= !other.failed && file_is_regular(other.data) &&
                 pack_is_level_name(path_name(other.data)) && !holds_something_else(other.data);
        text_buffer_free(&other);
    }
    return found;
}

static bool may_be_level(const char *folder, const char *path)
{
    if (!pack_is_level_name(path_name(path)) || file_is_folder(path) || has_export(path)) {
        return false;
    }
    arena memory = {0};
    const pack_file file = pack_path_resolve(&memory, folder, path_name(path));
    const bool is_other = file.problem == NULL && holds_something_else(file.path);
    arena_free(&memory);
    return !is_other;
}

bool pack_folder_list_levels(const char *folder, path_list *names, diagnostics *report)
{
    path_list entries = {0};
    bool listed = folder_list(folder, &entries, report);
    path_list_sort_naturally(&entries);
    for (int32_t i = 0; listed && i < entries.count && names->count <= PACK_MAX_LEVELS; i++) {
        if (may_be_level(folder, entries.paths[i])) {
            listed = path_list_add(names, path_name(entries.paths[i])) ||
                     diagnostics_fail(report, folder, "out of memory");
        }
    }
    path_list_free(&entries);
    return listed;
}

static bool has_entry(const path_list *entries, const char *name)
{
    for (int32_t i = 0; i < entries->count; i++) {
        if (SDL_strcasecmp(path_name(entries->paths[i]), name) == 0) {
            return true;
        }
    }
    return false;
}

char *pack_folder_free_path(const char *folder, const char *stem, const char *ending)
{
    path_list entries = {0};
    folder_list(folder, &entries, NULL);
    char name[PACK_MAX_PATH + 1];
    snprintf(name, sizeof name, "%s%s", stem, ending);
    for (int32_t number = 2; number <= entries.count + 1 && has_entry(&entries, name); number++) {
        snprintf(name, sizeof name, "%s-%d%s", stem, (int)number, ending);
    }
    path_list_free(&entries);
    return path_join(folder, name);
}
