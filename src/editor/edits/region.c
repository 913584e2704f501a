#include "editor/edits/region.h"

#include <string.h>

#include "editor/edits/grid_area.h"

static int64_t fixed_of_cells(int64_t cells)
{
    return cells * CY_ONE;
}

static bool holds_box(SDL_Rect area, cy_vec corner, cy_vec size)
{
    return corner.x >= fixed_of_cells(area.x) && corner.y >= fixed_of_cells(area.y) &&
           (int64_t)corner.x + size.x <= fixed_of_cells((int64_t)area.x + area.w) &&
           (int64_t)corner.y + size.y <= fixed_of_cells((int64_t)area.y + area.h);
}

bool region_holds_entity(SDL_Rect area, const cy_entity *entity)
{
    return holds_box(area, entity->position, entity->size);
}

/* The spawn belongs to the cell that is just above its feet. */
static bool holds_spawn(const editable_level *e, SDL_Rect area)
{
    const SDL_Point cell = {int_min(fixed_cell(e->spawn.x), e->width - 1),
                            fixed_cell(e->spawn.y - 1)};
    return SDL_PointInRect(&cell, &area);
}

static editable_level copy_cells(const editable_level *e, SDL_Rect area)
{
    editable_level copy = editable_level_of_size(area.w, area.h);
    for (int32_t row = 0; row < copy.height; row++) {
        memcpy(editable_level_row(&copy, row), editable_level_row(e, area.y + row) + area.x,
               (size_t)copy.width);
    }
    return copy;
}

/* Unlike a move, this lets a path reach any distance from the copy's few cells. */
static void copy_entity(editable_level *copy, level_entity entity, SDL_Point corner)
{
    const cy_vec origin = {corner.x * CY_ONE, corner.y * CY_ONE};
    cy_entity *definition = &entity.definition;
    cy_vec path[PLATFORM_MAX_PATH];
    for (int32_t i = 0; i < definition->path_count; i++) {
        path[i] = (cy_vec){definition->path[i].x - origin.x, definition->path[i].y - origin.y};
    }
    definition->path = path;
    definition->position.x -= origin.x;
    definition->position.y -= origin.y;
    editable_level_add_entity(copy, &entity);
}

editable_level region_copy(const editable_level *e, SDL_Rect area)
{
    area = grid_area_cut(e, area);
    editable_level copy = copy_cells(e, area);
    for (int32_t i = 0; i < e->entity_count; i++) {
        if (region_holds_entity(area, &e->entities[i].definition)) {
            copy_entity(&copy, e->entities[i], (SDL_Point){area.x, area.y});
        }
    }
    return copy;
}

editable_level region_copy_entity(const editable_level *e, int32_t index)
{
    const cy_vec position = e->entities[index].definition.position;
    const cy_vec size = e->entities[index].definition.size;
    const SDL_Point corner = {fixed_cell(position.x), fixed_cell(position.y)};
    editable_level copy =
        editable_level_of_size(fixed_cell(position.x + size.x - 1) - corner.x + 1,
                               fixed_cell(position.y + size.y - 1) - corner.y + 1);
    copy_entity(&copy, e->entities[index], corner);
    return copy;
}

static void paste_cells(editable_level *e, const editable_level *copy, int64_t left, int64_t top)
{
    if (copy->problem != NULL) {
        e->problem = copy->problem;
    }
    const SDL_Rect area = grid_area_between(e, left, top, left + copy->width, top + copy->height);
    for (int32_t row = area.y; row < area.y + area.h; row++) {
        const uint8_t *from = editable_level_row(copy, (int32_t)(row - top)) + (area.x - left);
        uint8_t *to = editable_level_row(e, row) + area.x;
        for (int32_t i = 0; i < area.w; i++) {
            to[i] = from[i] != CY_CELL_EMPTY ? from[i] : to[i];
        }
    }
}

void region_paste(editable_level *e, const editable_level *copy, SDL_Point corner)
{
    paste_cells(e, copy, corner.x, corner.y);
    const int32_t first = e->entity_count;
    for (int32_t i = 0; i < copy->entity_count; i++) {
        editable_level_add_entity(e, &copy->entities[i]);
    }
    for (int32_t i = first; i < e->entity_count; i++) {
        editable_level_move_entity(e, i, fixed_of_cells(corner.x), fixed_of_cells(corner.y));
    }
}

void region_clear(editable_level *e, SDL_Rect area)
{
    area = grid_area_cut(e, area);
    grid_area_set(e, area, CY_CELL_EMPTY);
    for (int32_t i = e->entity_count - 1; i >= 0; i--) {
        if (region_holds_entity(area, &e->entities[i].definition)) {
            editable_level_remove_entity(e, i);
        }
    }
}

void region_move(editable_level *e, SDL_Rect area, SDL_Point offset)
{
    area = grid_area_cut(e, area);
    editable_level cells = copy_cells(e, area);
    grid_area_set(e, area, CY_CELL_EMPTY);
    paste_cells(e, &cells, (int64_t)area.x + offset.x, (int64_t)area.y + offset.y);
    editable_level_free(&cells);
    for (int32_t i = 0; i < e->entity_count; i++) {
        if (region_holds_entity(area, &e->entities[i].definition)) {
            editable_level_move_entity(e, i, fixed_of_cells(offset.x), fixed_of_cells(offset.y));
        }
    }
    if (holds_spawn(e, area)) {
        editable_level_move_spawn(e, fixed_of_cells(offset.x), fixed_of_cells(offset.y));
    }
}

/* Twice the axis may not fit in a cy_fixed, so the entity is mirrored about 0 and then moved. */
static void mirror_entity(editable_level *e, int32_t index, int64_t doubled_axis)
{
    cy_vec path[PLATFORM_MAX_PATH];
    level_entity entity = e->entities[index];
    entity.definition = entity_mirrored(entity.definition, 0, path);
    editable_level_set_entity(e, index, &entity);
    editable_level_move_entity(e, index, doubled_axis, 0);
}

static void mirror_cells(editable_level *e, SDL_Rect area)
{
    uint8_t mirrored[CELL_KIND_COUNT];
    for (int32_t cell = 0; cell < CELL_KIND_COUNT; cell++) {
        mirrored[cell] = (uint8_t)cell_mirrored((cy_cell)cell);
    }
    for (int32_t row = area.y; row < area.y + area.h; row++) {
        uint8_t *cells = editable_level_row(e, row) + area.x;
        for (int32_t left = 0, right = area.w - 1; left <= right; left++, right--) {
            const uint8_t from_left = mirrored[cells[left]];
            cells[left] = mirrored[cells[right]];
            cells[right] = from_left;
        }
    }
}

void region_mirror(editable_level *e, SDL_Rect area)
{
    area = grid_area_cut(e, area);
    const int64_t doubled_axis = fixed_of_cells(2 * area.x + area.w);
    mirror_cells(e, area);
    for (int32_t i = 0; i < e->entity_count; i++) {
        if (region_holds_entity(area, &e->entities[i].definition)) {
            mirror_entity(e, i, doubled_axis);
        }
    }
    if (holds_spawn(e, area)) {
        e->spawn.x = (cy_fixed)(doubled_axis - e->spawn.x);
    }
}

void region_move_entity(editable_level *e, int32_t index, cy_vec offset)
{
    editable_level_move_entity(e, index, offset.x, offset.y);
}

void region_mirror_entity(editable_level *e, int32_t index)
{
    const cy_entity *entity = &e->entities[index].definition;
    mirror_entity(e, index, 2 * (int64_t)entity->position.x + entity->size.x);
}
