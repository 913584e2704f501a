/* What the open level has from the pack that it is played in. It outlasts a scan of the list. */
#ifndef GAME_SESSION_PLAYED_PACK_H
#define GAME_SESSION_PLAYED_PACK_H

#include "base/file_watch.h"
#include "game/level_list.h"

enum {
    TUNING_SOURCE_SIZE = 4096
};

typedef struct pack_tuning {
    char source[TUNING_SOURCE_SIZE]; /* a preset, or a file's absolute path; "" if it has none */
    cy_tuning values;                /* the default preset's if it has none */
} pack_tuning;

typedef struct played_pack {
    uint64_t key;     /* the list's, or 0 for a level that is not listed */
    char *level_path; /* as the list spells it, or NULL */
    level_id id;      /* if it is listed */
    pack_tuning tuning;
    file_watch tuning_file;
} played_pack;

/* It starts as no pack. */
void played_pack_open(played_pack *played);
void played_pack_close(played_pack *played);

/*
 * Moves to the pack of the level in this file, and of several that list it prefers the one with the
 * key. The path is NULL for a level with no file. The tuning stays as it was.
 */
void played_pack_join(played_pack *played, level_list *levels, const char *path, uint64_t key);

/* Takes the tuning of the pack that was just joined, and returns whether it is another. */
bool played_pack_take_tuning(played_pack *played, const level_list *levels);

/* Where the level is in the list as it is now. Its pack may be there without it. */
level_position played_pack_position(const played_pack *played, level_list *levels);

/* Takes up a save of the tuning's file, and returns whether there was one that reads. */
bool played_pack_poll(played_pack *played, double seconds);

#endif
