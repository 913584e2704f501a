/* Playing the level from a chosen place, to which each death returns, and the last attempt's trail.
 */
#ifndef EDITOR_TEST_RUN_H
#define EDITOR_TEST_RUN_H

#include "analysis/trajectory.h"
#include "game/session/session.h"

/* Starts zeroed. */
typedef struct test_run {
    bool has_start;      /* until the level is restarted in some other way */
    SDL_Point start;     /* a cell */
    uint32_t attempt;    /* the session's, that began there */
    uint32_t death_tick; /* or 0 */
    trajectory trail;    /* it has no points until there is one */
} test_run;

/* Restarts the level with the feet in the nearest of its cells. */
void test_run_start(test_run *t, session *s, SDL_Point cell);

/* Each frame of play. */
void test_run_update(test_run *t, session *s);

/* Makes the present attempt the trail, unless it has gone nowhere. */
void test_run_keep_trail(test_run *t, const session *s);

/* Whether the player has only waited at the spawn. */
bool test_run_is_unplayed(const session *s);

#endif
