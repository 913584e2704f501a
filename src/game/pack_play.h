/*
 * Plays the levels of a pack in order. One that is missing or broken is passed over, and a notice
 * says so. Each function returns whether it opened a level, and posts a notice if not.
 */
#ifndef GAME_PACK_PLAY_H
#define GAME_PACK_PLAY_H

#include "game/session/session.h"

/* All are borrowed. */
typedef struct play_context {
    session *session;
    level_list *levels;
    const progress *achieved;
    notices *notices;
} play_context;

/* This level and no other. */
bool pack_play_level(const play_context *with, level_position at);

/* The first level that is not finished. A finished pack starts over. */
bool pack_play_continue(const play_context *with, int32_t pack_index);

/* The same for the pack in a folder or manifest, which is listed from now on. */
bool pack_play_path(const play_context *with, const char *path);

/* The level after the open one. */
bool pack_play_next(const play_context *with);

#endif
