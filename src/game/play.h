/* Playing a level: starting it, running its ticks, and what happens at its goal. */
#ifndef GAME_PLAY_H
#define GAME_PLAY_H

#include "analysis/assists.h"
#include "content/level/level.h"
#include "content/profile/progress.h"
#include "content/replay/replay.h"
#include "game/session/frame_clock.h"
#include "game/hud/signs.h"

typedef struct app app;

enum {
    PLAY_RESULTS_DELAY = CY_TICK_RATE /* ticks from the goal to the results */
};

/* Why the game stands still without a menu, which would hide the level from its designer. */
typedef enum play_wait {
    WAITING_FOR_NOTHING,
    WAITING_FOR_FOCUS,
    WAITING_FOR_PAD,
    WAITING_AFTER_REPLAY
} play_wait;

typedef enum run_standing {
    RUN_BEST,
    RUN_SLOWER,
    RUN_UNRANKED, /* the lab or the design view had a hand in it */
    RUN_WATCHED
} run_standing;

typedef struct run_outcome {
    best_time run;
    run_standing standing;
    int32_t best_before; /* ticks, or 0 */
    assist_summary assists;
} run_outcome;

typedef struct play_state {
    frame_clock clock;
    play_wait waiting;
    int32_t catalogue_index; /* -1 if the level is not listed */
    uint32_t revision;       /* of the timeline, as the scene last saw it */
    int64_t ticks_in_level;  /* since it was opened, over all attempts */
    int64_t ticks_steered;   /* of those, since the player first moved */
    int32_t ticks_past_goal;
    reading sign;
    const char *replay_path; /* borrowed */
    run_outcome outcome;
} play_state;

/* Takes over a level and goes to play it. False, with a notice, without memory. */
bool play_level(app *a, level *opened);

/* The same from a file. If it cannot be read there is a notice, and nothing else changes. */
bool play_file(app *a, const char *path);

/* Takes over an edited version of the level being played; the run goes on in it. */
void play_swap_level(app *a, level *edited);

/* Moves the player, who takes over from any replay. A finished run goes on. */
void play_place(app *a, cy_vec feet);

/* Restarts with a replay steering. The replay and its path are borrowed. */
void play_watch(app *a, const replay *script, const char *path);

/* Also closes any menu. */
void play_restart(app *a);

/* Runs the ticks that are due, with the devices' input. */
void play_update(app *a, double seconds);

/* One tick, with all that follows from it. */
void play_tick(app *a, cy_frame_input input);

/* Plays that many ticks with no input of the player's, and with no opening transition. */
void play_skip(app *a, uint32_t ticks);

void play_wait_for(app *a, play_wait cause);

/* Ends a wait. After a replay, that hands the run to the player. */
void play_resume(app *a);

bool play_is_watching(const app *a);
bool play_is_finished(const app *a);

#endif
