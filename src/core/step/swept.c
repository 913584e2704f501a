/* The swept mover: tests the whole path, stops flush, and nudges the body round near misses. */
#include "core/objects/hazard.h"
#include "core/step/body.h"
#include "core/step/phases.h"

/* How far the body must shift aside to get past what it is touching, or 0 if over the limit. */
static cy_fixed nudge_needed(step_context *c, side towards, side aside, cy_fixed limit)
{
    if (limit == 0) {
        return 0;
    }
    const box body = player_box(c->player);
    box corner = body;
    obstacles_cover(&c->obstacles, box_grown(box_swept(body, aside, limit), 1));
    obstacles_overlap(&c->obstacles, box_towards(body, towards, 1), &corner);
    const cy_fixed needed = box_shift_to_clear(body, corner, aside);
    if (needed > limit) {
        return 0;
    }
    const box tried = box_towards(body, aside, needed);
    const bool is_free = body_sweep(c, aside, needed).distance == needed &&
                         obstacles_sweep(&c->obstacles, tried, towards, 1).distance == 1 &&
                         !hazard_forbids_nudge(c, tried);
    step_probe_box(c, CY_PROBE_BOX, tried, !is_free);
    return is_free ? needed : 0;
}

/* Takes the shorter of two shifts that are not 0, or the first if they are equal. */
static bool nudge_either(step_context *c, side first, cy_fixed first_shift, side second,
                         cy_fixed second_shift)
{
    if (first_shift == 0 && second_shift == 0) {
        return false;
    }
    const cy_vec from = c->player->position;
    const bool use_first = second_shift == 0 || (first_shift != 0 && first_shift <= second_shift);
    body_shift(c->player, use_first ? first : second, use_first ? first_shift : second_shift);
    body_report_nudge(c, from);
    return true;
}

cy_fixed swept_sideways(step_context *c, side towards, cy_fixed distance)
{
    const sweep_hit hit = body_slide(c, towards, distance);
    cy_fixed rest = distance - hit.distance;
    if (rest > 0 && (hit.traits & TRAIT_SLOPE) != 0) {
        const cy_fixed lift = body_slide(c, SIDE_UP, rest).distance;
        rest -= body_slide(c, towards, rest).distance;
        body_slide(c, SIDE_DOWN, lift);
    }
    return rest;
}

cy_fixed swept_upwards(step_context *c, cy_fixed distance, cy_fixed nudge)
{
    cy_fixed rest = distance - body_slide(c, SIDE_UP, distance).distance;
    if (rest > 0) {
        const side ahead = side_of(c->player->facing);
        const side behind = side_of(-c->player->facing);
        const cy_fixed shift_ahead = nudge_needed(c, SIDE_UP, ahead, nudge);
        const cy_fixed shift_behind = nudge_needed(c, SIDE_UP, behind, nudge);
        if (nudge_either(c, ahead, shift_ahead, behind, shift_behind)) {
            rest -= body_slide(c, SIDE_UP, rest).distance;
        }
    }
    return rest;
}

/* The shift out of a solid that the body already sticks out of on that side, or 0. */
static cy_fixed escape_needed(step_context *c, box solid, side aside, cy_fixed limit)
{
    const box body = player_box(c->player);
    const cy_fixed needed = box_shift_to_clear(body, solid, aside);
    const bool is_free = needed <= limit && needed < box_shift_to_clear(body, body, aside) &&
                         body_sweep(c, aside, needed).distance == needed &&
                         obstacles_leave_room(&c->obstacles, box_towards(body, aside, needed));
    return is_free ? needed : 0;
}

NOINLINE bool swept_escape(step_context *c)
{
    box solid = player_box(c->player);
    obstacles_overlap(&c->obstacles, solid, &solid);
    const side ahead = side_of(c->player->facing);
    const side behind = side_of(-c->player->facing);
    const cy_fixed head = c->rule[TUNE_MOVER_CORNER_NUDGE];
    const cy_fixed feet = c->rule[TUNE_MOVER_LEDGE_NUDGE];
    return nudge_either(c, ahead, escape_needed(c, solid, ahead, head), behind,
                        escape_needed(c, solid, behind, head)) ||
           nudge_either(c, SIDE_UP, escape_needed(c, solid, SIDE_UP, feet), SIDE_DOWN,
                        escape_needed(c, solid, SIDE_DOWN, head));
}

static cy_fixed dash_nudge(const step_context *c)
{
    return c->player->mode == MODE_DASH ? c->rule[TUNE_DASH_CORNER_NUDGE] : 0;
}

/* Returns whether the body got through, or at least keeps its speed. */
static bool substep_sideways(step_context *c, cy_fixed dx)
{
    const side towards = side_of(dx);
    cy_fixed rest = swept_sideways(c, towards, int_abs(dx));
    if (rest == 0) {
        return true;
    }
    const bool is_rising = c->player->velocity.y < 0;
    const cy_fixed lift_limit = int_max(c->rule[TUNE_MOVER_LEDGE_NUDGE], dash_nudge(c));
    const cy_fixed lift = body_means_to_drop(c) ? 0 : nudge_needed(c, towards, SIDE_UP, lift_limit);
    if (is_rising && lift > 0) {
        return true; /* a lift now would add height; it comes at the apex if still needed */
    }
    const cy_fixed dip = is_rising ? 0 : nudge_needed(c, towards, SIDE_DOWN, dash_nudge(c));
    if (nudge_either(c, SIDE_UP, lift, SIDE_DOWN, dip)) {
        rest = swept_sideways(c, towards, rest);
    }
    return rest == 0;
}

/* Up comes before sideways and down after it, since the higher way round helps the player. */
cy_vec swept_substep(step_context *c, cy_vec substep)
{
    const box target = box_moved(player_box(c->player), substep.x, substep.y);

    const cy_fixed head_nudge = int_max(c->rule[TUNE_MOVER_CORNER_NUDGE], dash_nudge(c));
    cy_vec unblocked = substep;
    if (substep.y < 0 && swept_upwards(c, -substep.y, head_nudge) > 0) {
        body_stop(c, SIDE_UP);
        unblocked.y = 0;
    }
    if (substep.x != 0 && !substep_sideways(c, substep.x)) {
        body_stop(c, side_of(substep.x));
        unblocked.x = 0;
    }
    if (substep.y > 0 && body_slide(c, SIDE_DOWN, substep.y).distance < substep.y) {
        body_stop(c, SIDE_DOWN);
        unblocked.y = 0;
    }
    step_probe_box(c, CY_PROBE_BOX, target, unblocked.x != substep.x || unblocked.y != substep.y);
    return unblocked;
}
