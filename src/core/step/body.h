/* The body's box: sweeping it, stopping it, sizing it and finding it a place. */
#ifndef CORE_STEP_BODY_H
#define CORE_STEP_BODY_H

#include "core/step/context.h"

enum {
    BODY_MIN_SIZE = CY_ONE / 4 /* a body that is placed grows from this */
};

/* How far the body could go. */
static inline sweep_hit body_sweep(step_context *c, side towards, cy_fixed limit)
{
    return obstacles_sweep(&c->obstacles, player_box(c->player), towards, limit);
}

/* These two move the body by a distance that is known to be free. */
static inline void body_move(player *p, cy_vec move)
{
    p->position.x += move.x;
    p->position.y += move.y;
}

static inline void body_shift(player *p, side towards, cy_fixed distance)
{
    const box moved = box_towards((box){0, 0, 0, 0}, towards, distance);
    body_move(p, (cy_vec){moved.left, moved.top});
}

/* Moves the body as far as it can go. */
static inline sweep_hit body_slide(step_context *c, side towards, cy_fixed limit)
{
    const sweep_hit hit = body_sweep(c, towards, limit);
    body_shift(c->player, towards, hit.distance);
    return hit;
}

/* Brings the box to a size, or as near to it as there is room for. */
CORE_INTERNAL void body_resize(step_context *c, cy_fixed half_width, cy_fixed height);

/* Gives the box its tuned size. What there is no room for yet follows on a later tick. */
static inline void body_fit(step_context *c)
{
    const player *p = c->player;
    const cy_fixed half_width = c->rule[TUNE_BODY_WIDTH] / 2;
    cy_fixed height = c->rule[TUNE_BODY_HEIGHT];
    if (p->stance != STANCE_STAND) {
        height = int_clamp(c->rule[TUNE_CROUCH_HEIGHT], BODY_MIN_SIZE, height);
    }
    if (p->half_width != half_width || p->height != height) {
        body_resize(c, half_width, height);
    }
}

/* Puts the body at a place, or at the nearest free one, and sizes it. */
CORE_INTERNAL void body_place(step_context *c, cy_vec feet);

/* After a change of world: shifts the body the shortest way out of solids, if that is near. */
CORE_INTERNAL void body_push_out(step_context *c);

/* Cancels the speed towards a side, and reports the contact if it is new. */
CORE_INTERNAL void body_stop(step_context *c, side towards);

/* Whether the player has walked off the ground with down held, and so means to drop. */
static inline bool body_means_to_drop(const step_context *c)
{
    const player *p = c->player;
    return c->move_y > 0 && p->coyote_age > 0 && p->mode == MODE_FREE &&
           p->stance != STANCE_SLIDE && step_has_fix(c, FIX_DOWN_DECLINES_LIFTS);
}

/* Reports that the body was shifted round a corner from a place. */
CORE_INTERNAL void body_report_nudge(step_context *c, cy_vec from);

#endif
