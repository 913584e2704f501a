/* Creates, hashes and destroys a world. */
#include "core/world/build.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"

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
    for (int32_t i = 0; i < world->width * world->height && problem == NULL; i++) {
        const uint8_t cell = world->cells[i];
        if (cell >= CELL_KIND_COUNT) {
            return "a cell is not a cy_cell";
        }
        world->traits |= world->cell_types[cell].traits;
        const cell_behaviour *behaviour = world->cell_types[cell].behaviour;
        if (behaviour == NULL) {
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

static bool world_add_entities(cy_world *world, const cy_entity *entities, int32_t count)
{
    size_t points = 0;
    for (int32_t i = 0; i < count; i++) {
        points += 1 + (size_t)without_unused_fields(&entities[i]).path_count;
    }
    world->entities = calloc((size_t)count + 1, sizeof *world->entities);
    world->waypoints = calloc(points + 1, sizeof *world->waypoints);
    if (world->entities == NULL || world->waypoints == NULL) {
        return false;
    }
    waypoint *route = world->waypoints;
    for (int32_t i = 0; i < count; i++) {
        const cy_entity def = without_unused_fields(&entities[i]);
        world_entity *entity = &world->entities[i];
        *entity = (world_entity){.kind = def.kind,
                                 .type = object_type_of(def.kind),
                                 .position = def.position,
                                 .size = def.size,
                                 .velocity = def.velocity,
                                 .one_way = def.one_way,
                                 .definition = def};
        entity->definition.path = NULL;
        entity->definition.path_count = 0;
        entity_build_route(entity, &def, route);
        route += entity->route_count;
    }
    world->entity_count = count;
    return entity_index_build(world);
}

static const char *world_fill(cy_world *world, const cy_world_def *def)
{
    const size_t count = (size_t)def->width * (size_t)def->height;
    world->width = def->width;
    world->height = def->height;
    world->spawn = def->spawn;
    world->cell_types = cell_type_of(CY_CELL_EMPTY);
    world->cells = calloc(count + WORLD_CELL_PADDING, 1);
    world->coin_cells = calloc(WORLD_MAX_COINS, sizeof *world->coin_cells);
    if (world->cells == NULL || world->coin_cells == NULL ||
        !world_add_entities(world, def->entities, def->entity_count)) {
        return out_of_memory;
    }
    memcpy(world->cells, def->cells, count);
    return world_add_cells(world);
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
        free(world->coin_cells);
        free(world->entities);
        free(world->waypoints);
        free(world->index.starts);
        free(world->index.entries);
        free(world);
    }
}

static uint64_t entity_hash(uint64_t hash, const world_entity *entity)
{
    hash = hash_vec(hash_vec(hash_int(hash, entity->kind), entity->size), entity->velocity);
    hash = hash_int(hash_int(hash, entity->one_way), entity->wait_ticks);
    for (int32_t i = 0; i < entity->route_count; i++) {
        hash = hash_int(hash_vec(hash, entity->route[i].place), entity->route[i].tick);
    }
    /* That covers the first release's kinds. A later kind adds each of its fields. */
    for (int32_t i = 0; entity->kind > CY_ENTITY_TRIGGER && i < entity->type->field_count; i++) {
        const field_value value = object_field_get(&entity->type->fields[i], &entity->definition);
        hash = hash_vec(hash_int(hash_int(hash, value.number), value.on), value.vector);
    }
    return hash;
}

uint64_t world_hash(const cy_world *world)
{
    uint64_t hash = hash_int(hash_int(HASH_START, world->width), world->height);
    hash = hash_vec(hash, world->spawn);
    for (int32_t i = 0; i < world->width * world->height; i++) {
        hash = hash_byte(hash, world->cells[i]);
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        /* Passive objects are left out, so that adding a sign spoils no recording. */
        if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0) {
            hash = entity_hash(hash, &world->entities[i]);
        }
    }
    return hash;
}
