#include "core/world/build.h"

#include <stdlib.h>

static box box_at(cy_vec corner, cy_vec size)
{
    return (box){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

static int32_t further_points(const cy_entity *entity)
{
    return entity->kind == CY_ENTITY_PLATFORM && entity->speed > 0 ? entity->path_count : 0;
}

/* A leg takes whole ticks, rounded up, so that a platform is never faster than its speed. */
static world_entity entity_build(const cy_entity *def, waypoint *route)
{
    const bool is_platform = def->kind == CY_ENTITY_PLATFORM;
    world_entity entity = {
        .kind = def->kind,
        .type = object_type_of(def->kind),
        .position = def->position,
        .size = def->size,
        .velocity = def->kind == CY_ENTITY_WIND ? def->velocity : (cy_vec){0, 0},
        .one_way = is_platform && def->one_way,
        .range = box_at(def->position, def->size),
        .route = route,
        .route_count = 1,
        .wait_ticks = is_platform ? fixed_to_ticks(def->wait) : 0,
    };
    route[0] = (waypoint){def->position, 0};
    for (int32_t i = 0; i < further_points(def); i++) {
        const waypoint last = route[entity.route_count - 1];
        const cy_vec place = def->path[i];
        const int64_t length = vec_length((cy_vec){place.x - last.place.x, place.y - last.place.y});
        if (length > 0) {
            const int64_t ticks = (length * CY_TICK_RATE + def->speed - 1) / def->speed;
            route[entity.route_count++] = (waypoint){place, last.tick + ticks};
            entity.range = box_union(entity.range, box_at(place, def->size));
        }
    }
    return entity;
}

bool entities_build(cy_world *world, const cy_entity *entities, int32_t count)
{
    size_t points = 0;
    for (int32_t i = 0; i < count; i++) {
        points += 1 + (size_t)further_points(&entities[i]);
    }
    world->entities = calloc((size_t)count + 1, sizeof *world->entities);
    world->waypoints = calloc(points + 1, sizeof *world->waypoints);
    if (world->entities == NULL || world->waypoints == NULL) {
        return false;
    }
    waypoint *route = world->waypoints;
    for (int32_t i = 0; i < count; i++) {
        world->entities[i] = entity_build(&entities[i], route);
        route += world->entities[i].route_count;
    }
    world->entity_count = count;
    return true;
}

int32_t entity_route_count(const world_entity *entity)
{
    return entity->route_count;
}

cy_vec entity_route_point(const world_entity *entity, int32_t index)
{
    return entity->route[index].place;
}

int64_t world_entity_period(const cy_world *world, int32_t entity)
{
    const world_entity *moving = &world->entities[entity];
    const int64_t trip = moving->route[moving->route_count - 1].tick;
    return trip == 0 ? 1 : 2 * (trip + moving->wait_ticks);
}

/* A cycle is the trip out, a wait, the trip back and a wait. */
cy_vec cy_entity_position(const cy_world *world, int32_t entity, uint32_t tick)
{
    if (entity < 0 || entity >= world->entity_count) {
        return (cy_vec){0, 0};
    }
    const world_entity *moving = &world->entities[entity];
    const waypoint *end = &moving->route[moving->route_count - 1];
    const int64_t phase = tick % world_entity_period(world, entity);
    const int64_t turn = end->tick + moving->wait_ticks;
    const int64_t along = phase <= turn ? phase : end->tick - (phase - turn);
    if (along <= 0) {
        return moving->position;
    }
    if (along >= end->tick) {
        return end->place;
    }
    const waypoint *to = &moving->route[1];
    while (to->tick < along) {
        to++;
    }
    const waypoint *from = to - 1;
    const int64_t done = along - from->tick;
    const int64_t leg = to->tick - from->tick;
    return (cy_vec){from->place.x + (cy_fixed)((to->place.x - from->place.x) * done / leg),
                    from->place.y + (cy_fixed)((to->place.y - from->place.y) * done / leg)};
}

box world_entity_box(const cy_world *world, int32_t entity, uint32_t tick)
{
    return box_at(cy_entity_position(world, entity, tick), world->entities[entity].size);
}
