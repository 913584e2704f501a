/*
 * Rooms. The body is in the smallest one that holds its middle. After it enters one, the first safe
 * ground that it passes over there becomes the respawn.
 */
#include "core/objects/room.h"

#include "core/objects/behaviour.h"
#include "core/objects/hazard.h"
#include "core/step/body.h"

enum {
    RESPAWN_MAX_DROP = 6 * CY_ONE, /* ground further below the body is not yet chosen */
    RESPAWN_CLEARANCE = CY_ONE / 4 /* from hazards */
};

/* A room at the grid's top or bottom goes on beyond it. A point on an edge is not held. */
static bool room_holds(const cy_world *world, int32_t room, cy_vec point, cy_fixed margin)
{
    const box area = world->entities[room].range;
    return point.x > area.left - margin && point.x < area.right + margin &&
           (area.top <= 0 || point.y > area.top - margin) &&
           (area.bottom >= world->height * CY_ONE || point.y < area.bottom + margin);
}

static bool room_is_smaller(const cy_world *world, int32_t entity, int32_t than)
{
    return than == NO_ENTITY ||
           box_area(world->entities[entity].range) < box_area(world->entities[than].range);
}

int32_t room_at(const cy_world *world, cy_vec point)
{
    const entity_list near = world_entities_near(world, point);
    int32_t room = NO_ENTITY;
    for (int32_t i = 0; i < near.count; i++) {
        const int32_t entity = near.items[i];
        if (world->entities[entity].kind == CY_ENTITY_ROOM && room_holds(world, entity, point, 0) &&
            room_is_smaller(world, entity, room)) {
            room = entity;
        }
    }
    return room;
}

static bool room_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    (void)world;
    return state_room(state) == entity;
}

/* The body stays in its room until it is beyond the edge, or in a smaller one. */
static void room_track(step_context *c, int32_t entity, box body)
{
    const cy_world *world = c->world;
    const int32_t current = state_room(c->state);
    const cy_vec middle = box_middle(body);
    if (box_is_empty(body) ||
        room_holds(world, entity, middle, entity == current) == (entity == current)) {
        return;
    }
    const int32_t room = room_at(world, middle);
    if (entity != current && current != NO_ENTITY && current < world->entity_count &&
        room_holds(world, current, middle, 1) && !room_is_smaller(world, room, current)) {
        return;
    }
    c->state->room_number = (uint16_t)(room + 1);
    c->state->room_needs_respawn = room != NO_ENTITY;
    if (room != NO_ENTITY) {
        entity_report(c, CY_EVENT_ROOM, room);
    }
}

/* Whether the body could stand there for good: on cells that stay, clear of brinks and hazards. */
static bool is_safe_ground(step_context *c, box place, uint32_t ground)
{
    const cy_fixed middle = box_middle(place).x;
    const box core = {middle - 1, place.top, middle + 1, place.bottom};
    const cy_fixed slope_drop = (ground & TRAIT_SLOPE) != 0 ? c->player->half_width + 1 : 0;
    const box around = {place.left - RESPAWN_CLEARANCE, place.top, place.right + RESPAWN_CLEARANCE,
                        place.bottom};
    return (ground & (TRAIT_PLATFORM | TRAIT_CRUMBLE | TRAIT_BREAKABLE)) == 0 &&
           obstacles_sweep(&c->obstacles, core, SIDE_DOWN, slope_drop).traits != 0 &&
           !hazard_overlaps(c, around);
}

static void room_find_respawn(step_context *c, int32_t entity)
{
    if (!c->state->room_needs_respawn || state_room(c->state) != entity) {
        return;
    }
    const box room = c->world->entities[entity].range;
    const box body = player_box(c->player);
    const sweep_hit below = body_sweep(c, SIDE_DOWN, RESPAWN_MAX_DROP);
    const box place = box_moved(body, 0, below.distance);
    if (below.traits != 0 && place.left >= room.left && place.right <= room.right &&
        place.bottom <= room.bottom && is_safe_ground(c, place, below.traits)) {
        c->state->checkpoint = (cy_vec){c->player->position.x, place.bottom};
        c->state->room_needs_respawn = false;
    }
    obstacles_cover(&c->obstacles, body);
}

static void room_respawn(cy_state *state)
{
    state->room_needs_respawn = false;
}

static void room_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                          const cy_world *to)
{
    state->room_number = (uint16_t)(world_find_entity(to, from, state_room(before)) + 1);
}

static void room_place(cy_state *state, const cy_world *world)
{
    state->room_number = (uint16_t)(room_at(world, box_middle(player_box(&state->player))) + 1);
}

CORE_INTERNAL const object_behaviour room_behaviour = {
    .is_active = room_is_active,
    .before_move = room_find_respawn,
    .track = room_track,
    .state = {.respawn = room_respawn, .transfer = room_transfer, .place = room_place},
};
