/* What the level list shows of one file. */
#ifndef GAME_SCREENS_LEVEL_SUMMARY_H
#define GAME_SCREENS_LEVEL_SUMMARY_H

#include "game/screens/screen.h"

enum {
    SUMMARY_NAME_SIZE = 96,
    SUMMARY_PROBLEM_SIZE = 240
};

typedef struct level_summary {
    bool known;
    char name[SUMMARY_NAME_SIZE];
    char problem[SUMMARY_PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool finished;
    int32_t coins, coin_count;
    int32_t best_ticks; /* with the tuning in use, or 0 */
} level_summary;

/* Also gives the level, for the caller to free. Its world is NULL if it cannot be read. */
level_summary level_summary_read(const screen_context *with, const char *path, level *lvl);

#endif
