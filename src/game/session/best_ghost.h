/* The best run so far of this level and tuning, played beside the present one. */
#ifndef GAME_SESSION_BEST_GHOST_H
#define GAME_SESSION_BEST_GHOST_H

#include "analysis/timeline.h"
#include "game/profile.h"
#include "view/scene.h"

/* Zeroed, there is none. */
typedef struct best_ghost {
    bool present;
    time_key key;
    replay recording;
    replay_player playback;
    cy_vec previous_feet; /* a tick ago */
} best_ghost;

void best_ghost_clear(best_ghost *best);

/* For a run at tick 0. Loads the ghost from the profile unless it already has the right one. */
void best_ghost_start(best_ghost *best, const profile *user, const timeline *run);

/* Takes over a recording of the run's level and tuning, leaving it empty. */
void best_ghost_set(best_ghost *best, replay *recording, const timeline *run);

void best_ghost_step(best_ghost *best);
void best_ghost_draw(const best_ghost *best, scene *s, const viewport *view, double alpha);

#endif
