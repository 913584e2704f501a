/* Small levels and inputs that are made from a seed. */
#ifndef TESTS_ANALYSIS_RANDOM_LEVEL_H
#define TESTS_ANALYSIS_RANDOM_LEVEL_H

#include "drawing.h"

enum {
    RANDOM_WIDTH = 24,
    RANDOM_HEIGHT = 14
};

/* It points to itself, so it must not be moved. */
typedef struct random_level {
    char text[RANDOM_HEIGHT][RANDOM_WIDTH + 1];
    const char *rows[RANDOM_HEIGHT + 1];
    drawing drawn;
} random_level;

/* Both ends are included. */
int32_t random_between(uint64_t *seed, int32_t least, int32_t most);

/* Hills and pits under scattered cells and objects. Some seeds turn a further move on. */
void random_level_make(random_level *made, uint64_t seed);

/* Holds random controls, each for a while, and calls back after each tick until that says stop. */
void random_play(const puzzle *p, cy_state state, uint64_t seed, int32_t ticks,
                 bool (*visit)(void *context, const cy_state *state, const cy_events *events),
                 void *context);

#endif
