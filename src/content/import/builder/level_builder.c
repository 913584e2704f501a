#include "content/import/builder/level_builder.h"

#include <math.h>
#include <string.h>

#include "content/import/builder/unused_layers.h"

/* In the order of painting. */
typedef enum pass {
    PASS_GROUND,  /* guessed tiles, and objects guessed solid */
    PASS_OBJECTS, /* the other guessed objects, which need to know where the ground is */
    PASS_EXPLICIT,
    PASS_GOALS, /* guessed goals and checkpoints, which take only the cells that are left */
    PASS_COINS,
    PASS_COUNT
} pass;

/* How one of the map's tiles is painted in this layer and pass. */
typedef struct tile_plan {
    const classification *classification; /* NULL if it is not painted */
    cell_paint paint;
    art_box extent; /* in cells, from the corner of its place */
} tile_plan;

static const double oversize = 1.5; /* cells: a picture this large counts for all it covers */

/* The pixels that a layer's tile stands for: its cell, or all of a picture that is much larger. */
static art_box tile_extent(const map_layer *layer, const map_tile *tile)
{
    const art_box picture = tile->piece.box;
    const double width = picture.right - picture.left;
    const double height = picture.bottom - picture.top;
    const art_point step = layer->step;
    return (art_box){0, height >= step.y * oversize ? step.y - height : 0,
                     width >= step.x * oversize ? width : step.x, step.y};
}

/*
 * A tile of a finer grid may cover the middle of no cell, and takes the one that it lies in. Where
 * the sidecar made the cells larger, ground goes by their middles, so that passages stay open.
 */
static void paint_cell_tile(level_builder *builder, const tile_plan *plan, art_box area)
{
    const bool is_ground = (role_traits(plan->paint.role) & TRAIT_SOLID) != 0;
    const bool is_small =
        plan->extent.right - plan->extent.left < 1 || plan->extent.bottom - plan->extent.top < 1;
    const bool takes_own_cell = is_small && plan->paint.role != CY_CELL_EMPTY &&
                                !(is_ground && builder->map->overrides->cell_size > 0);
    const cell_box cells = takes_own_cell ? builder_clip(builder, cells_filled_by(area))
                                          : builder_cells_in(builder, area);
    builder_paint(builder, cells, plan->paint);
    if (plan->classification->is_solid_if_thick) {
        builder_mark_platform(builder, cells);
    }
}

/* If a coin has to move, its tile is removed from the layer, and the game draws the coin. */
static void paint_tile(level_builder *builder, const tile_plan *plan, uint32_t *tile,
                       art_point corner)
{
    const art_box area = {corner.x + plan->extent.left, corner.y + plan->extent.top,
                          corner.x + plan->extent.right, corner.y + plan->extent.bottom};
    const role kind = plan->paint.role;
    if (role_is_objective(kind)) {
        const cell_box cells = kind == CY_CELL_COIN ? cell_in_middle(area) : cells_filled_by(area);
        const cy_vec shift = builder_place_objective(builder, cells, plan->paint, SHOWN_BY_GAME);
        *tile = kind == CY_CELL_COIN && (shift.x != 0 || shift.y != 0) ? 0 : *tile;
    } else if (role_is_cell(kind)) {
        paint_cell_tile(builder, plan, area);
    } else if (kind == ROLE_SPAWN) {
        builder_offer_spawn(builder, *plan->classification, area);
    } else if (role_is_entity(kind)) {
        builder_add_entity(builder, plan->classification, area, &builder->map->tiles[*tile].meta,
                           NULL);
    }
}

static pass pass_of(classification found, bool is_object)
{
    if (found.is_explicit) {
        return PASS_EXPLICIT;
    }
    if (role_is_objective(found.role)) {
        return found.role == CY_CELL_COIN ? PASS_COINS : PASS_GOALS;
    }
    const bool is_ground = (role_traits(found.role) & TRAIT_SOLID) != 0;
    return is_object && !is_ground ? PASS_OBJECTS : PASS_GROUND;
}

/* Returns whether any of the layer's tiles is painted in this pass. */
static bool plan_tiles(const level_builder *builder, const map_layer *layer, pass current,
                       tile_plan *plans)
{
    const art_point cell = builder->map->cell_size;
    bool any = false;
    for (int32_t i = 0; i < layer->use_count; i++) {
        const tile_usage *use = &layer->uses[i];
        const role kind = use->classification.role;
        const bool is_painted =
            kind < ROLE_IGNORE && current == pass_of(use->classification, false);
        const art_box extent = tile_extent(layer, &builder->map->tiles[use->tile]);
        plans[use->tile] =
            (tile_plan){is_painted ? &use->classification : NULL,
                        {kind, use->classification.is_explicit ? PAINT_OVER_ALL : PAINT_BY_RANK,
                         builder_shown_by(builder, kind, layer->style.is_left_out ? 0 : use->tile,
                                          layer->style.visible)},
                        {extent.left / cell.x, extent.top / cell.y, extent.right / cell.x,
                         extent.bottom / cell.y}};
        any = any || is_painted;
    }
    return any;
}

static void paint_tiles(level_builder *builder, const map_layer *layer, const tile_plan *plans)
{
    uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows && !builder->map->imp->exhausted; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            if (plans[*tile].classification != NULL) {
                paint_tile(builder, &plans[*tile], tile,
                           builder_point_in_cells(builder, layer_tile_corner(layer, column, row)));
            }
        }
    }
}

static void paint_layers(level_builder *builder, pass current, tile_plan *plans)
{
    const imported_map *map = builder->map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        if (plan_tiles(builder, layer, current, plans)) {
            paint_tiles(builder, layer, plans);
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            map_object *object = &layer->objects[j];
            if (object->classification.role < ROLE_IGNORE &&
                pass_of(object->classification, true) == current) {
                builder_paint_object(builder, layer, object);
            }
        }
    }
}

/* These wait for the guessed tiles and objects, which show whether a layer is their picture. */
static void paint_platform_layers(level_builder *builder, tile_plan *plans)
{
    for (int32_t i = 0; i < builder->map->layer_count; i++) {
        const map_layer *layer = builder->map->layers[i];
        if (builder_adopt_platform_layer(builder, layer) &&
            plan_tiles(builder, layer, PASS_GROUND, plans)) {
            for (int32_t j = 0; j < layer->use_count; j++) {
                plans[layer->uses[j].tile].paint.mode = PAINT_AROUND_SOLIDS;
            }
            paint_tiles(builder, layer, plans);
        }
    }
}

static void paint_patches(level_builder *builder)
{
    const sidecar *overrides = builder->map->overrides;
    for (int32_t i = 0; i < overrides->patch_count; i++) {
        const sidecar_patch *patch = &overrides->patches[i];
        const cell_box area = {patch->x, patch->y, patch->x + patch->width,
                               patch->y + patch->height};
        if (area.right > builder->parts.width || area.bottom > builder->parts.height) {
            json_warning(overrides->document, patch->source,
                         "these cells reach outside the level, which is %d x %d",
                         (int)builder->parts.width, (int)builder->parts.height);
        }
        builder_paint(builder, area,
                      (cell_paint){patch->assigned, PAINT_OVER_ALL,
                                   builder_shown_by(builder, patch->assigned, 0, true)});
    }
}

static const art_box no_bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static art_box tile_bounds(const map_layer *layer)
{
    cell_box used = {layer->columns, layer->rows, 0, 0};
    const uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows; row++) {
        for (int32_t column = 0; column < layer->columns; column++) {
            if (*tile++ != 0) {
                used = (cell_box){int_min(used.left, column), int_min(used.top, row),
                                  int_max(used.right, column + 1), row + 1};
            }
        }
    }
    if (used.right == 0) {
        return no_bounds;
    }
    const art_point from = layer_tile_corner(layer, used.left, used.top);
    const art_point to = layer_tile_corner(layer, used.right, used.bottom);
    return (art_box){from.x, from.y, to.x, to.y};
}

/* Holds an endless map's tiles and the objects that have a role, in whole cells. */
static art_box content_bounds(const imported_map *map)
{
    const art_point cell = map->cell_size;
    art_box all = no_bounds;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        all = layer_has_parallax(layer) ? all : art_box_union(all, tile_bounds(layer));
        for (int32_t j = 0; j < layer->object_count; j++) {
            const map_object *object = &layer->objects[j];
            art_box area = object->bounds;
            if (object->classification.role == ROLE_SPAWN) {
                area.top = fmin(area.top, area.bottom - 2 * cell.y); /* room to stand */
            }
            all = object->classification.role < ROLE_IGNORE ? art_box_union(all, area) : all;
        }
    }
    if (all.left > all.right) {
        return (art_box){0};
    }
    return (art_box){floor(all.left / cell.x) * cell.x, floor(all.top / cell.y) * cell.y, all.right,
                     all.bottom};
}

static void mark_rooms(level_builder *builder)
{
    const imported_map *map = builder->map;
    const int32_t width = builder->parts.width;
    builder->is_in_room =
        importer_allocate(map->imp, (int64_t)width * builder->parts.height, sizeof(bool));
    for (int32_t i = 0; i < map->room_count && !map->imp->exhausted; i++) {
        const cell_box cells =
            builder_cells_in(builder, builder_box_in_cells(builder, map->room_areas[i]));
        const int32_t length = int_max(cells.right - cells.left, 0);
        for (int32_t row = cells.top;
             row < cells.bottom && importer_spend(map->imp, BUDGET_WORK, length / 16 + 1); row++) {
            memset(&builder->is_in_room[row * width + cells.left], true, (size_t)length);
        }
    }
}

static bool lay_out_grid(level_builder *builder)
{
    imported_map *map = builder->map;
    importer *imp = map->imp;
    if (map->overrides->cell_size > 0) {
        map->cell_size = (art_point){map->overrides->cell_size, map->overrides->cell_size};
    }
    const art_box bounds = map->is_infinite ? content_bounds(map) : map->bounds;
    const int64_t width = (int64_t)ceil((bounds.right - bounds.left) / map->cell_size.x);
    const int64_t height = (int64_t)ceil((bounds.bottom - bounds.top) / map->cell_size.y);
    if (!level_check_size(imp->document, NULL, width, height)) {
        return false;
    }
    builder->origin = (art_point){bounds.left, bounds.top};
    builder->cells = importer_allocate(imp, width * height, sizeof *builder->cells);
    builder->shown_by = importer_allocate_art(imp, width * height, sizeof *builder->shown_by);
    builder->parts = (level_parts){.width = (int32_t)width,
                                   .height = (int32_t)height,
                                   .cells = builder->cells,
                                   .entities = builder->entities};
    if (map->room_count > 1) {
        mark_rooms(builder);
    }
    return !imp->exhausted;
}

/* Checks the limit before any coin is painted, so coins inside walls count too. */
static bool check_coins(const imported_map *map)
{
    int64_t coins = 0;
    for (int32_t i = 0; i < map->element_count; i++) {
        const tile_usage *use = map->elements[i].use;
        coins += use != NULL && use->classification.role == CY_CELL_COIN ? use->count : 0;
    }
    return coins <= WORLD_MAX_COINS ||
           json_error(map->imp->document, NULL, "the map has %lld coins; the limit is %d",
                      (long long)coins, WORLD_MAX_COINS);
}

bool level_builder_run(level_builder *builder)
{
    importer *imp = builder->map->imp;
    tile_plan *plans = importer_allocate(imp, builder->map->tile_count, sizeof *plans);
    builder->spawn_classification.role = ROLE_NONE;
    if (plans == NULL || !check_coins(builder->map) || !lay_out_grid(builder)) {
        return false;
    }
    for (int current = 0; current < PASS_COUNT; current++) {
        paint_layers(builder, (pass)current, plans);
        if (current == PASS_GROUND) {
            unused_layers_adopt_shapes(builder);
        }
        if (current == PASS_OBJECTS) {
            paint_platform_layers(builder, plans);
        }
        if (current <= PASS_OBJECTS) {
            builder_fill_thick_platforms(builder);
        }
    }
    paint_patches(builder);
    builder_resolve_cells(builder);
    return importer_has_no_errors(imp) && builder_place_spawn(builder);
}
