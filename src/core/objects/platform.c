/* Moving platforms. They move before the body does, and shift it only by sweeping it. */
#include "core/step/body.h"
#include "core/step/phases.h"

typedef struct platform_move {
    box from, to;
} platform_move;

static platform_move platform_move_of(const step_context *c, int32_t entity)
{
    return (platform_move){world_entity_box(c->world, entity, c->state->tick - 1),
                           world_entity_box(c->world, entity, c->state->tick)};
}

static void shift_body(step_context *c, cy_vec shift)
{
    const cy_vec from = c->player->position;
    if (shift.y < 0) {
        swept_upwards(c, -shift.y, c->rule[TUNE_MOVER_CORNER_NUDGE]);
    }
    if (shift.x != 0) {
        swept_sideways(c, side_of(shift.x), int_abs(shift.x));
    }
    if (shift.y > 0) {
        body_slide(c, SIDE_DOWN, shift.y);
    }
    step_probe_line(c, PROBE_CARRY, from, c->player->position, true);
}

/* A jump gains the platform's sideways and upward speed; downward speed would only spoil it. */
static void carry_along(step_context *c, int32_t entity)
{
    player *p = c->player;
    const platform_move move = platform_move_of(c, entity);
    const cy_vec shift = {move.to.left - move.from.left, move.to.top - move.from.top};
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
static bool rises_faster(const player *p, platform_move move)
{
    return p->velocity.y < 0 && p->velocity.y / CY_TICK_RATE <= move.to.top - move.from.top;
}

static void lift(step_context *c, platform_move move)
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

/* Back out through the nearest face of the platform that the body was outside before. */
static void push_out(step_context *c, platform_move move, box before)
{
    const box body = player_box(c->player);
    cy_vec push = {0, 0};
    prefer_shorter(&push, before.bottom <= move.from.top, (cy_vec){0, move.to.top - body.bottom});
    prefer_shorter(&push, before.right <= move.from.left, (cy_vec){move.to.left - body.right, 0});
    prefer_shorter(&push, before.left >= move.from.right, (cy_vec){move.to.right - body.left, 0});
    prefer_shorter(&push, before.top >= move.from.bottom, (cy_vec){0, move.to.bottom - body.top});
    if (push.y < 0) {
        lift(c, move);
    } else {
        shift_body(c, push);
    }
}

static bool platform_push(step_context *c, int32_t entity, box before)
{
    const player *p = c->player;
    const world_entity *platform = &c->world->entities[entity];
    const box body = player_box(p);
    const platform_move move = platform_move_of(c, entity);
    if (!platform->one_way && box_overlaps(move.to, body)) {
        push_out(c, move, before);
        return true;
    }
    if (platform->one_way && before.bottom <= move.from.top && body.bottom > move.to.top &&
        box_shares_columns(move.to, body) && !rises_faster(p, move)) {
        lift(c, move);
        return true;
    }
    return false;
}

/* A thin platform and a thin body that is carried towards it can swap sides in one tick. */
static bool swapped_sides(const step_context *c, int32_t entity, box before)
{
    const world_entity *platform = &c->world->entities[entity];
    const box body = player_box(c->player);
    const box path = box_union(before, body);
    if ((platform->type->traits & OBJECT_SOLID) == 0 || platform->one_way ||
        !box_overlaps(platform->range, path)) {
        return false;
    }
    const platform_move move = platform_move_of(c, entity);
    return box_overlaps(box_union(move.from, move.to), path) &&
           ((before.right <= move.from.left && body.left >= move.to.right) ||
            (before.left >= move.from.right && body.right <= move.to.left) ||
            (before.bottom <= move.from.top && body.top >= move.to.bottom) ||
            (before.top >= move.from.bottom && body.bottom <= move.to.top));
}

/* A carry through another platform is undone, so that the other meets the body and pushes it. */
static void platform_carry(step_context *c, int32_t entity, box before)
{
    const cy_vec feet = c->player->position;
    carry_along(c, entity);
    for (int32_t i = 0; i < c->entities.count; i++) {
        if (swapped_sides(c, c->entities.items[i], before)) {
            c->player->position = feet;
            return;
        }
    }
}

CORE_INTERNAL const object_behaviour platform_behaviour = {.carry = platform_carry,
                                                           .push = platform_push};
