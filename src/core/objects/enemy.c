/* Walkers, flyers and saws. They hurt through a smaller shape than they show. */
#include "core/objects/enemy.h"

#include <string.h>

#include "core/bits.h"
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"
#include "core/objects/patrol.h"

static bool enemy_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    return !bits_has(state->objects.defeated, world->entities[entity].slot);
}

static bool can_be_stomped(const world_entity *entity)
{
    return (entity->kind == CY_ENTITY_WALKER || entity->kind == CY_ENTITY_FLYER) &&
           !entity->definition.spiked;
}

/* However small an enemy is, a fifth of it hurts. */
static cy_fixed enemy_inset(const step_context *c, const world_entity *enemy)
{
    return int_min(c->rule[TUNE_ENEMY_INSET],
                   fixed_scale(int_min(enemy->size.x, enemy->size.y), 2, 5));
}

static box stomp_box(const step_context *c, box enemy)
{
    box area = box_grown(enemy, c->rule[TUNE_STOMP_REACH]);
    area.bottom = enemy.bottom;
    return area;
}

bool enemy_is_in_fall(const step_context *c, box body, cy_fixed drop, uint32_t tick)
{
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t entity = c->entities.items[i];
        if (can_be_stomped(&c->world->entities[entity]) &&
            enemy_is_active(c->state, c->world, entity)) {
            const box enemy = world_entity_box(c->world, entity, tick);
            if (body.bottom <= box_middle(enemy).y &&
                box_overlaps(stomp_box(c, enemy), box_moved(body, 0, drop))) {
                return true;
            }
        }
    }
    return false;
}

/* Its range holds its whole path, most of which may be far from where it is now. */
static bool enemy_is_near(const step_context *c, box enemy)
{
    return box_overlaps(box_grown(enemy, ENEMY_MAX_STOMP_REACH), player_box(c->player));
}

/* Feet that come through the air above an enemy's middle stomp it, or rise clear of it unhurt. */
static touch_result enemy_touch(step_context *c, int32_t entity)
{
    const box area = world_entity_box(c->world, entity, c->state->tick);
    if (!enemy_is_near(c, area) || !enemy_is_active(c->state, c->world, entity)) {
        return TOUCH_NO_EFFECT;
    }
    const player *p = c->player;
    const world_entity *enemy = &c->world->entities[entity];
    const box body = player_box(p);
    const cy_fixed rise =
        int_max(cy_entity_position(c->world, entity, c->state->tick - 1).y - area.top, 0);
    const bool is_above =
        can_be_stomped(enemy) && !p->grounded && c->last_touch.bottom <= box_middle(area).y + rise;
    const bool stomps =
        is_above && p->velocity.y >= -rise * CY_TICK_RATE && box_overlaps(stomp_box(c, area), body);
    const box hurt_box = box_grown(area, -enemy_inset(c, enemy));
    const bool hurts = !is_above && box_overlaps(hurt_box, body);
    if (can_be_stomped(enemy)) {
        step_probe_box(c, CY_PROBE_STOMP, stomp_box(c, area), stomps);
    }
    step_probe_box(c, CY_PROBE_HAZARD, hurt_box, hurts);
    if (stomps) {
        bits_flip(c->state->objects.defeated, enemy->slot);
        entity_report(c, CY_EVENT_STOMP, entity);
        bounce_start(c);
        return TOUCH_ENDS_MOVE;
    }
    return hurts ? TOUCH_KILLS : TOUCH_NO_EFFECT;
}

/* A saw is the largest circle in its box. The probe is the square round the part that hurts. */
static touch_result saw_touch(step_context *c, int32_t entity)
{
    const world_entity *saw = &c->world->entities[entity];
    const box area = world_entity_box(c->world, entity, c->state->tick);
    if (!enemy_is_near(c, area)) {
        return TOUCH_NO_EFFECT;
    }
    const cy_fixed diameter = int_min(saw->size.x, saw->size.y) - 2 * enemy_inset(c, saw);
    const bool hurts = box_overlaps_circle(player_box(c->player), area, diameter);
    const cy_vec middle = box_middle(area);
    step_probe_box(c, CY_PROBE_HAZARD,
                   box_grown((box){middle.x, middle.y, middle.x, middle.y}, diameter / 2), hurts);
    return hurts ? TOUCH_KILLS : TOUCH_NO_EFFECT;
}

static void enemy_respawn(cy_state *state)
{
    memset(state->objects.defeated, 0, sizeof state->objects.defeated);
}

static void enemy_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                           const cy_world *to)
{
    enemy_respawn(state);
    for (int32_t old = 0; old < from->entity_count; old++) {
        const bool is_defeated =
            can_be_stomped(&from->entities[old]) && !enemy_is_active(before, from, old);
        const int32_t entity = is_defeated ? world_find_entity(to, from, old) : NO_ENTITY;
        if (entity != NO_ENTITY && can_be_stomped(&to->entities[entity])) {
            bits_flip(state->objects.defeated, to->entities[entity].slot);
        }
    }
}

static uint64_t enemy_hash(uint64_t hash, const cy_state *state)
{
    return bits_hash(hash, state->objects.defeated, WORLD_MAX_ENTITIES, TAG_DEFEATED);
}

/* Its state hooks cover the flyers too. */
CORE_INTERNAL const object_behaviour walker_behaviour = {
    .find_path = patrol_find_path,
    .is_active = enemy_is_active,
    .touch = enemy_touch,
    .state = {.respawn = enemy_respawn, .transfer = enemy_transfer, .hash = enemy_hash},
};

CORE_INTERNAL const object_behaviour flyer_behaviour = {
    .is_active = enemy_is_active,
    .touch = enemy_touch,
};

CORE_INTERNAL const object_behaviour saw_behaviour = {.touch = saw_touch};
