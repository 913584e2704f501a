#include "analysis/playtest/mirror.h"

#include <stdlib.h>

typedef cy_vec entity_path[PLATFORM_MAX_PATH];

static cy_vec point_mirrored(cy_vec point, const cy_world *world)
{
    return (cy_vec){world->width * CY_ONE - point.x, point.y};
}

box box_mirrored(box area, const cy_world *world)
{
    const cy_fixed width = world->width * CY_ONE;
    return (box){width - area.right, area.top, width - area.left, area.bottom};
}

static cy_entity definition_of(const world_entity *entity, entity_path path)
{
    cy_entity definition = entity->definition;
    definition.path = path;
    definition.path_count =
        (entity->type->traits & OBJECT_HAS_PATH) != 0 ? entity_route_count(entity) - 1 : 0;
    for (int32_t i = 0; i < definition.path_count; i++) {
        path[i] = entity_route_point(entity, i + 1);
    }
    return definition;
}

cy_world *world_copy_for_play(const cy_world *world, bool mirrors)
{
    uint8_t *cells = malloc(world_cell_count(world));
    cy_entity *entities = calloc((size_t)world->entity_count + 1, sizeof *entities);
    entity_path *paths = calloc((size_t)world->entity_count + 1, sizeof *paths);
    cy_world *copy = NULL;
    if (cells != NULL && entities != NULL && paths != NULL) {
        const cy_vec spawn = mirrors ? point_mirrored(world->spawn, world) : world->spawn;
        cy_world_def def = {world->width, world->height, cells, spawn, entities, 0};
        for (int32_t row = 0; row < world->height; row++) {
            for (int32_t column = 0; column < world->width; column++) {
                const cy_cell cell =
                    mirrors ? cell_mirrored(world_cell(world, world->width - 1 - column, row))
                            : world_cell(world, column, row);
                cells[world_cell_index(world, column, row)] = (uint8_t)cell;
            }
        }
        for (int32_t i = 0; i < world->entity_count; i++) {
            const cy_entity entity = definition_of(&world->entities[i], paths[i]);
            if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0) {
                entities[def.entity_count++] =
                    mirrors ? entity_mirrored(entity, world->width, paths[i]) : entity;
            }
        }
        copy = cy_world_create(&def, NULL);
    }
    free(cells);
    free(entities);
    free(paths);
    return copy;
}

static int32_t first_facing(const cy_world *world)
{
    cy_tuning tuning;
    tuning_load_preset(&tuning, "default");
    cy_state start;
    state_start(&start, world, &tuning);
    return cy_state_body(&start).facing;
}

bool world_leads_left(const cy_world *world, const cy_world *image)
{
    const int32_t facing = first_facing(world);
    return facing != first_facing(image) ? facing < 0 : world_hash(image) < world_hash(world);
}

static void route_mirror(route *rt)
{
    for (size_t i = 0; i < rt->count; i++) {
        rt->legs[i].held = controls_mirrored(rt->legs[i].held);
    }
}

static int compare_cells(const void *a, const void *b)
{
    const grid_cell *first = a;
    const grid_cell *second = b;
    return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static void cells_mirror(cell_list *list, const cy_world *world)
{
    for (size_t i = 0; i < list->count; i++) {
        list->cells[i].column = world->width - 1 - list->cells[i].column;
    }
    if (list->count > 0) {
        qsort(list->cells, list->count, sizeof *list->cells, compare_cells);
    }
}

static void marks_mirror(uint8_t *marks, const cy_world *world)
{
    for (int32_t row = 0; row < world->height; row++) {
        uint8_t *line = &marks[world_cell_index(world, 0, row)];
        for (int32_t left = 0, right = world->width - 1; left < right; left++, right--) {
            const uint8_t swapped = line[left];
            line[left] = line[right];
            line[right] = swapped;
        }
    }
}

void result_mirror(playtest_result *result, const cy_world *world)
{
    result->goal = point_mirrored(result->goal, world);
    result->closest = point_mirrored(result->closest, world);
    route_mirror(&result->route);
    cells_mirror(&result->unreached_coins, world);
    cells_mirror(&result->unreached_checkpoints, world);
    if (result->marks != NULL) {
        marks_mirror(result->marks, world);
    }
    for (size_t i = 0; i < result->trap_count; i++) {
        trap *found = &result->traps[i];
        const box cells = found->cells;
        found->feet = point_mirrored(found->feet, world);
        found->cells = (box){world->width - 1 - cells.right, cells.top,
                             world->width - 1 - cells.left, cells.bottom};
        route_mirror(&found->way_in);
    }
    for (size_t i = 0; i < result->move_count; i++) {
        result->moves[i].feet = point_mirrored(result->moves[i].feet, world);
    }
    for (size_t i = 0; i < result->section_count; i++) {
        result->sections[i].from = point_mirrored(result->sections[i].from, world);
        result->sections[i].to = point_mirrored(result->sections[i].to, world);
    }
}
