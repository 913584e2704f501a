#include "core/step/contacts.h"

#include "core/step/body.h"

/* Evenly spread between the insets, and rounded alike on both sides of the middle. */
static cy_fixed ray_offset(const step_context *c, int32_t index, cy_fixed half_side)
{
    const int32_t gaps = c->rule[TUNE_RAYS_COUNT] - 1;
    const cy_fixed spread = int_max(half_side - int_max(c->rule[TUNE_RAYS_INSET], 1), 0);
    return gaps > 0 ? spread * (2 * index - gaps) / gaps : 0;
}

/*
 * A ray is a sweep of a box two units thick. One that runs along the seam of two cells therefore
 * hits them, and one that only grazes a corner does not.
 */
static sweep_hit ray_sweep(step_context *c, side towards, int32_t index, cy_fixed length,
                           uint32_t wanted, cy_probe_kind kind)
{
    const player *p = c->player;
    box ray = player_box(p);
    cy_vec from;
    if (towards == SIDE_LEFT || towards == SIDE_RIGHT) {
        from.x = towards == SIDE_LEFT ? ray.left : ray.right;
        from.y = p->position.y - p->height / 2 + ray_offset(c, index, p->height / 2);
        ray.top = from.y - 1;
        ray.bottom = from.y + 1;
    } else {
        from.x = p->position.x + ray_offset(c, index, p->half_width);
        from.y = towards == SIDE_UP ? ray.top : ray.bottom;
        ray.left = from.x - 1;
        ray.right = from.x + 1;
    }
    sweep_hit hit = obstacles_sweep_covered(&c->obstacles, ray, towards, length);
    if ((hit.traits & wanted) == 0) {
        hit.traits = 0;
    }
    if (c->probe_log != NULL) {
        const box end = box_towards((box){from.x, from.y, from.x, from.y}, towards, length);
        step_probe_line(c, kind, from, (cy_vec){end.left, end.top}, hit.traits != 0);
    }
    return hit;
}

sweep_hit rays_cast_each(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                         cy_probe_kind kind)
{
    sweep_hit first = {length, 0};
    const bool is_probed = c->probe_log != NULL;
    for (int32_t i = 0; i < c->rule[TUNE_RAYS_COUNT] && (is_probed || first.traits == 0); i++) {
        const sweep_hit hit = ray_sweep(c, towards, i, length, wanted, kind);
        if (first.traits == 0 && hit.traits != 0) {
            first = hit;
        }
    }
    return first;
}

static inline uint32_t contact_rays(step_context *c, side towards, uint32_t wanted)
{
    const sweep_hit hit = rays_cast(c, towards, c->rule[TUNE_RAYS_LENGTH], wanted, CY_PROBE_RAY);
    return hit.traits != 0 ? side_bit(towards) : 0;
}

static uint32_t cast_all_sides(step_context *c)
{
    const cy_fixed reach = int_max(c->rule[TUNE_RAYS_LENGTH], c->rule[TUNE_WALL_JUMP_REACH]);
    obstacles_sweep_all_sides(&c->obstacles, player_box(c->player), reach, c->clearance);
    uint32_t hits = contact_rays(c, SIDE_DOWN, TRAIT_SOLID | TRAIT_ONE_WAY);
    if (has_wall_in_reach(c) || c->clearance[SIDE_UP].traits != 0 || c->probe_log != NULL) {
        hits |= contact_rays(c, SIDE_LEFT, TRAIT_BLOCK);
        hits |= contact_rays(c, SIDE_RIGHT, TRAIT_BLOCK);
        hits |= contact_rays(c, SIDE_UP, TRAIT_BLOCK);
    }
    return hits;
}

static cy_cell ground_from_traits(uint32_t traits)
{
    if ((traits & TRAIT_ICE) != 0) {
        return CY_CELL_ICE;
    }
    if ((traits & TRAIT_CRUMBLE) != 0) {
        return CY_CELL_CRUMBLE;
    }
    if ((traits & TRAIT_PLATFORM) != 0) {
        return CY_CELL_EMPTY;
    }
    return (traits & TRAIT_SOLID) != 0 ? CY_CELL_SOLID : CY_CELL_ONE_WAY;
}

static void stand_on(step_context *c, uint32_t traits)
{
    player *p = c->player;
    c->support = traits;
    p->grounded = true;
    p->ground = ground_from_traits(traits);
    p->velocity.y = 0;
    p->coyote_age = 0;
    p->wall_age = 0;
    p->stamina_used = 0;
    if (p->mode != MODE_DASH) {
        player_refill(p);
    }
}

/* The stepped mover goes by its rays alone, unless that would leave the body stuck in the air. */
static bool is_ground(const step_context *c, uint32_t support)
{
    const player *p = c->player;
    return step_is_swept(c) || (p->ray_hits & side_bit(SIDE_DOWN)) != 0 || p->propped ||
           (support & TRAIT_SLOPE) != 0;
}

/* A platform that rises to the feet of a climbing body is not a landing. */
static void report_landing(step_context *c)
{
    const player *p = c->player;
    const cy_fixed speed = int_max(p->impact_speed, p->velocity.y);
    if (speed > 0 || !player_holds_on(p)) {
        step_report(c, CY_EVENT_LAND, speed);
    }
}

void contacts_find(step_context *c)
{
    player *p = c->player;
    if (c->probe_log != NULL) {
        c->probe_log->start = player_box(p);
    }
    p->ray_hits = cast_all_sides(c);

    const sweep_hit below = c->clearance[SIDE_DOWN];
    if (p->velocity.y >= 0 && is_blocked_within(c, SIDE_DOWN, c->rule[TUNE_RAYS_LENGTH]) &&
        is_ground(c, below.traits)) {
        p->position.y += below.distance;
        if (!p->grounded) {
            report_landing(c);
        }
        stand_on(c, below.traits);
    } else {
        c->support = 0;
        if (p->grounded) {
            p->grounded = false;
            p->ground = CY_CELL_EMPTY;
            p->coyote_age = 1;
        }
    }
    p->propped = p->propped && p->grounded && (p->ray_hits & side_bit(SIDE_DOWN)) == 0;
    p->impact_speed = 0;
}

void contacts_settle(step_context *c)
{
    const uint32_t support = body_sweep(c, SIDE_DOWN, 0).traits;
    if (support != 0 && c->player->velocity.y >= 0) {
        stand_on(c, support);
    }
}

void contacts_find_platform(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    p->platform = NO_ENTITY;
    obstacles_cover(&c->obstacles, body);
    if (p->mode == MODE_WALL_GRAB || p->mode == MODE_LEDGE_HANG || p->mode == MODE_LEDGE_CLIMB) {
        p->platform = obstacles_platform_at(&c->obstacles, box_moved(body, p->facing, 0));
    } else if (p->velocity.y >= 0) {
        p->platform = obstacles_platform_under(&c->obstacles, body);
    }
}

bool contacts_touch_wall(step_context *c, int32_t direction)
{
    const side towards = side_of(direction);
    return direction != 0 && (c->player->ray_hits & side_bit(towards)) != 0 &&
           (body_sweep(c, towards, c->rule[TUNE_RAYS_LENGTH]).traits & TRAIT_GRIP) != 0;
}
