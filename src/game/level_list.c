#include "game/level_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/file.h"

static bool has_manifest(const char *folder)
{
    char *path = path_join(folder, PACK_MANIFEST);
    const bool exists = path != NULL && file_exists(path);
    free(path);
    return exists;
}

/* A folder of tilesets or pictures is no pack. */
static bool may_be_pack(const char *folder)
{
    path_list entries = {0};
    bool found = has_manifest(folder);
    if (!found) {
        folder_list(folder, &entries, NULL);
    }
    for (int32_t i = 0; !found && i < entries.count; i++) {
        found = pack_is_level_name(path_name(entries.paths[i]));
    }
    path_list_free(&entries);
    return found;
}

/* NULL without memory. Valid until the next is added. */
static listed_pack *add_entry(level_list *levels, listed_kind kind, const char *folder,
                              bool is_shipped)
{
    if (!ARRAY_RESERVE(levels->packs, levels->capacity, levels->count + 1)) {
        return NULL;
    }
    listed_pack *entry = &levels->packs[levels->count];
    if (!listed_pack_open(entry, kind, folder)) {
        listed_pack_close(entry);
        return NULL;
    }
    entry->is_shipped = is_shipped;
    levels->count++;
    return entry;
}

/* The game's own are read at once, as the title screen and the endings lead to them. */
static void add_subfolders(level_list *levels, const path_list *entries, bool is_shipped)
{
    for (int32_t i = 0; i < entries->count; i++) {
        const char *path = entries->paths[i];
        if (!file_is_folder(path) || !(is_shipped ? has_manifest(path) : may_be_pack(path))) {
            continue;
        }
        listed_pack *added = add_entry(levels, LISTED_PACK, path, is_shipped);
        if (added != NULL && is_shipped) {
            listed_pack_read(added);
        }
    }
}

/*
 * Lists a folder's own pack, if it has one, the levels in it that are not in that pack, and the
 * packs in its subfolders. The game's packs are kept together, in the order of play.
 */
static void add_folder(level_list *levels, const char *folder, bool is_shipped)
{
    listed_pack *own =
        is_shipped || has_manifest(folder)
            ? add_entry(levels, is_shipped ? LISTED_CAMPAIGN : LISTED_PACK, folder, is_shipped)
            : NULL;
    if (own != NULL) {
        listed_pack_read(own);
    }
    path_list entries = {0};
    folder_list(folder, &entries, NULL);
    path_list_sort_naturally(&entries);
    path_list loose = {0};
    for (int32_t i = 0; i < entries.count; i++) {
        const char *path = entries.paths[i];
        if (pack_is_level_name(path_name(path)) && !file_is_folder(path) &&
            (own == NULL || listed_pack_find(own, path) < 0)) {
            path_list_add(&loose, path);
        }
    }
    if (is_shipped) {
        add_subfolders(levels, &entries, true);
    }
    /* The user's are listed even if there are none, to say how to make some. */
    listed_pack *others =
        !is_shipped || loose.count > 0
            ? add_entry(levels, is_shipped ? LISTED_PLAYGROUNDS : LISTED_OWN_LEVELS, folder,
                        is_shipped)
            : NULL;
    if (others != NULL) {
        listed_pack_set_files(others, &loose);
    }
    if (!is_shipped) {
        add_subfolders(levels, &entries, false);
    }
    path_list_free(&loose);
    path_list_free(&entries);
}

static bool is_below(const char *path, const char *absolute_folder)
{
    char *absolute = file_absolute(path);
    const bool is_inside = absolute != NULL && path_is_inside(absolute, absolute_folder);
    free(absolute);
    return is_inside;
}

/* A pack's levels are all in its folder, so no other pack need be read. */
static level_position find_in_pack(level_list *levels, int32_t index, const char *path)
{
    listed_pack *entry = &levels->packs[index];
    if (!listed_pack_is_loose(entry) && !is_below(path, entry->folder)) {
        return NO_POSITION;
    }
    listed_pack_read(entry);
    const int32_t found = listed_pack_find(entry, path);
    return found >= 0 ? (level_position){index, found} : NO_POSITION;
}

static level_position find_level(level_list *levels, const char *path, uint64_t pack_key)
{
    const int32_t preferred = level_list_find_key(levels, pack_key);
    level_position found = preferred >= 0 ? find_in_pack(levels, preferred, path) : NO_POSITION;
    for (int32_t i = 0; found.pack < 0 && i < levels->count; i++) {
        found = find_in_pack(levels, i, path);
    }
    return found;
}

static void add_opened(level_list *levels)
{
    for (int32_t i = 0; i < levels->opened_packs.count; i++) {
        const char *folder = levels->opened_packs.paths[i];
        if (file_is_folder(folder) && level_list_find_folder(levels, folder) < 0) {
            add_entry(levels, LISTED_PACK, folder, false);
        }
    }
    path_list loose = {0};
    for (int32_t i = 0; i < levels->opened_levels.count; i++) {
        const char *path = levels->opened_levels.paths[i];
        if (file_exists(path) && find_level(levels, path, 0).pack < 0) {
            path_list_add(&loose, path);
        }
    }
    listed_pack *others =
        loose.count > 0 ? add_entry(levels, LISTED_OPENED_LEVELS, "", false) : NULL;
    if (others != NULL) {
        listed_pack_set_files(others, &loose);
    }
    path_list_free(&loose);
}

static void close_entries(level_list *levels)
{
    for (; levels->count > 0; levels->count--) {
        listed_pack_close(&levels->packs[levels->count - 1]);
    }
}

void level_list_scan(level_list *levels)
{
    close_entries(levels);
    levels->revision++;
    char installed[ASSETS_PATH_SIZE];
    if (levels->shipped_folder != NULL) {
        add_folder(levels, levels->shipped_folder, true);
    } else if (assets_path("levels", installed)) {
        add_folder(levels, installed, true);
    }
    char *own = levels->user_folder != NULL ? path_join(levels->user_folder, "levels") : NULL;
    if (own != NULL) {
        add_folder(levels, own, false);
    }
    free(own);
    add_opened(levels);
}

void level_list_free(level_list *levels)
{
    close_entries(levels);
    free(levels->packs);
    path_list_free(&levels->opened_packs);
    path_list_free(&levels->opened_levels);
}

int32_t level_list_add_pack(level_list *levels, const char *path)
{
    char *parent = file_is_folder(path) ? NULL : path_folder(path);
    char *folder = file_absolute(parent != NULL ? parent : path);
    int32_t index = -1;
    if (folder != NULL && path_list_add(&levels->opened_packs, folder)) {
        level_list_scan(levels);
        index = level_list_find_folder(levels, folder);
    }
    free(folder);
    free(parent);
    return index;
}

level_position level_list_add_level(level_list *levels, const char *path, uint64_t pack_key)
{
    const level_position found = find_level(levels, path, pack_key);
    /* The name rules out /dev/stdin and its like, which cannot be read twice. */
    if (found.pack >= 0 || !pack_is_level_name(path_name(path))) {
        return found;
    }
    path_list_add(&levels->opened_levels, path);
    level_list_scan(levels);
    return find_level(levels, path, pack_key);
}

int32_t level_list_find_key(const level_list *levels, uint64_t key)
{
    for (int32_t i = 0; i < levels->count; i++) {
        if (levels->packs[i].key == key) {
            return i;
        }
    }
    return -1;
}

int32_t level_list_find_kind(const level_list *levels, listed_kind kind)
{
    for (int32_t i = 0; i < levels->count; i++) {
        if (levels->packs[i].kind == kind) {
            return i;
        }
    }
    return -1;
}

int32_t level_list_find_folder(const level_list *levels, const char *folder)
{
    for (int32_t i = 0; i < levels->count; i++) {
        if (file_is_same(levels->packs[i].folder, folder)) {
            return i;
        }
    }
    return -1;
}

int32_t level_list_next_shipped(const level_list *levels, int32_t index)
{
    const int32_t next = index + 1;
    return next < levels->count && levels->packs[next].is_shipped &&
                   !listed_pack_is_loose(&levels->packs[next])
               ? next
               : -1;
}

bool level_list_is_shipped(const level_list *levels, const char *path)
{
    const int32_t campaign = level_list_find_kind(levels, LISTED_CAMPAIGN);
    return campaign >= 0 && is_below(path, levels->packs[campaign].folder);
}

const char *level_list_room(const level_list *levels, const char *path)
{
    const bool is_start = levels->start_path != NULL && strcmp(levels->start_path, path) == 0;
    return is_start ? levels->start_room : NULL;
}
