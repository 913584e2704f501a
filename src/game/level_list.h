/*
 * The levels on offer, pack by pack: those that the game ships with, those in the user's "levels",
 * and any that were opened from elsewhere. A scan reads only the shipped packs' manifests. The
 * others are read when they are needed, so that no frame waits for them all.
 */
#ifndef GAME_LEVEL_LIST_H
#define GAME_LEVEL_LIST_H

#include "game/listed_pack.h"

/* Starts zeroed, but for the first four, which are borrowed and may be NULL. */
typedef struct level_list {
    const char *shipped_folder; /* NULL for the game's own */
    const char *user_folder;
    const char *start_path, *start_room; /* the file that the game was started on, and its --room */

    listed_pack *packs;
    int32_t count;
    size_t capacity;
    uint32_t revision; /* changes with each scan, which ends all pointers and positions */

    path_list opened_packs, opened_levels;
} level_list;

/* Indexes into the list. Both are -1 for a level that is not in it. */
typedef struct level_position {
    int32_t pack, level;
} level_position;

#define NO_POSITION ((level_position){-1, -1})

static inline bool level_position_equals(level_position a, level_position b)
{
    return a.pack == b.pack && a.level == b.level;
}

void level_list_scan(level_list *levels);
void level_list_free(level_list *levels);

/* Scans, and lists a pack's folder or manifest from now on. Returns the pack's index, or -1. */
int32_t level_list_add_pack(level_list *levels, const char *path);

/*
 * Finds a file under whatever path, first in the pack with this key, which may be 0. If it is in no
 * pack, this scans and lists it from now on, so that there is a way back to it.
 */
level_position level_list_add_level(level_list *levels, const char *path, uint64_t pack_key);

/* Each gives the index of the first such pack, or -1. */
int32_t level_list_find_key(const level_list *levels, uint64_t key);
int32_t level_list_find_kind(const level_list *levels, listed_kind kind);
int32_t level_list_find_folder(const level_list *levels, const char *folder);

/* The game's own pack that follows the one at an index, or its first after -1; or else -1. */
int32_t level_list_next_shipped(const level_list *levels, int32_t index);

/* Whether a file is in the game's own folder of levels. */
bool level_list_is_shipped(const level_list *levels, const char *path);

/* The one room to take from a file, or NULL. */
const char *level_list_room(const level_list *levels, const char *path);

#endif
