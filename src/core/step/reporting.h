/* How the step writes a tick_report. Without one, each of these costs a test of a pointer. */
#ifndef CORE_STEP_REPORTING_H
#define CORE_STEP_REPORTING_H

#include "core/step/context.h"

CORE_INTERNAL void tick_report_begin(tick_report *report, const cy_state *state,
                                     cy_frame_input input);
CORE_INTERNAL void tick_report_add_phase(tick_report *report, const cy_state *state,
                                         tick_phase phase);

/* The first phase. Call it while the state still holds the last tick's buttons. */
static inline void report_input(step_context *c)
{
    if (c->report != NULL) {
        tick_report_begin(c->report, c->state, c->input);
    }
}

/* Ends a phase: all that has changed since the last one ended is its doing. */
static inline void report_phase(tick_report *report, const cy_state *state, tick_phase phase)
{
    if (report != NULL) {
        tick_report_add_phase(report, state, phase);
    }
}

static inline void report_gravity(step_context *c, cy_fixed pull)
{
    if (c->report != NULL) {
        c->report->gravity = pull;
        c->report->jump_is_cut = c->player->jump == JUMP_CUT;
    }
}

static inline bool wants_tries(const step_context *c)
{
    return c->report != NULL && !step_is_swept(c) && c->report->try_count < TICK_MAX_TRIES;
}

static inline void report_try(step_context *c, mover_try_kind kind, int32_t point, box area,
                              bool fits)
{
    if (wants_tries(c)) {
        c->report->tries[c->report->try_count++] =
            (mover_try){.kind = kind, .point = point, .area = area, .fits = fits};
    }
}

/* The blocker is round the solids that the area overlaps, or else the area itself. */
static inline void report_destination(step_context *c, cy_vec move, box area, box blocker,
                                      bool fits)
{
    if (wants_tries(c)) {
        c->report->tries[c->report->try_count++] =
            (mover_try){TRY_DESTINATION, 0, area, fits, move, box_intersection(area, blocker)};
    }
}

#endif
