/* The stepped mover: tries points along the way, and pushes the body off a caught corner. */
#include "core/objects/hazard.h"
#include "core/step/body.h"
#include "core/step/phases.h"
#include "core/step/reporting.h"

/* Points are tried only against solids, so a move is first cut short at any one-way ledge. */
static cy_vec stop_at_ledges(step_context *c, cy_vec move)
{
    if (move.y > 0) {
        const box body = player_box(c->player);
        const box path = box_union(body, box_moved(body, move.x, 0));
        move.y = obstacles_highest_ledge(&c->obstacles, path, body.bottom, body.bottom + move.y) -
                 body.bottom;
    }
    return move;
}

static bool try_place(step_context *c, cy_vec move, mover_try_kind kind, int32_t point)
{
    const box tried = box_moved(player_box(c->player), move.x, move.y);
    const bool fits = obstacles_leave_room(&c->obstacles, tried);
    step_probe_box(c, CY_PROBE_BOX, tried, !fits);
    report_try(c, kind, point, tried, fits);
    return fits;
}

static cy_vec point_along(const step_context *c, cy_vec move, int32_t index)
{
    const int32_t points = c->rule[TUNE_MOVER_ITERATIONS];
    return (cy_vec){move.x * index / points, move.y * index / points};
}

/* A corner is what the rays could not see: an overlap no deeper than their inset on both axes. */
static bool push_off_corner(step_context *c, cy_vec move, cy_vec first)
{
    player *p = c->player;
    const box blocked = box_moved(player_box(p), first.x, first.y);
    box blocker = blocked;
    obstacles_overlap(&c->obstacles, blocked, &blocker);
    const box overlap = box_intersection(blocked, blocker);
    const cy_fixed inset = c->rule[TUNE_RAYS_INSET];
    if (overlap.right - overlap.left > inset + int_abs(first.x) ||
        overlap.bottom - overlap.top > inset + int_abs(first.y)) {
        return false;
    }

    /* From the middle of the cells that it overlaps to the body's middle. */
    const box cells = {fixed_cell(overlap.left) * CY_ONE, fixed_cell(overlap.top) * CY_ONE,
                       (fixed_cell(overlap.right - 1) + 1) * CY_ONE,
                       (fixed_cell(overlap.bottom - 1) + 1) * CY_ONE};
    const box tile = box_intersection(cells, blocker);
    const cy_vec away = box_doubled_offset(tile, player_box(p));
    const cy_vec push = stop_at_ledges(c, vec_with_length(away, vec_length(move)));
    if (push.x == 0 || (push.y < 0 && body_means_to_drop(c)) ||
        hazard_forbids_nudge(c, box_moved(player_box(p), push.x, push.y)) ||
        !try_place(c, push, TRY_PUSH, 0)) {
        return false;
    }
    const cy_vec from = p->position;
    body_move(p, push);
    p->velocity.y = int_min(p->velocity.y, 0);
    body_report_nudge(c, from);
    return true;
}

/* The fallback for every case that points and pushes cannot handle, slopes among them. */
static cy_vec slide_along_axes(step_context *c, cy_vec move)
{
    cy_vec unblocked = move;
    if (move.y < 0 && swept_upwards(c, -move.y, 0) > 0) {
        body_stop(c, SIDE_UP);
        unblocked.y = 0;
    }
    if (move.x != 0 && swept_sideways(c, side_of(move.x), int_abs(move.x)) > 0) {
        body_stop(c, side_of(move.x));
        unblocked.x = 0;
    }
    if (move.y > 0 && body_slide(c, SIDE_DOWN, move.y).distance < move.y) {
        body_stop(c, SIDE_DOWN);
        c->player->propped = true;
        unblocked.y = 0;
    }
    report_try(c, TRY_SLIDE, 0, player_box(c->player), true);
    return unblocked;
}

cy_vec stepped_substep(step_context *c, cy_vec substep)
{
    player *p = c->player;
    const box target = box_moved(player_box(p), substep.x, substep.y);
    box blocker = target;
    const uint32_t traits = obstacles_overlap(&c->obstacles, target, &blocker);
    step_probe_box(c, CY_PROBE_BOX, target, traits != 0);
    const bool must_slide =
        (traits & TRAIT_SLOPE) != 0 || stop_at_ledges(c, substep).y != substep.y;
    report_destination(c, substep, target, blocker, traits == 0 && !must_slide);
    if (must_slide) {
        return slide_along_axes(c, substep);
    }
    if (traits == 0) {
        body_move(p, substep);
        return substep;
    }

    int32_t reached = 0;
    while (reached + 1 < c->rule[TUNE_MOVER_ITERATIONS] &&
           try_place(c, point_along(c, substep, reached + 1), TRY_POINT, reached + 1)) {
        reached++;
    }
    const cy_vec last = point_along(c, substep, reached);
    if (last.x != 0 || last.y != 0) {
        body_move(p, last);
        return (cy_vec){0, 0};
    }
    if (c->rule[TUNE_ASSIST_CORNER_NUDGE] != 0 &&
        push_off_corner(c, substep, point_along(c, substep, reached + 1))) {
        return (cy_vec){0, 0};
    }
    return slide_along_axes(c, substep);
}
