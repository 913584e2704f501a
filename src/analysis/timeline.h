/*
 * The run being played, with its history: any earlier tick can be reached again, and the whole can
 * be saved as a recording. It keeps inputs and tuning changes and a fixed number of snapshots, and
 * finds every other state by running the step again.
 */
#ifndef ANALYSIS_TIMELINE_H
#define ANALYSIS_TIMELINE_H

#include "content/replay/replay.h"
#include "core/tick_report.h"

typedef struct timeline timeline;

/* An event, and the tick that the state showed after it. */
typedef struct timeline_event {
    uint32_t tick;
    cy_event event;
} timeline_event;

typedef struct timeline_events {
    const timeline_event *list; /* in order; valid until the timeline next changes */
    int32_t count;
} timeline_events;

/* A run at tick 0. The world must live until it is replaced. NULL without memory. */
timeline *timeline_create(const cy_world *world, const cy_tuning *tuning);
void timeline_destroy(timeline *t);

/* Playing. */

/* A new run at tick 0, in the same world or another. */
void timeline_restart(timeline *t, const cy_world *world, const cy_tuning *tuning);

/*
 * Plays one tick, with a tuning that may differ from the last tick's. After a seek, it first drops
 * the history beyond the present. Once the goal is reached it only clears the last events. A run
 * keeps the version of the rules that it began with, so that a recording of it verifies.
 */
void timeline_advance(timeline *t, const cy_tuning *tuning, cy_frame_input input);

/*
 * These two start the history again from the state that they make, though a world with the old
 * one's hash keeps it, and plays it again if its triggers differ. The old world is still read.
 */
void timeline_swap_world(timeline *t, const cy_world *world);
void timeline_place(timeline *t, cy_vec feet);

/* Moves the present to a tick, clamped to the history, and keeps the history whole. */
void timeline_seek(timeline *t, uint32_t tick);

/* Bars the run from being a best time, as when it is played in slow motion. */
void timeline_disqualify(timeline *t);

/* The present. */

const cy_world *timeline_world(const timeline *t);
const cy_state *timeline_state(const timeline *t);

/* These four belong to the tick that led to the present. */
const cy_tuning *timeline_tuning(const timeline *t);
const cy_events *timeline_last_events(const timeline *t);
const cy_probes *timeline_probes(const timeline *t);
const tick_report *timeline_tick_report(const timeline *t);

/* Changes whenever the present moves other than by timeline_advance, so that views can follow. */
uint32_t timeline_revision(const timeline *t);

/* The history. */

uint32_t timeline_first_tick(const timeline *t);
uint32_t timeline_last_tick(const timeline *t);

/* What was held in the step from this tick to the next; nothing, outside the history. */
cy_frame_input timeline_input(const timeline *t, uint32_t tick);

/*
 * The buttons that do something by themselves under the present tuning. Run does not, and its
 * control may also be that of a dash or grab which is off.
 */
uint32_t timeline_acting_buttons(const timeline *t);

/* Whether no direction and no such button was held. */
bool timeline_is_idle(const timeline *t, uint32_t tick);

/* The state at a tick, clamped to the history, and the tuning that led to it (may be NULL). */
void timeline_recall(const timeline *t, uint32_t tick, cy_state *state, cy_tuning *tuning);

/* Brings a tuning from timeline_recall up to date for the step from this tick to the next. */
void timeline_retune(const timeline *t, uint32_t tick, cy_tuning *tuning);

/* The events after one tick, up to and including another. */
timeline_events timeline_events_between(const timeline *t, uint32_t after, uint32_t until);

/* Whether the history reaches back to the spawn, so that a recording of it can verify. */
bool timeline_is_whole(const timeline *t);

/* Whether it may be a best time: whole, on one tuning, and never rewound or disqualified. */
bool timeline_is_fair(const timeline *t);

/*
 * The run up to the present as a recording, which the caller frees as any replay. False if the
 * history is not whole or memory ran out.
 */
bool timeline_record(const timeline *t, const char *level_name, replay *recording);

#endif
