/*
 * The inputs of a run. A script holds only those; a recording also holds its tuning, and the hashes
 * that show whether it played back the same.
 */
#ifndef CONTENT_REPLAY_REPLAY_H
#define CONTENT_REPLAY_REPLAY_H

#include "base/json_writer.h"
#include "core/state.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_MAX_TICKS = 24 * 60 * 60 * CY_TICK_RATE,
    REPLAY_NAME_SIZE = 256
};

/* One input, held from the end of the span before. */
typedef struct replay_span {
    uint32_t end; /* ticks played when it is over */
    cy_frame_input input;
} replay_span;

typedef struct replay_change {
    uint32_t tick; /* ticks played before it applies */
    tuning_key key;
    cy_fixed value;
} replay_change;

/* Zeroed, it is an empty script. */
typedef struct replay {
    replay_span *spans;
    int32_t span_count;
    size_t span_capacity;
    replay_change *changes; /* in order of tick */
    int32_t change_count;
    size_t change_capacity;

    bool has_tuning;
    cy_tuning tuning; /* at the start */
    bool has_rules;   /* every recording has; a script may */
    rules_version rules;
    bool has_level_hash, has_final_hash;
    uint64_t level_hash, final_hash;
    char level_name[REPLAY_NAME_SIZE];
} replay;

void replay_free(replay *run);
uint32_t replay_ticks(const replay *run);

/* The tuning that the replay starts with: a recording's own, or for a script the given one. */
cy_tuning replay_start_tuning(const replay *run, const cy_tuning *given);

/* The input of the step taken after this many ticks; nothing is held past the end. */
cy_frame_input replay_input(const replay *run, uint32_t tick);

/* Makes the changes that are due before that same step. */
void replay_apply_changes(const replay *run, uint32_t tick, cy_tuning *tuning);

/*
 * Empties a replay and makes it a recording of a run that begins with state_start. It sets aside
 * room for an hour in which the input changes on every tick, so steady play allocates nothing.
 */
bool replay_begin(replay *run, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning);

/* These return false, adding nothing, without memory or past REPLAY_MAX_TICKS. */
bool replay_append(replay *run, cy_frame_input input, uint32_t ticks);
bool replay_append_change(replay *run, tuning_key key, cy_fixed value);

/* Like replay_append_change, at any tick. It must not come before the last change. */
bool replay_add_change(replay *run, replay_change change);

/* Appends a change for each value that differs. */
bool replay_append_changes(replay *run, const cy_tuning *before, const cy_tuning *after);

/* Keeps the first ticks and the changes that they were played with, as after a rewind. */
void replay_truncate(replay *run, uint32_t ticks);

/* Notes the state that the inputs lead to. Appending or truncating forgets it. */
void replay_end(replay *run, const cy_state *state);

/* Both overwrite the result, and leave it empty on failure. */
bool replay_load(replay *result, const char *path, diagnostics *report);
bool replay_read(replay *result, json_document *document);

void replay_put(json_writer *writer, const replay *run);
bool replay_save(const replay *run, const char *path, diagnostics *report);

/*
 * Steps a state through a replay. It borrows the world and the replay, which must not change
 * meanwhile. A copy is a snapshot.
 */
typedef struct replay_player {
    const replay *run;
    const cy_world *world;
    cy_tuning tuning;
    cy_state state;

    /* Its place in the replay, so that a tick looks nothing up. */
    int32_t span, next_change;
    cy_frame_input input;
    uint32_t steady_ticks; /* left before the input or the tuning may change */
} replay_player;

/* The tuning is used for a script; a recording plays with its own. */
void replay_player_start(replay_player *playback, const replay *run, const cy_world *world,
                         const cy_tuning *tuning);

/* False, with no step, once the inputs end or the goal is reached. Both outputs may be NULL. */
bool replay_player_step(replay_player *playback, cy_events *events, cy_probes *seen);

/* Takes all the steps that are left. */
void replay_player_finish(replay_player *playback);

/* Each adds an error about the replay's path if it fails. A script passes both. */
bool replay_verify_level(const replay *run, const cy_world *world, const char *path,
                         diagnostics *report);
bool replay_verify_end(const replay *run, const cy_state *state, const char *path,
                       diagnostics *report);

#endif
