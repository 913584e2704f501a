/* Moving platforms. They move before the body does, and shift it only by sweeping it. */
#include "core/objects/platform.h"

#include "core/step/body.h"
#include "core/step/phases.h"

enum {
    LONGEST_SHIFT = 2 * HOST_BOX_MAX_MOVE /* a body that must go further than this is crushed */
};

static void shift_body(step_context *c, cy_vec shift)
{
    const cy_vec from = c->player->position;
    if (int_max(int_abs(shift.x), int_abs(shift.y)) > LONGEST_SHIFT) {
        return;
    }
    if (shift.y < 0) {
        swept_upwards(c, -shift.y, c->rule[TUNE_MOVER_CORNER_NUDGE]);
    }
    if (shift.x != 0) {
        swept_sideways(c, side_of(shift.x), int_abs(shift.x));
    }
    if (shift.y > 0) {
        body_slide(c, SIDE_DOWN, shift.y);
    }
    step_probe_line(c, CY_PROBE_CARRY, from, c->player->position, true);
}

/* A jump gains the platform's sideways and upward speed; downward speed would only spoil it. */
static void carry_along(step_context *c, cy_vec shift)
{
    player *p = c->player;
    if (shift.x == 0 && shift.y == 0) {
        return;
    }
    shift_body(c, shift);
    const cy_fixed share = c->rule[TUNE_PLATFORM_LEND_SCALE];
    p->lent_speed = (cy_vec){fixed_mul(shift.x * CY_TICK_RATE, share),
                             fixed_mul(int_min(shift.y, 0) * CY_TICK_RATE, share)};
    p->lent_ticks = 1 + c->rule[TUNE_PLATFORM_LEND_TIME];
}

/* Whether the body rises at least as fast as the platform. */
static bool rises_faster(const player *p, cy_box move)
{
    return p->velocity.y < 0 && p->velocity.y / CY_TICK_RATE <= move.to.top - move.from.top;
}

static void lift(step_context *c, cy_box move)
{
    player *p = c->player;
    shift_body(c, (cy_vec){0, move.to.top - p->position.y});
    if (!rises_faster(p, move)) {
        p->velocity.y = int_max(p->velocity.y, 0);
    }
}

static void prefer_shorter(cy_vec *best, bool possible, cy_vec push)
{
    const cy_fixed shortest = int_abs(best->x + best->y);
    if (possible && (shortest == 0 || int_abs(push.x + push.y) < shortest)) {
        *best = push;
    }
}

/*
 * Back out through the nearest face of the platform that the body was outside before, or through
 * the nearest of all if a host's box has appeared round it.
 */
static void push_out(step_context *c, cy_box move, box before, bool any_face)
{
    const box body = player_box(c->player);
    const cy_vec left = {move.to.left - body.right, 0};
    const cy_vec right = {move.to.right - body.left, 0};
    const bool prefers_right = left.x == -right.x && c->player->facing > 0;
    cy_vec push = {0, 0};
    prefer_shorter(&push, any_face || before.bottom <= move.from.top,
                   (cy_vec){0, move.to.top - body.bottom});
    prefer_shorter(&push, any_face ? !prefers_right : before.right <= move.from.left, left);
    prefer_shorter(&push, any_face || before.left >= move.from.right, right);
    prefer_shorter(&push, any_face || before.top >= move.from.bottom,
                   (cy_vec){0, move.to.bottom - body.top});
    if (push.y < 0) {
        lift(c, move);
    } else {
        shift_body(c, push);
    }
}

/* A thin platform and a thin body that move towards each other can swap sides in one tick. */
static bool swapped_sides(cy_box move, box before, box body)
{
    return !move.one_way && box_overlaps(box_union(move.from, move.to), box_union(before, body)) &&
           ((before.right <= move.from.left && body.left >= move.to.right) ||
            (before.left >= move.from.right && body.right <= move.to.left) ||
            (before.bottom <= move.from.top && body.top >= move.to.bottom) ||
            (before.top >= move.from.bottom && body.bottom <= move.to.top));
}

bool platform_push(step_context *c, int32_t platform, box before)
{
    const player *p = c->player;
    const box body = player_box(p);
    const cy_box move = obstacles_platform_move(&c->obstacles, platform);
    const bool is_hosts = platform >= FIRST_HOST_BOX;
    if (!move.one_way && box_overlaps(move.to, body)) {
        push_out(c, move, before, is_hosts && box_overlaps(move.from, before));
        return true;
    }
    if (is_hosts && swapped_sides(move, before, body)) {
        /* It has jumped over the body, and must not be in the way of its own push. */
        c->obstacles.left_out = platform;
        obstacles_gather(&c->obstacles, body);
        push_out(c, move, before, false);
        c->obstacles.left_out = NO_ENTITY;
        obstacles_gather(&c->obstacles, player_box(p));
        return true;
    }
    if (move.one_way && before.bottom <= move.from.top && body.bottom > move.to.top &&
        box_shares_columns(move.to, body) && !rises_faster(p, move)) {
        lift(c, move);
        return true;
    }
    return false;
}

static bool passed_through_platform(const step_context *c, box before)
{
    const box body = player_box(c->player);
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t index = c->entities.items[i];
        const world_entity *entity = &c->world->entities[index];
        if ((entity->type->traits & OBJECT_SOLID) != 0 &&
            box_overlaps(entity->range, box_union(before, body)) &&
            entity_is_solid(entity, c->state, c->obstacles.spared) &&
            swapped_sides(obstacles_platform_move(&c->obstacles, index), before, body)) {
            return true;
        }
    }
    return false;
}

/* A carry through another platform is undone, so that the other meets the body and pushes it. */
void platform_carry(step_context *c, int32_t platform, box before)
{
    const cy_vec feet = c->player->position;
    carry_along(c, platform_shift(obstacles_platform_move(&c->obstacles, platform)));
    if (passed_through_platform(c, before)) {
        c->player->position = feet;
    }
}

CORE_INTERNAL const object_behaviour platform_behaviour = {.carry = platform_carry,
                                                           .push = platform_push};
