/* The recordings that the present run is measured against: their ghost, and the splits. */
#ifndef GAME_SESSION_RACE_H
#define GAME_SESSION_RACE_H

#include "analysis/timeline.h"
#include "game/profile.h"
#include "game/session/splits.h"
#include "view/scene.h"

/* A recording of one level and tuning, played beside the run. */
typedef struct ghost_run {
    bool present;
    time_key key;
    replay recording;
    splits splits;
    replay_player playback;
    cy_vec previous_feet; /* a tick ago */
} ghost_run;

/* How the run stood at its last checkpoint or room. */
typedef struct shown_split {
    int32_t ticks_left; /* to show it for; 0 if there is none */
    ghost_choice against;
    int32_t ticks_behind; /* negative if ahead */
} shown_split;

/* Zeroed, there is nothing to race. */
typedef struct race {
    ghost_run best, par;
    int32_t par_ticks; /* the time to beat, or 0 */
    bool par_fits;     /* the tuning that the run began with */
    bool is_on;        /* the run is the player's, and has gone tick by tick from the spawn */
    shown_split split;
} race;

void race_clear(race *r);

/* Loads the level's par, unless it has that already. The key is of the intended feel. */
void race_load_par(race *r, const level *lvl, time_key intended);

/* For a run at tick 0. Loads the best from the profile unless it already has the right one. */
void race_start(race *r, const profile *user, const timeline *run);

/* Until the next start, there is no ghost and no split. */
void race_stop(race *r);

/* Takes over a recording of the run's level and tuning, leaving it empty. */
void race_set_best(race *r, replay *recording, const timeline *run);

/* After each tick of the run. Only the ghost that is chosen takes a step. */
void race_step(race *r, ghost_choice chosen, const timeline *run);

/* The ghost in play. Where there is no par for the run's tuning, the best stands in. */
ghost_choice race_ghost(const race *r, ghost_choice chosen, const timeline *run);

/* Where that ghost is, if it can be seen. */
typedef struct ghost_sighting {
    ghost_choice which;
    vec2 feet;
    SDL_Color colour; /* it fades near the player */
    bool is_clear_of_player;
} ghost_sighting;

ghost_sighting race_find_ghost(const race *r, ghost_choice chosen, const timeline *run,
                               const scene *s, double alpha);
void race_draw_ghost(const race *r, ghost_sighting seen, scene *s, const viewport *view);

/* Opaque, for the words that stand for a ghost. */
SDL_Color ghost_colour(ghost_choice which);

#endif
