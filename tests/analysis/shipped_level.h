/* Playtests the game's own levels. No search has a time limit, so any machine gives the same
 * answers. */
#ifndef ANALYSIS_SHIPPED_LEVEL_H
#define ANALYSIS_SHIPPED_LEVEL_H

#include "analysis/playtest/playtest.h"
#include "content/level/level.h"

#define LEVELS SOURCE_DIR "/levels"

/* A level, and the tuning that a player who has moved no slider gets in it. */
typedef struct shipped_level {
    const char *path;
    level lvl;
    cy_tuning tuning;
} shipped_level;

/* Fails the test on any warning. The path is borrowed. */
shipped_level shipped_open(const char *path);

playtest_result shipped_playtest(const shipped_level *opened, uint32_t parts, int32_t hold_ticks);

/* For a result with every part: a route with no death, no trap, and every coin and checkpoint. */
void shipped_check_is_sound(const shipped_level *opened, const playtest_result *result);

void shipped_check_has_route(const shipped_level *opened, int32_t hold_ticks);

/* Its tuning may switch moves on and off, and must leave the feel to the sliders. */
void shipped_check_only_moves_are_set(const shipped_level *opened);

#endif
