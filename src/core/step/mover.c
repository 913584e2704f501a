/* Turns the tick's speed into movement, with the stepped mover or the swept one. */
#include "core/step/body.h"
#include "core/step/phases.h"
#include "core/step/reporting.h"

enum {
    LONGEST_SUBSTEP = CY_ONE / 2
};

/* The stepped mover trusts its rays, which cancel speed before the body touches. */
static void stop_at_rays(step_context *c)
{
    const player *p = c->player;
    const side ahead = side_of(p->velocity.x);
    if (p->velocity.x != 0 && (p->ray_hits & side_bit(ahead)) != 0) {
        body_stop(c, ahead);
    }
    if (p->velocity.y < 0 && (p->ray_hits & side_bit(SIDE_UP)) != 0) {
        body_stop(c, SIDE_UP);
    }
}

static bool may_follow_slope(const step_context *c, cy_vec substep)
{
    return (c->world->traits & TRAIT_SLOPE) != 0 && c->player->grounded && substep.y >= 0;
}

/* Returns false if a touch has ended the move. */
static bool end_substep(step_context *c, cy_vec substep)
{
    if (may_follow_slope(c, substep)) {
        /* No slope is over 45 degrees, so the ground is at most the sideways distance below. */
        const sweep_hit below = body_sweep(c, SIDE_DOWN, int_abs(substep.x) + 1);
        c->player->position.y += below.traits != 0 ? below.distance : 0;
    }
    return touch_update(c);
}

NOINLINE static void move_in_substeps(step_context *c, cy_vec rest, int32_t substeps)
{
    for (bool continues = true; continues && substeps > 0; substeps--) {
        const cy_vec substep = {rest.x / substeps, rest.y / substeps};
        const cy_vec unblocked =
            step_is_swept(c) ? swept_substep(c, substep) : stepped_substep(c, substep);
        rest.x = unblocked.x != 0 ? rest.x - substep.x : 0;
        rest.y = unblocked.y != 0 ? rest.y - substep.y : 0;
        continues = end_substep(c, substep);
    }
}

/* Most moves are short and meet nothing, and both movers would simply make them. */
static bool move_freely(step_context *c, cy_vec move)
{
    player *p = c->player;
    box path = player_box(p);
    path.left += int_min(move.x, 0);
    path.right += int_max(move.x, 0);
    path.top += int_min(move.y, 0);
    path.bottom += int_max(move.y, 0);
    obstacles_cover(&c->obstacles, box_grown(path, touch_reach(c)));
    if (!obstacles_miss(&c->obstacles, path)) {
        return false;
    }
    body_move(p, move);
    step_probe_box(c, CY_PROBE_BOX, player_box(p), false);
    report_destination(c, move, player_box(p), player_box(p), true);
    if (may_follow_slope(c, move) || c->entities.count > 0 ||
        (c->obstacles.traits & TRAIT_TOUCHABLE) != 0) {
        end_substep(c, move);
    }
    return true;
}

void mover_move(step_context *c)
{
    player *p = c->player;
    if (!step_is_swept(c)) {
        stop_at_rays(c);
    }
    const cy_fixed start_y = p->position.y;
    const cy_vec move = {(p->velocity.x + step_side_wind(c)) / CY_TICK_RATE,
                         p->velocity.y / CY_TICK_RATE};
    const cy_fixed length = int_max(int_abs(move.x), int_abs(move.y));
    const cy_fixed longest = int_min(int_min(p->half_width, p->height / 2), LONGEST_SUBSTEP);
    if (length >= longest || !move_freely(c, move)) {
        move_in_substeps(c, move, 1 + length / longest);
    }

    p->measured_fall = (p->position.y - start_y) * CY_TICK_RATE;
    p->head_pushed = (c->stopped & side_bit(SIDE_UP)) != 0;
    p->wall_pushed =
        ((c->stopped & side_bit(SIDE_RIGHT)) != 0) - ((c->stopped & side_bit(SIDE_LEFT)) != 0);
}
