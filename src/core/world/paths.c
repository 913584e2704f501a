/* Where an entity is at a tick. */
#include "core/world/build.h"

/* A leg takes whole ticks, rounded up, so that an entity is never faster than its speed. */
void entity_build_route(world_entity *entity, entity_path path, waypoint *route)
{
    const cy_entity *def = &entity->definition;
    route[0] = (waypoint){path.points[def->speed > 0 ? 0 : path.start], 0};
    entity->range = box_at(route[0].place, def->size);
    entity->route = route;
    entity->route_count = 1;
    entity->wait_ticks = fixed_to_ticks(def->wait);
    for (int32_t i = 1; def->speed > 0 && i < path.count; i++) {
        const waypoint last = route[entity->route_count - 1];
        const cy_vec place = path.points[i];
        const int64_t length = vec_length((cy_vec){place.x - last.place.x, place.y - last.place.y});
        if (length > 0) {
            const int64_t ticks = (length * CY_TICK_RATE + def->speed - 1) / def->speed;
            route[entity->route_count++] = (waypoint){place, last.tick + ticks};
            entity->range = box_union(entity->range, box_at(place, def->size));
        }
        if (i == path.start) {
            entity->start_tick = route[entity->route_count - 1].tick;
        }
    }
    if ((entity->type->traits & OBJECT_ENEMY) != 0) {
        entity->range = box_grown(entity->range, ENEMY_MAX_STOMP_REACH);
    }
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
    const int64_t phase = (tick + moving->start_tick) % world_entity_period(world, entity);
    const int64_t turn = end->tick + moving->wait_ticks;
    const int64_t along = phase <= turn ? phase : end->tick - (phase - turn);
    if (along <= 0) {
        return moving->route[0].place;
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
