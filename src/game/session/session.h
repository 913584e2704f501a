/* One level being played: the level, the run, and the replay or the ghost that goes with it. */
#ifndef GAME_SESSION_SESSION_H
#define GAME_SESSION_SESSION_H

#include "analysis/timeline.h"
#include "content/level/level.h"
#include "content/profile/progress.h"
#include "content/replay/replay.h"

/* A replay that steers in the player's place. */
typedef struct autopilot {
    const replay *script; /* borrowed; NULL while the player steers */
    cy_tuning tuning;     /* a recording's own, as of the present */
    uint32_t revision;    /* of the timeline, when the tuning was last brought up to date */
} autopilot;

/* The best run so far, played beside the present one. */
typedef struct rival {
    bool present;
    time_key time_key;
    replay recording;
    replay_player playback;
    cy_vec previous; /* its feet a tick ago */
} rival;

/* Zeroed, it has no level. It must not move while it has one, as views borrow the level. */
typedef struct session {
    level level;
    timeline *run;
    autopilot autopilot;
    rival rival;
} session;

/* Takes over the level, leaving *opened empty, and starts a run. False without memory. */
bool session_open(session *s, level *opened, const cy_tuning *tuning);
void session_close(session *s);

/* Takes over another version of the level, in which the run goes on from where it is. */
void session_swap_level(session *s, level *edited);

void session_restart(session *s, const cy_tuning *tuning);

/* Restarts, steered by a replay that must live as long as it steers. */
void session_watch(session *s, const replay *script, const cy_tuning *tuning);

/* Whether a replay is steering and has run out of input short of the goal. */
bool session_replay_is_over(const session *s);

/* Plays one tick. A replay overrules the input, and a recording the tuning too. */
void session_tick(session *s, const cy_tuning *tuning, cy_frame_input input);

/* The level and the tuning of the present. */
time_key session_time_key(const session *s);

/* Takes over a recording of the present course, leaving it empty, to race against. */
void session_set_rival(session *s, replay *recording);
void session_drop_rival(session *s);

/* The file that the level came from. */
const char *session_path(const session *s);

#endif
