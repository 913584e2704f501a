/*
 * One level being played: its run, the tuning in use, and the scene that follows the run. This is
 * what screens and tools work on.
 */
#ifndef GAME_SESSION_SESSION_H
#define GAME_SESSION_SESSION_H

#include "analysis/timeline.h"
#include "game/hud/signs.h"
#include "game/hud/unlock_banner.h"
#include "game/level_list.h"
#include "game/profile.h"
#include "game/session/played_pack.h"
#include "game/session/race.h"
#include "game/session/recorder.h"
#include "game/session/run_result.h"
#include "game/session/shared_world.h"
#include "game/session/tuning_layers.h"
#include "view/scene.h"

typedef struct session session;

/* All are borrowed. */
typedef struct session_config {
    scene *scene;
    profile *profile;
    level_list *levels;
    notices *notices;
    recorder *recorder; /* may be NULL */
} session_config;

/* It starts with no level, and the default tuning. NULL without memory. */
session *session_create(const session_config *config);
void session_destroy(session *s);

/* The level. Until one is open, only these and the tuning's functions may be called. */

/*
 * Takes over a level, leaving it empty, and starts a run. Failure posts a notice. It is played in
 * the pack that lists it. If several do, that is the one with the key, or else the present one.
 */
bool session_open_in_pack(session *s, level *opened, uint64_t pack_key);
bool session_open(session *s, level *opened);
bool session_open_file(session *s, const char *path);

/* Where the level is in the list. Its pack may be there without it. */
level_position session_position(const session *s);

/* NULL until a level is open. The address then stays the same. */
const level *session_level(const session *s);

/* Changes with each level that is opened or reloaded. */
uint32_t session_level_revision(const session *s);

/* Changes with each level that is opened, and not with a reload. */
uint32_t session_level_opening(const session *s);

/* A reference to the open level's world, for the caller to release. NULL without memory. */
shared_world *session_share_world(session *s);

/* Brings the recorder up to date. */
void session_record(const session *s);

/*
 * The tuning in use: the base, then the level's values, then the forced ones. The base is the
 * pack's tuning if it has one, and otherwise the player's own.
 */

/* Sets whichever base is in use. The player's own comes back when a pack is left. */
void session_set_tuning(session *s, const cy_tuning *base, const tuning_overrides *forced);
const cy_tuning *session_tuning(const session *s);
const tuning_layers *session_tuning_layers(const session *s);

/* What the levels of any pack that has been read would be played with. */
tuning_layers session_layers_for(const session *s, const listed_pack *entry);

/* As the pack gives it. NULL while the base is the player's own. */
const pack_tuning *session_pack_tuning(const session *s);

/* Makes the player's own the base in every pack, as --tuning does. Call it before a level opens. */
void session_ignore_pack_tunings(session *s);

/* The preset or file that the level was made for: its pack's, or "default". */
const char *session_intended_source(const session *s);

/* Whether a tuning moves as the level's author meant: as that one, with the level's values. */
bool session_is_intended_feel(const session *s, const cy_tuning *tuning);

/* Hot reload. The run goes on in the edited level, and a broken save leaves the last good one. */

const char *session_path(const session *s);
void session_reload(session *s);

/* Reloads if one of the level's files, or its pack's tuning, has been saved. */
void session_poll_files(session *s, double seconds);

/*
 * Takes over an edited level, leaving it empty, as a reload does. Its file may be another, which is
 * then watched. It keeps its pack's tuning. While a level is not as its file has it, a finish is
 * not kept in the profile.
 */
void session_swap_level(session *s, level *edited, bool is_saved);

/* Until another level is opened, this is called in place of each reload. NULL ends that. */
typedef void session_reloader(void *context);
void session_set_reloader(session *s, session_reloader *reload, void *context);

/* The run. */

/* Tools may seek in it. */
timeline *session_timeline(const session *s);
const cy_state *session_state(const session *s);

/* The optional moves that the player can make now. */
ability_set session_abilities(const session *s);

void session_restart(session *s);

/* Restarts with a replay giving the input. The replay and its path are borrowed. */
void session_watch(session *s, const replay *script, const char *path);
bool session_is_watching(const session *s);

/*
 * Takes over a recording, leaving it empty, and shows it from a tick before its end. Unlike a
 * replay that is watched, it ends as soon as the player moves, jumps, dashes or restarts.
 */
void session_demonstrate(session *s, replay *recording, uint32_t from_tick);
bool session_is_demonstrating(const session *s);

/* Moves the player, who takes over from any replay. A finished run goes on. */
void session_place(session *s, cy_vec feet);

bool session_is_finished(const session *s);

/* None while a replay is watched. */
run_warnings session_run_warnings(const session *s);

/* The buttons of the tick that led to the present state. None at a run's start, or with no level.
 */
uint32_t session_held_buttons(const session *s);

/* Counts of ticks, by which the HUD shows and hides things. */
typedef struct session_timers {
    int64_t in_level;    /* over all attempts */
    int64_t since_input; /* since the player first moved in this level */
    int32_t past_goal;
} session_timers;

enum {
    RESULTS_DELAY_TICKS = CY_TICK_RATE /* past the goal */
};

typedef struct session_status {
    uint32_t attempt;  /* changes with each start and restart */
    bool has_diverged; /* a recording that was played back did not verify */
    run_result result; /* of the last run that reached the goal */
    session_timers timers;
    sign_bubble sign;
    unlock_banner unlock;
} session_status;

const session_status *session_get_status(const session *s);

/* The run against its ghost, for this frame. */
typedef struct race_status {
    ghost_sighting ghost;
    shown_split split;
    int32_t par_ticks; /* at the intended feel, or 0 */
} race_status;

race_status session_race(const session *s);

/* Time. */

/* Why the game stands still without a menu, which would hide the level from its designer. */
typedef enum pause_cause {
    PAUSE_NONE,
    PAUSE_UNTIL_INPUT, /* the window lost the keyboard, or an edit undid the finish */
    PAUSE_PAD_UNPLUGGED,
    PAUSE_REPLAY_ENDED
} pause_cause;

pause_cause session_pause_cause(const session *s);
void session_pause(session *s, pause_cause cause);

/* After a replay's end, this hands the run to the player. */
void session_resume(session *s);

/* Turns a frame's real time into ticks that are due. False if time stands still. */
bool session_begin_frame(session *s, double seconds, double speed);

/* Makes one tick due even though time stands still. */
void session_queue_step(session *s);

/* True once for each tick that is due. */
bool session_take_tick(session *s);

/* Plays one tick. A replay overrules the input, and a recording the tuning too. */
void session_step(session *s, cy_frame_input input);

/* Plays so many ticks at once, with no input of the player's and no opening transition. */
void session_skip(session *s, uint32_t ticks);

/* How far the frame is from the last tick but one (0) to the last (1). */
double session_alpha(const session *s);

/* Draws the level, the player and the ghost on the canvas, and returns the view. */
viewport session_draw(const session *s);

#endif
