#include "core/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/world/build.h"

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

static const char *world_survey_cells(cy_world *world)
{
    const int32_t count = world->width * world->height;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t cell = world->cells[i];
        if (cell >= CELL_KIND_COUNT) {
            return "a cell is not a cy_cell";
        }
        world->traits |= cell_type_of((cy_cell)cell)->traits;
        if (cell == CY_CELL_COIN) {
            if (world->coin_count == WORLD_MAX_COINS) {
                return "there are more than 4,096 coins";
            }
            world->coin_cells[world->coin_count++] = i;
        } else if (cell == CY_CELL_GOAL) {
            world->goal_count++;
            world->goal_column_sum += i % world->width;
        }
    }
    return NULL;
}

static const char *world_fill(cy_world *world, const cy_world_def *def)
{
    const size_t count = (size_t)def->width * (size_t)def->height;
    world->width = def->width;
    world->height = def->height;
    world->spawn = def->spawn;
    world->cells = calloc(count + WORLD_CELL_PADDING, 1);
    world->coin_cells = calloc(WORLD_MAX_COINS, sizeof *world->coin_cells);
    if (world->cells == NULL || world->coin_cells == NULL ||
        !entities_build(world, def->entities, def->entity_count) || !entity_index_build(world)) {
        return out_of_memory;
    }
    memcpy(world->cells, def->cells, count);
    return world_survey_cells(world);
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

int32_t world_coin_number(const cy_world *world, int32_t column, int32_t row)
{
    const int32_t wanted = row * world->width + column;
    int32_t low = 0;
    int32_t high = world->coin_count - 1;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (world->coin_cells[middle] < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint64_t world_hash(const cy_world *world)
{
    uint64_t hash = hash_int(hash_int(HASH_START, world->width), world->height);
    hash = hash_vec(hash, world->spawn);
    for (int32_t i = 0; i < world->width * world->height; i++) {
        hash = hash_byte(hash, world->cells[i]);
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        if (entity->kind == CY_ENTITY_TRIGGER) {
            continue; /* so that adding a sign spoils no recording */
        }
        hash = hash_vec(hash_vec(hash_int(hash, entity->kind), entity->size), entity->velocity);
        hash = hash_int(hash_int(hash, entity->one_way), entity->wait_ticks);
        for (int32_t j = 0; j < entity->route_count; j++) {
            hash = hash_int(hash_vec(hash, entity->route[j].place), entity->route[j].tick);
        }
    }
    return hash;
}
