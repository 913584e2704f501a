/* Where the player starts: the map's own spawn, freed from the ground, or else a safe floor. */
#include <math.h>

#include "content/import/builder/level_builder.h"

enum {
    HEADROOM = 2,        /* cells */
    FARTHEST_NUDGE = 8,  /* cells */
    ROOMY_CELLS = 96,    /* a floor in a smaller space is probably a sealed pocket */
    MOST_POCKETS = 2000, /* tried before the first of them is accepted */
    OBSTACLES = TRAIT_BLOCK | TRAIT_HAZARD
};

static const double half_width = 0.375; /* of the body in the presets, with these heights */
static const double body_height = 1.25;

void builder_offer_spawn(level_builder *builder, classification why, art_box area)
{
    if (builder->spawn_count++ == 0 || why.precedence < builder->spawn_classification.precedence) {
        builder->spawn_classification = why;
        builder->spawn_feet = (art_point){(area.left + area.right) / 2, area.bottom};
    }
}

static bool body_fits(const level_builder *builder, art_point feet)
{
    bool fits = feet.x >= half_width && feet.x <= builder->parts.width - half_width &&
                feet.y >= 0 && feet.y <= builder->parts.height;
    for (int32_t row = cell_at(feet.y - body_height); fits && row < feet.y; row++) {
        fits =
            (builder_traits_at(builder, cell_at(feet.x - half_width), row) & OBSTACLES) == 0 &&
            (builder_traits_at(builder, -cell_at(-feet.x - half_width) - 1, row) & OBSTACLES) == 0;
    }
    return fits;
}

/* The nearest place that the body fits, or the same place if there is none close by. */
static art_point nearest_free_place(const level_builder *builder, art_point feet)
{
    art_point best = feet;
    double least = body_fits(builder, feet) ? 0 : INFINITY;
    for (int32_t down = -FARTHEST_NUDGE; down <= FARTHEST_NUDGE; down++) {
        for (int32_t across = -FARTHEST_NUDGE; across <= FARTHEST_NUDGE + 1; across++) {
            const double x = across > FARTHEST_NUDGE ? feet.x : floor(feet.x) + across + 0.5;
            const art_point tried = {x, floor(feet.y) + down};
            const double distance = fabs(tried.x - feet.x) + fabs(tried.y - feet.y);
            if (distance < least && body_fits(builder, tried)) {
                least = distance;
                best = tried;
            }
        }
    }
    return best;
}

static bool is_open(const level_builder *builder, int32_t column, int32_t row)
{
    return column >= 0 && column < builder->parts.width && row >= 0 &&
           row < builder->parts.height &&
           (builder_traits_at(builder, column, row) & (OBSTACLES | TRAIT_SLOPE)) == 0;
}

/* Whether the open space round a cell, counting only where the body fits, is large. */
static bool is_roomy(const level_builder *builder, cy_vec start)
{
    static const cy_vec steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    cy_vec found[ROOMY_CELLS + 4] = {start};
    int32_t count = 1;
    for (int32_t next = 0; next < count && count < ROOMY_CELLS; next++) {
        for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
            const cy_vec cell = {found[next].x + steps[i].x, found[next].y + steps[i].y};
            bool is_new = is_open(builder, cell.x, cell.y) && is_open(builder, cell.x, cell.y - 1);
            for (int32_t j = 0; is_new && j < count; j++) {
                is_new = found[j].x != cell.x || found[j].y != cell.y;
            }
            if (is_new) {
                found[count++] = cell;
            }
        }
    }
    return count >= ROOMY_CELLS;
}

static bool is_safe_floor(const level_builder *builder, int32_t column, int32_t row)
{
    const uint8_t *cell = &builder->cells[row * builder->parts.width + column];
    const uint8_t below = cell[builder->parts.width];
    if ((below != CY_CELL_SOLID && below != CY_CELL_ICE && below != CY_CELL_ONE_WAY) ||
        (*cell != CY_CELL_EMPTY && *cell != CY_CELL_LADDER && *cell != CY_CELL_COIN)) {
        return false;
    }
    return row < HEADROOM - 1 ? builder->parts.height <= HEADROOM
                              : is_open(builder, column, row - 1);
}

/* Finds the leftmost safe floor, and the lowest of its column. */
static bool find_safe_floor(const level_builder *builder, cy_vec *spawn)
{
    int32_t pockets = 0;
    for (int32_t column = 0; column < builder->parts.width && pockets < MOST_POCKETS; column++) {
        for (int32_t row = builder->parts.height - 2; row >= 0 && pockets < MOST_POCKETS; row--) {
            if (!is_safe_floor(builder, column, row)) {
                continue;
            }
            const bool roomy = is_roomy(builder, (cy_vec){column, row});
            if (roomy || pockets++ == 0) {
                *spawn = level_feet_in_cell(column, row);
            }
            if (roomy) {
                return true;
            }
        }
    }
    return pockets > 0;
}

static bool take_sidecar_spawn(level_builder *builder)
{
    const sidecar *overrides = builder->map->overrides;
    builder->parts.spawn = overrides->spawn;
    builder->spawn_classification = (classification){ROLE_SPAWN, true, 0, "sidecar entry", "spawn"};
    return (overrides->spawn.x <= builder->parts.width * CY_ONE &&
            overrides->spawn.y <= builder->parts.height * CY_ONE) ||
           json_error(overrides->document, overrides->spawn_source,
                      "the spawn lies outside the level, which is %d x %d",
                      (int)builder->parts.width, (int)builder->parts.height);
}

bool builder_place_spawn(level_builder *builder)
{
    json_document *document = builder->map->imp->document;
    if (builder->map->overrides->spawn_source != NULL) {
        return take_sidecar_spawn(builder);
    }
    if (builder->spawn_classification.role == ROLE_SPAWN) {
        const art_point feet = nearest_free_place(
            builder, (art_point){fmin(fmax(builder->spawn_feet.x, 0), builder->parts.width),
                                 fmin(fmax(builder->spawn_feet.y, 0), builder->parts.height)});
        builder->parts.spawn =
            (cy_vec){(cy_fixed)lround(feet.x * CY_ONE), (cy_fixed)lround(feet.y * CY_ONE)};
        return true;
    }
    builder->parts.spawn = level_feet_in_cell(0, 0);
    const bool found = find_safe_floor(builder, &builder->parts.spawn);
    json_warning(document, NULL,
                 "no object is named player, hero, start or spawn, so the player starts %s",
                 found ? "on the leftmost safe floor" : "at the top left: there is no safe floor");
    return true;
}
