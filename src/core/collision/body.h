/* The body's box: sweeping it, sizing it and finding it a place. */
#ifndef CORE_COLLISION_BODY_H
#define CORE_COLLISION_BODY_H

#include "core/step.h"

/* How far the body could go. */
static inline sweep_hit body_sweep(step_context *c, side towards, cy_fixed limit)
{
    return surroundings_sweep(&c->around, player_box(c->player), towards, limit);
}

/* Moves the body by a distance that is known to be free. */
static inline void body_shift(player *p, side towards, cy_fixed distance)
{
    const box moved = box_towards((box){0, 0, 0, 0}, towards, distance);
    p->position.x += moved.left;
    p->position.y += moved.top;
}

/* Moves the body as far as it can go. */
static inline sweep_hit body_slide(step_context *c, side towards, cy_fixed limit)
{
    const sweep_hit hit = body_sweep(c, towards, limit);
    body_shift(c->player, towards, hit.distance);
    return hit;
}

/* Brings the box to its tuned size, or as near as there is room for; the rest follows later. */
CORE void body_fit(step_context *c);

/* Puts the body at a place, or at the nearest free one, and sizes it. */
CORE void body_place(step_context *c, cy_vec feet);

#endif
