/* Creates and destroys a world. */
#include "core/world/build.h"

#include <stdlib.h>
#include <string.h>

#include "core/objects/behaviour.h"

enum {
    RUN_STEP = 8 /* cells that one comparison covers */
};

static const char out_of_memory[] = "out of memory";

static const char *world_check(const cy_world_def *def)
{
    if (def == NULL || def->width < 1 || def->height < 1 || def->cells == NULL) {
        return "the grid has no cells";
    }
    if (def->width > WORLD_MAX_SIDE || def->height > WORLD_MAX_SIDE) {
        return "the grid has more than 16,384 cells on a side";
    }
    if (def->width * def->height > WORLD_MAX_CELLS) {
        return "the grid has more than 16,777,216 cells";
    }
    if (def->spawn.x < 0 || def->spawn.x > def->width * CY_ONE ||
        def->spawn.y < -ENTITY_MAX_OVERHANG || def->spawn.y > def->height * CY_ONE) {
        return "the spawn is outside the grid";
    }
    if (def->entity_count < 0 || def->entity_count > WORLD_MAX_ENTITIES ||
        (def->entity_count > 0 && def->entities == NULL)) {
        return "there must be 0 to 1,024 entities";
    }
    const char *problem = NULL;
    for (int32_t i = 0; i < def->entity_count && problem == NULL; i++) {
        problem = entity_check(&def->entities[i], def->width, def->height);
    }
    return problem;
}

static const char *world_add_cells(cy_world *world)
{
    bool is_listed[CELL_KIND_COUNT] = {false};
    const char *problem = NULL;
    const int32_t count = world->width * world->height;
    for (int32_t i = 0; i < count && problem == NULL; i++) {
        const uint8_t cell = world->cells[i];
        if (cell >= CELL_KIND_COUNT) {
            return "a cell is not a cy_cell";
        }
        world->traits |= world->cell_types[cell].traits;
        const cell_behaviour *behaviour = world->cell_types[cell].behaviour;
        if (behaviour == NULL) {
            /* Most of a level is long runs of air or rock, which have nothing more to add. */
            while (i + RUN_STEP < count &&
                   memcmp(&world->cells[i], &world->cells[i + 1], RUN_STEP) == 0) {
                i += RUN_STEP;
            }
            continue;
        }
        if (!is_listed[cell] && (behaviour->before_move != NULL || behaviour->after_move != NULL)) {
            is_listed[cell] = true;
            world->ticking[world->ticking_count++] = behaviour;
        }
        if (behaviour->add_to_world != NULL) {
            problem = behaviour->add_to_world(world, i % world->width, i / world->width);
        }
    }
    return problem;
}

/* A host may leave anything in the members that an entity's kind does not use. */
static cy_entity without_unused_fields(const cy_entity *given)
{
    const object_type *type = object_type_of(given->kind);
    cy_entity entity = {.kind = given->kind, .position = given->position, .size = given->size};
    for (int32_t i = 0; i < type->field_count; i++) {
        object_field_set(&type->fields[i], &entity, object_field_get(&type->fields[i], given));
    }
    return entity;
}

/* The places through which an entity travels. The path may point into the scratch. */
static entity_path path_of(const cy_world *world, const cy_entity *def, path_points *scratch)
{
    const object_behaviour *behaviour = object_type_of(def->kind)->behaviour;
    if (behaviour->find_path != NULL) {
        return behaviour->find_path(world, def, scratch);
    }
    scratch->items[0] = def->position;
    for (int32_t i = 0; i < def->path_count; i++) {
        scratch->items[1 + i] = def->path[i];
    }
    return (entity_path){scratch->items, 1 + def->path_count, 0};
}

/* It comes last, since a walker's path depends on the cells and on the other entities. */
static bool world_add_routes(cy_world *world)
{
    path_points scratch;
    size_t points = 0;
    for (int32_t i = 0; i < world->entity_count; i++) {
        points += (size_t)path_of(world, &world->entities[i].definition, &scratch).count;
    }
    world->waypoints = calloc(points + 1, sizeof *world->waypoints);
    if (world->waypoints == NULL) {
        return false;
    }
    waypoint *route = world->waypoints;
    for (int32_t i = 0; i < world->entity_count; i++) {
        world_entity *entity = &world->entities[i];
        entity_build_route(entity, path_of(world, &entity->definition, &scratch), route);
        route += entity->route_count;
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        world->entities[i].definition.path = NULL;
        world->entities[i].definition.path_count = 0;
    }
    return true;
}

static bool world_add_entities(cy_world *world, const cy_entity *entities, int32_t count)
{
    world->entities = calloc((size_t)count + 1, sizeof *world->entities);
    if (world->entities == NULL) {
        return false;
    }
    int32_t slot = 0;
    for (int32_t i = 0; i < count; i++) {
        const cy_entity def = without_unused_fields(&entities[i]);
        const object_type *type = object_type_of(def.kind);
        world->entities[i] = (world_entity){.kind = def.kind,
                                            .type = type,
                                            .position = def.position,
                                            .size = def.size,
                                            .velocity = def.velocity,
                                            .one_way = def.one_way,
                                            .definition = def,
                                            .behaviour = type->behaviour,
                                            .slot = slot};
        slot += (type->traits & OBJECT_PASSIVE) == 0;
        world->object_traits |= type->traits;
        if (type->behaviour->add_to_world != NULL) {
            type->behaviour->add_to_world(world, &def);
        }
    }
    world->entity_count = count;
    return world_add_routes(world) && entity_index_build(world);
}

static const char *world_fill(cy_world *world, const cy_world_def *def)
{
    const size_t count = (size_t)def->width * (size_t)def->height;
    world->width = def->width;
    world->height = def->height;
    world->spawn = def->spawn;
    world->cell_types = cell_type_of(CY_CELL_EMPTY);
    world->cells = calloc(count + WORLD_CELL_PADDING, 1);
    world->coins.places = calloc(WORLD_MAX_COINS, sizeof *world->coins.places);
    world->breakable.places = calloc(WORLD_MAX_BREAKABLE, sizeof *world->breakable.places);
    if (world->cells == NULL || world->coins.places == NULL || world->breakable.places == NULL) {
        return out_of_memory;
    }
    memcpy(world->cells, def->cells, count);
    const char *problem = world_add_cells(world);
    if (problem != NULL) {
        return problem;
    }
    if (!world_add_entities(world, def->entities, def->entity_count)) {
        return out_of_memory;
    }
    world_identify(world);
    return NULL;
}

cy_world *cy_world_create(const cy_world_def *def, const char **error)
{
    cy_world *world = NULL;
    const char *problem = world_check(def);
    if (problem == NULL) {
        world = calloc(1, sizeof *world);
        problem = world != NULL ? world_fill(world, def) : out_of_memory;
    }
    if (error != NULL) {
        *error = problem;
    }
    if (problem != NULL) {
        cy_world_destroy(world);
        return NULL;
    }
    return world;
}

void cy_world_destroy(cy_world *world)
{
    if (world != NULL) {
        free(world->cells);
        free(world->coins.places);
        free(world->breakable.places);
        free(world->entities);
        free(world->waypoints);
        free(world->index.starts);
        free(world->index.entries);
        free(world);
    }
}
