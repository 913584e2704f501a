/* Packs of short levels for the rig, each finished by holding right. */
#ifndef GAME_PACK_RIG_H
#define GAME_PACK_RIG_H

#include "game/rig.h"

/* Below the user's folder. Levels of different lengths have different best times. */
const char *pack_rig_write_level(const rig *r, const char *path, const char *name, int length);

/*
 * A folder below the user's with "NAME 1" in 1.json and "NAME 2" in 2.json, and a manifest with
 * further members such as "\"tuning\": \"heavy\", ", or "". Returns the folder.
 */
const char *pack_rig_write(const rig *r, const char *folder, const char *name, const char *members);

/* Drops a file or folder on the window. */
void pack_rig_drop(rig *r, const char *path);

void pack_rig_assert_playing(const rig *r, const char *level_name);

#endif
