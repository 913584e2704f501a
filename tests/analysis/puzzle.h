/* Levels that are drawn in a test, and solving them. */
#ifndef TESTS_ANALYSIS_PUZZLE_H
#define TESTS_ANALYSIS_PUZZLE_H

#include "analysis/playtest/playtest.h"

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    PUZZLE_MOST_CELLS = 4096
};

typedef struct puzzle {
    cy_world *world;
    cy_tuning tuning;
} puzzle;

/* A preset without the dash and the wall moves. */
cy_tuning plain_tuning(const char *preset);

/* In the default preset's plain tuning. */
puzzle puzzle_with(const char *const *rows, const cy_entity *entities, int32_t count);

cy_state play(const puzzle *p, const route *way);

/* What `coyote solve` asks. */
playtest_options solve_options(void);

/* Every route that any test finds must play back, and keep to the input rate. */
playtest_result solve_with(const puzzle *p, playtest_options options);
playtest_result solve(const puzzle *p);

/* Each trap's way in must play back too, and end alive. */
playtest_result playtest(const puzzle *p, uint32_t parts);

/* In ticks, or WINDOW_MAX_TICKS if nothing is tight. */
int32_t narrowest_window(const playtest_result *result);

/* The search must be complete or exhausted. */
bool has_route(const puzzle *p);

/* Frees both. */
void finish(puzzle *p, playtest_result *result);

/* The least jump.speed, between one that is too weak and one that is enough, with any win. */
cy_fixed weakest_winning_jump(puzzle p, int32_t (*count_wins)(const puzzle *p), cy_fixed too_weak,
                              cy_fixed enough);

#endif
