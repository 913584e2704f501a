#include "core/collision/mover.h"

#include "core/collision/body.h"
#include "core/rules/rules.h"

enum {
    LONGEST_STRIDE = CY_ONE / 2
};

void mover_stop(step_context *c, side towards)
{
    player *p = c->player;
    const bool is_new = (c->stopped & side_bit(towards)) == 0;
    const bool by_speed = !player_holds_on(p);
    c->stopped |= side_bit(towards);
    if (towards == SIDE_DOWN) {
        p->impact_speed = int_max(p->impact_speed, p->velocity.y);
        p->velocity.y = int_min(p->velocity.y, 0);
    } else if (towards == SIDE_UP) {
        if (is_new && by_speed && !p->head_pushed) {
            step_report(c, CY_EVENT_BUMP, -p->velocity.y);
        }
        p->velocity.y = int_max(p->velocity.y, 0);
        p->sustain_ticks = 0;
    } else {
        const int32_t direction = towards == SIDE_LEFT ? -1 : 1;
        if (is_new && by_speed && p->wall_pushed != direction) {
            step_report(c, CY_EVENT_WALL, direction);
        }
        /* It keeps what it needs to stay at a wall that it would otherwise part from. */
        const cy_fixed parting = platforms_speed_beside(c, direction) - step_drift(c).x;
        const cy_fixed kept = int_max(parting * direction, 0);
        if (p->velocity.x * direction > kept) {
            p->velocity.x = kept * direction;
            p->apex_push = 0;
        }
    }
}

void mover_report_nudge(step_context *c, cy_vec from)
{
    const cy_vec to = c->player->position;
    step_report(c, CY_EVENT_NUDGE, vec_length((cy_vec){to.x - from.x, to.y - from.y}));
    step_probe_line(c, PROBE_NUDGE, from, to, true);
}

/* The stepped mover trusts its rays, which cancel speed before the body touches. */
static void stop_at_rays(step_context *c)
{
    const player *p = c->player;
    const side ahead = side_of(p->velocity.x);
    if (p->velocity.x != 0 && (p->ray_hits & side_bit(ahead)) != 0) {
        mover_stop(c, ahead);
    }
    if (p->velocity.y < 0 && (p->ray_hits & side_bit(SIDE_UP)) != 0) {
        mover_stop(c, SIDE_UP);
    }
}

static bool may_follow_slope(const step_context *c, cy_vec stride)
{
    return (c->world->traits & TRAIT_SLOPE) != 0 && c->player->grounded && stride.y >= 0;
}

/* No slope is steeper than 45 degrees, so the ground is at most the sideways distance below. */
static void follow_slope_down(step_context *c, cy_fixed sideways)
{
    const sweep_hit below = body_sweep(c, SIDE_DOWN, int_abs(sideways) + 1);
    if (below.traits != 0) {
        c->player->position.y += below.distance;
    }
}

/* Returns false when the rest of the move is void. */
static bool end_stride(step_context *c, cy_vec stride)
{
    if (may_follow_slope(c, stride)) {
        follow_slope_down(c, stride.x);
    }
    return touch_look(c);
}

SELDOM static void move_in_strides(step_context *c, cy_vec rest, int32_t strides)
{
    for (bool goes_on = true; goes_on && strides > 0; strides--) {
        const cy_vec stride = {rest.x / strides, rest.y / strides};
        const cy_vec again = step_is_swept(c) ? swept_stride(c, stride) : stepped_stride(c, stride);
        rest.x = again.x != 0 ? rest.x - stride.x : 0;
        rest.y = again.y != 0 ? rest.y - stride.y : 0;
        goes_on = end_stride(c, stride);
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
    surroundings_cover(&c->around, box_grown(path, touch_reach(c)));
    if (!surroundings_clear(&c->around, path)) {
        return false;
    }
    p->position.x += move.x;
    p->position.y += move.y;
    step_probe_box(c, PROBE_BOX, player_box(p), false);
    if (may_follow_slope(c, move) || !touch_is_quiet(c)) {
        end_stride(c, move);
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
    const cy_fixed longest = int_min(int_min(p->half_width, p->height / 2), LONGEST_STRIDE);
    if (length >= longest || !move_freely(c, move)) {
        move_in_strides(c, move, 1 + length / longest);
    }

    p->measured_fall = (p->position.y - start_y) * CY_TICK_RATE;
    p->head_pushed = (c->stopped & side_bit(SIDE_UP)) != 0;
    p->wall_pushed =
        ((c->stopped & side_bit(SIDE_RIGHT)) != 0) - ((c->stopped & side_bit(SIDE_LEFT)) != 0);
}
