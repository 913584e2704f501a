#include "content/level/editable_level.h"

#include <stdlib.h>
#include <string.h>

static const char too_far_outside[] =
    TR_MARK("An object and its path must stay within 256 tiles of the level.");

/* Sets the problem if it is NULL. */
static void *required(editable_level *e, void *memory)
{
    if (memory == NULL) {
        e->problem = EDIT_OUT_OF_MEMORY;
    }
    return memory;
}

static bool store_entity(editable_level *e, int32_t index, const level_entity *entity)
{
    level_entity copy = *entity;
    if (copy.definition.path_count > PLATFORM_MAX_PATH) {
        e->problem = TR_MARK("A path can have at most 64 points.");
        return false;
    }
    if (!level_entity_copy_into(&copy, &e->memory)) {
        e->problem = EDIT_OUT_OF_MEMORY;
        return false;
    }
    e->entities[index] = copy;
    return true;
}

static void add_entity(editable_level *e, const level_entity *entity, int32_t source)
{
    if (e->entity_count == WORLD_MAX_ENTITIES) {
        e->problem = TR_MARK("A level can hold at most 1,024 objects.");
        return;
    }
    /* With room for all from the start, adding one leaves pointers to the others valid. */
    if (e->entities == NULL || e->sources == NULL) {
        e->entities =
            required(e, arena_allocate(&e->memory, WORLD_MAX_ENTITIES * sizeof *e->entities));
        e->sources =
            required(e, arena_allocate(&e->memory, WORLD_MAX_ENTITIES * sizeof *e->sources));
    }
    if (e->entities != NULL && e->sources != NULL && store_entity(e, e->entity_count, entity)) {
        e->sources[e->entity_count++] = source;
    }
}

editable_level editable_level_of_size(int32_t width, int32_t height)
{
    editable_level e = {.name = ""};
    e.cells = required(&e, calloc((size_t)width * (size_t)height + 1, 1));
    if (e.cells != NULL) {
        e.width = width;
        e.height = height;
    }
    return e;
}

/* Without sources, each entity is its own. */
static editable_level of_parts(const level_parts *parts, const int32_t *sources)
{
    editable_level e = editable_level_of_size(parts->width, parts->height);
    if (e.cells != NULL && parts->cells != NULL) {
        memcpy(e.cells, parts->cells, (size_t)e.width * (size_t)e.height);
    }
    e.spawn = parts->spawn;
    editable_level_set_name(&e, parts->name);
    for (int32_t i = 0; i < parts->entity_count; i++) {
        add_entity(&e, &parts->entities[i], sources != NULL ? sources[i] : i);
    }
    return e;
}

editable_level editable_level_of(const level *lvl)
{
    const cy_world *world = lvl->world;
    editable_level e = of_parts(&(level_parts){lvl->name, world->width, world->height, world->cells,
                                               world->spawn, lvl->entities, world->entity_count},
                                NULL);
    e.theme = lvl->theme;
    e.tuning = lvl->tuning;
    memcpy(e.needs, lvl->needs, sizeof e.needs);
    return e;
}

editable_level editable_level_copy(const editable_level *from)
{
    editable_level e = of_parts(&(level_parts){from->name, from->width, from->height, from->cells,
                                               from->spawn, from->entities, from->entity_count},
                                from->sources);
    e.theme = from->theme;
    e.tuning = from->tuning;
    memcpy(e.needs, from->needs, sizeof e.needs);
    e.added_left = from->added_left;
    e.added_top = from->added_top;
    e.problem = e.problem != NULL ? e.problem : from->problem;
    return e;
}

void editable_level_free(editable_level *e)
{
    free(e->cells);
    arena_free(&e->memory);
    *e = (editable_level){0};
}

static bool has_cell(const editable_level *e, int32_t column, int32_t row)
{
    return column >= 0 && column < e->width && row >= 0 && row < e->height;
}

cy_cell editable_level_cell(const editable_level *e, int32_t column, int32_t row)
{
    return has_cell(e, column, row) ? (cy_cell)editable_level_row(e, row)[column] : CY_CELL_EMPTY;
}

void editable_level_set_cell(editable_level *e, int32_t column, int32_t row, cy_cell cell)
{
    if (has_cell(e, column, row)) {
        editable_level_row(e, row)[column] = (uint8_t)cell;
    }
}

void editable_level_set_name(editable_level *e, const char *name)
{
    const char *copy = required(e, arena_copy(&e->memory, name, name != NULL ? strlen(name) : 0));
    e->name = copy != NULL ? copy : e->name;
}

void editable_level_add_entity(editable_level *e, const level_entity *entity)
{
    add_entity(e, entity, ENTITY_IS_NEW);
}

void editable_level_set_entity(editable_level *e, int32_t index, const level_entity *entity)
{
    store_entity(e, index, entity);
}

void editable_level_remove_entity(editable_level *e, int32_t index)
{
    const size_t later = (size_t)(--e->entity_count - index);
    memmove(&e->entities[index], &e->entities[index + 1], later * sizeof *e->entities);
    memmove(&e->sources[index], &e->sources[index + 1], later * sizeof *e->sources);
}

/* False, and the corner stays, if a box of this size would then be too far outside the grid. */
static bool move_corner(const editable_level *e, cy_vec *corner, cy_vec size, int64_t dx,
                        int64_t dy)
{
    const int64_t x = corner->x + dx;
    const int64_t y = corner->y + dy;
    if (x < -ENTITY_MAX_OVERHANG || x + size.x > e->width * CY_ONE + ENTITY_MAX_OVERHANG ||
        y < -ENTITY_MAX_OVERHANG || y + size.y > e->height * CY_ONE + ENTITY_MAX_OVERHANG) {
        return false;
    }
    *corner = (cy_vec){(cy_fixed)x, (cy_fixed)y};
    return true;
}

void editable_level_move_entity(editable_level *e, int32_t index, int64_t dx, int64_t dy)
{
    level_entity moved = e->entities[index];
    cy_entity *definition = &moved.definition;
    cy_vec path[PLATFORM_MAX_PATH];
    bool is_near = move_corner(e, &definition->position, definition->size, dx, dy);
    for (int32_t i = 0; i < definition->path_count && is_near; i++) {
        path[i] = definition->path[i];
        is_near = move_corner(e, &path[i], definition->size, dx, dy);
    }
    definition->path = path;
    if (is_near) {
        store_entity(e, index, &moved);
    } else {
        e->problem = too_far_outside;
    }
}
