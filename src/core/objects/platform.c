/* Moving platforms. They move before the body does, and shift it only by sweeping it. */
#include "core/objects/behaviour.h"
#include "core/step/body.h"
#include "core/step/mover.h"

typedef struct platform_move {
    box from, to;
} platform_move;

static platform_move platform_move_of(const step_context *c, int32_t entity)
{
    return (platform_move){world_entity_box(c->world, entity, c->state->tick - 1),
                           world_entity_box(c->world, entity, c->state->tick)};
}

static bool shares_columns(box a, box b)
{
    return a.left < b.right && b.left < a.right;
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
static void carry(step_context *c)
{
    player *p = c->player;
    const platform_move move = platform_move_of(c, p->platform);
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

/* Returns whether the platform was in the body's way. */
static bool push(step_context *c, int32_t entity, box before)
{
    const player *p = c->player;
    const world_entity *platform = &c->world->entities[entity];
    const box body = player_box(p);
    if (platform->kind != CY_ENTITY_PLATFORM || !box_overlaps(platform->range, body)) {
        return false;
    }
    const platform_move move = platform_move_of(c, entity);
    if (!platform->one_way && box_overlaps(move.to, body)) {
        push_out(c, move, before);
        return true;
    }
    if (platform->one_way && before.bottom <= move.from.top && body.bottom > move.to.top &&
        shares_columns(move.to, body) && !rises_faster(p, move)) {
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
    if (platform->kind != CY_ENTITY_PLATFORM || platform->one_way ||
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

/* Such a carry is taken back, so that the platform meets the body and pushes it. */
static void carry_unless_through(step_context *c, box before)
{
    const cy_vec feet = c->player->position;
    carry(c);
    for (int32_t i = 0; i < c->entities.count; i++) {
        if (swapped_sides(c, c->entities.items[i], before)) {
            c->player->position = feet;
            return;
        }
    }
}

NOINLINE void platforms_move_body(step_context *c)
{
    const player *p = c->player;
    const box before = player_box(p);
    bool moved = p->platform != NO_ENTITY;
    if (moved) {
        carry_unless_through(c, before);
    }
    for (int32_t i = 0; i < c->entities.count; i++) {
        moved |= push(c, c->entities.items[i], before);
    }
    if (!moved) {
        return;
    }
    const box after = player_box(p);
    c->carried = (cy_vec){(after.left - before.left) * CY_TICK_RATE,
                          (after.top - before.top) * CY_TICK_RATE};
    if (obstacles_leave_room(&c->obstacles, after) || swept_escape(c)) {
        touch_update(c);
    } else {
        step_report(c, CY_EVENT_CRUSH, 0);
        life_die(c);
    }
}

static bool holds_wall(const player *p)
{
    return p->mode == MODE_WALL_GRAB || p->mode == MODE_LEDGE_HANG || p->mode == MODE_LEDGE_CLIMB;
}

/* What is under the middle of the feet decides; failing that, any platform that they touch. */
static int32_t platform_underfoot(const step_context *c)
{
    const box body = player_box(c->player);
    const box middle = {c->player->position.x - 1, body.top, c->player->position.x + 1,
                        body.bottom};
    int32_t touched = NO_ENTITY;
    bool on_firm_ground = false;
    for (int32_t i = 0; i < c->obstacles.count; i++) {
        const obstacle *o = &c->obstacles.list[i];
        if (o->area.top != body.bottom || !shares_columns(o->area, body)) {
            continue;
        }
        if ((o->traits & TRAIT_PLATFORM) == 0) {
            on_firm_ground |= shares_columns(o->area, middle);
        } else if (shares_columns(o->area, middle)) {
            return o->source;
        } else if (touched == NO_ENTITY) {
            touched = o->source;
        }
    }
    return on_firm_ground ? NO_ENTITY : touched;
}

static int32_t platform_beside(const step_context *c, int32_t direction)
{
    const box reach = box_moved(player_box(c->player), direction, 0);
    for (int32_t i = 0; i < c->obstacles.count; i++) {
        const obstacle *o = &c->obstacles.list[i];
        if ((o->traits & TRAIT_PLATFORM) != 0 && (o->traits & TRAIT_GRIP) != 0 &&
            box_overlaps(o->area, reach)) {
            return o->source;
        }
    }
    return NO_ENTITY;
}

cy_fixed platforms_speed_beside(const step_context *c, int32_t direction)
{
    const int32_t entity = c->entities.count > 0 ? platform_beside(c, direction) : NO_ENTITY;
    if (entity == NO_ENTITY) {
        return 0;
    }
    const platform_move move = platform_move_of(c, entity);
    return (move.to.left - move.from.left) * CY_TICK_RATE;
}

void platforms_find_carrier(step_context *c)
{
    player *p = c->player;
    p->platform = NO_ENTITY;
    obstacles_cover(&c->obstacles, player_box(p));
    if (holds_wall(p)) {
        p->platform = platform_beside(c, p->facing);
    } else if (p->velocity.y >= 0) {
        p->platform = platform_underfoot(c);
    }
}
