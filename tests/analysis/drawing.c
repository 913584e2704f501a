#include "drawing.h"

#include <string.h>

#include "support/check.h"

enum {
    MOST_ROWS = 24,
    MOST_COLUMNS = 200,
    MOST_ENTITIES = 64
};

/* A character that stands for an entity. It fills the cell, unless it has a size. */
typedef struct marker {
    char symbol;
    cy_entity entity;
    cy_vec trip; /* to the far end of its path, in tiles */
} marker;

static const marker markers[] = {
    {'x', .entity = {.kind = CY_ENTITY_KEY, .channel = 0}},
    {'y', .entity = {.kind = CY_ENTITY_KEY, .channel = 1}},
    {'z', .entity = {.kind = CY_ENTITY_KEY, .channel = 2}},
    {'X', .entity = {.kind = CY_ENTITY_DOOR, .channel = 0}},
    {'Y', .entity = {.kind = CY_ENTITY_DOOR, .channel = 1}},
    {'Z', .entity = {.kind = CY_ENTITY_DOOR, .channel = 2}},
    {'O', .entity = {.kind = CY_ENTITY_DOOR, .channel = 0, .open = true}},
    {'s', .entity = {.kind = CY_ENTITY_SWITCH, .channel = 0}},
    {'t', .entity = {.kind = CY_ENTITY_SWITCH, .channel = 0, .seconds = 2 * CY_ONE}},
    {'T', .entity = {.kind = CY_ENTITY_SWITCH, .channel = 0, .seconds = 10 * CY_ONE}},
    {'d', .entity = {.kind = CY_ENTITY_PICKUP, .grants = CY_ABILITY_DASH}},
    {'j', .entity = {.kind = CY_ENTITY_PICKUP, .grants = CY_ABILITY_AIR_JUMP}},
    {'w', .entity = {.kind = CY_ENTITY_PICKUP, .grants = CY_ABILITY_WALL_JUMP}},
    {'c', .entity = {.kind = CY_ENTITY_PICKUP, .grants = CY_ABILITY_WALL_CLIMB}},
    {'r', .entity = {.kind = CY_ENTITY_REFILL}},
    {'e', .entity = {.kind = CY_ENTITY_WALKER, .speed = 3 * CY_ONE}},
    {'E', .entity = {.kind = CY_ENTITY_WALKER, .speed = 3 * CY_ONE, .spiked = true}},
    {'f', {.kind = CY_ENTITY_FLYER, .speed = 3 * CY_ONE}, {0, -3}},
    {'F', {.kind = CY_ENTITY_FLYER, .speed = 3 * CY_ONE, .spiked = true}, {0, -3}},
    {'@', {.kind = CY_ENTITY_SAW, .size = {2 * CY_ONE, 2 * CY_ONE}, .speed = CY_ONE / 4}, {0, -2}},
    {'&', {.kind = CY_ENTITY_SAW, .size = {2 * CY_ONE, 2 * CY_ONE}, .speed = 6 * CY_ONE}, {20, 0}},
    {'-', {.kind = CY_ENTITY_PLATFORM, .size = {2 * CY_ONE, CY_ONE}, .speed = 3 * CY_ONE}, {4, 0}},
    {'0', .entity = {.kind = CY_ENTITY_SAW, .size = {2 * CY_ONE, 2 * CY_ONE}}},
};

static const marker *marker_of(char symbol)
{
    for (int i = 0; i < COUNT_OF(markers); i++) {
        if (markers[i].symbol == symbol) {
            return &markers[i];
        }
    }
    return NULL;
}

puzzle puzzle_from(drawing d)
{
    char text[MOST_ROWS][MOST_COLUMNS + 1] = {{0}};
    const char *rows[MOST_ROWS + 1] = {NULL};
    cy_entity entities[MOST_ENTITIES];
    cy_vec ends[MOST_ENTITIES];
    int32_t count = 0;
    for (int32_t row = 0; d.rows[row] != NULL; row++) {
        const int32_t width = (int32_t)strlen(d.rows[row]);
        assert_true(row < MOST_ROWS && width <= MOST_COLUMNS);
        rows[row] = text[row];
        for (int32_t column = 0; column < width; column++) {
            char *symbol = &text[row][column];
            *symbol = d.rows[row][d.is_mirrored ? width - 1 - column : column];
            if (*symbol == d.replaced) {
                *symbol = d.replacement;
            }
            const marker *found = marker_of(*symbol);
            cy_cell cell = CY_CELL_EMPTY;
            if (d.is_mirrored && cell_from_symbol(*symbol, &cell)) {
                *symbol = cell_type_of(cell_mirrored(cell))->symbol;
            }
            if (found == NULL) {
                continue;
            }
            assert_true(count < MOST_ENTITIES);
            *symbol = '.';
            const int32_t across = d.is_mirrored ? -found->trip.x : found->trip.x;
            cy_entity *entity = &entities[count];
            *entity = found->entity;
            entity->size = entity->size.x > 0 ? entity->size : (cy_vec){CY_ONE, CY_ONE};
            const cy_fixed left = column * CY_ONE - (d.is_mirrored ? entity->size.x - CY_ONE : 0);
            entity->position = (cy_vec){left, row * CY_ONE};
            ends[count] = (cy_vec){left + across * CY_ONE, (row + found->trip.y) * CY_ONE};
            entity->direction = d.is_mirrored ? CY_SIDE_RIGHT : CY_SIDE_LEFT;
            entity->path = &ends[count++];
            entity->path_count = 1;
        }
    }
    puzzle p = puzzle_with(rows, entities, count);
    if (d.preset != NULL) {
        p.tuning = plain_tuning(d.preset);
    }
    if (d.move_value != 0) {
        tuning_set(&p.tuning, d.move, d.move_value);
    }
    return p;
}

drawing plain(const char *const *rows)
{
    return (drawing){.rows = rows};
}

drawing with_move(tuning_key move, int32_t value, const char *const *rows)
{
    return (drawing){.rows = rows, .move = move, .move_value = value * CY_ONE};
}

drawing with_preset(const char *name, const char *const *rows)
{
    return (drawing){.rows = rows, .preset = name};
}

drawing with_dash(const char *const *rows)
{
    return with_move(TUNE_DASH_COUNT, 1, rows);
}
