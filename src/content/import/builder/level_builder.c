#include "content/import/builder/level_builder.h"

#include <math.h>

#include "content/import/shapes.h"

/* In the order of painting. */
typedef enum pass {
    PASS_GROUND, /* guessed tiles, and objects guessed solid */
    PASS_MARKS,  /* the other guessed objects, which need to know where the ground is */
    PASS_EXACT,
    PASS_GOALS, /* guessed items, which take only the cells that are left */
    PASS_COINS,
    PASS_COUNT
} pass;

/* How one of the map's tiles is painted in this layer and pass. */
typedef struct brush {
    const verdict *verdict; /* NULL if it is not */
    stroke stroke;
    art_box extent; /* in cells, from the corner of its place */
} brush;

enum {
    WORK_A_ROW = 6
};

static const double oversize = 1.5;

static int rank_of(role kind)
{
    static const uint32_t ascending[] = {
        TRAIT_ITEM,    TRAIT_SLOPE,  TRAIT_BLOCK, TRAIT_ICE | TRAIT_CRUMBLE,
        TRAIT_ONE_WAY, TRAIT_LADDER, TRAIT_HAZARD};
    const uint32_t traits = role_traits(kind);
    int rank = sizeof ascending / sizeof ascending[0];
    while (rank > 0 && (traits & ascending[rank - 1]) == 0) {
        rank--;
    }
    return rank;
}

static bool may_replace(role old, stroke with)
{
    if (old == CY_CELL_EMPTY || old == with.role || with.force == FORCE_EXACT) {
        return true;
    }
    const bool spared =
        with.force == FORCE_MARKS && (role_traits(old) & (TRAIT_BLOCK | TRAIT_SLOPE)) != 0;
    return !spared && rank_of(with.role) >= rank_of(old);
}

cell_box draft_clip(const draft *made, cell_box area)
{
    return (cell_box){int_max(area.left, 0), int_max(area.top, 0),
                      int_min(area.right, made->parts.width),
                      int_min(area.bottom, made->parts.height)};
}

void draft_paint(draft *made, cell_box area, stroke with)
{
    area = draft_clip(made, area);
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    const int64_t count = (int64_t)(area.right - area.left) * (area.bottom - area.top);
    const int64_t work = 2 * count + (int64_t)WORK_A_ROW * (area.bottom - area.top);
    if (count > 1 && !importer_spend(made->map->in, BUDGET_WORK, work)) {
        return;
    }
    with.role = with.role == CY_CELL_EMPTY ? CELL_CLEARED : with.role;
    made->has_loose_cells = made->has_loose_cells || with.role >= CELL_KIND_COUNT;
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            const int32_t i = row * made->parts.width + column;
            if (may_replace(made->cells[i], with)) {
                made->cells[i] = with.role;
                made->shown_by[i] = with.shown_by;
            }
        }
    }
}

cell_box draft_cells_in(const draft *made, art_box area)
{
    return draft_clip(made, (cell_box){first_cell_from(area.left), first_cell_from(area.top),
                                       first_cell_from(area.right), first_cell_from(area.bottom)});
}

role draft_role(const draft *made, int32_t column, int32_t row)
{
    const bool inside =
        column >= 0 && column < made->parts.width && row >= 0 && row < made->parts.height;
    return inside ? made->cells[row * made->parts.width + column] : CY_CELL_EMPTY;
}

uint32_t draft_traits(const draft *made, int32_t column, int32_t row)
{
    return role_traits(draft_role(made, column, row));
}

uint16_t draft_shown_by(const draft *made, role kind, uint32_t tile, bool visible)
{
    const foreign_tile *source = &made->map->tiles[tile];
    if (visible && source->is_marker) {
        return SHOWN_BY_GAME;
    }
    if (visible && source->piece.image >= 0) {
        return (uint16_t)(SHOWN_BY_IMAGE + source->piece.image);
    }
    if ((role_traits(kind) & (TRAIT_ITEM | TRAIT_CRUMBLE)) != 0) {
        return SHOWN_BY_GAME;
    }
    return SHOWN_UNLESS_COVERED | (visible ? SHOWN_BY_GAME : SHOWN_BY_NOTHING);
}

art_box draft_tile_extent(const foreign_layer *layer, const foreign_tile *tile)
{
    const art_box picture = tile->piece.box;
    const double width = picture.right - picture.left;
    const double height = picture.bottom - picture.top;
    const art_point step = layer->step;
    return (art_box){0, height >= step.y * oversize ? step.y - height : 0,
                     width >= step.x * oversize ? width : step.x, step.y};
}

/* A tile cannot follow its coin to another cell, so it is taken out of its layer. */
static void paint_tile(draft *made, const brush *with, uint32_t *tile, art_point corner)
{
    const art_box area = {corner.x + with->extent.left, corner.y + with->extent.top,
                          corner.x + with->extent.right, corner.y + with->extent.bottom};
    const role kind = with->stroke.role;
    if (role_is_item(kind)) {
        const cell_box cells = kind == CY_CELL_COIN ? cell_in_middle(area) : cells_filled_by(area);
        const cy_vec shift = draft_place_item(made, cells, with->stroke, SHOWN_BY_GAME);
        *tile = kind == CY_CELL_COIN && (shift.x != 0 || shift.y != 0) ? 0 : *tile;
    } else if (role_is_cell(kind)) {
        draft_paint(made, draft_cells_in(made, area), with->stroke);
    } else if (kind == ROLE_SPAWN) {
        draft_offer_spawn(made, *with->verdict, area);
    } else if (role_is_entity(kind)) {
        draft_add_entity(made, kind, area, &made->map->tiles[*tile].label, NULL);
    }
}

static pass pass_of(verdict found, bool is_object)
{
    if (found.exact) {
        return PASS_EXACT;
    }
    if (role_is_item(found.role)) {
        return found.role == CY_CELL_COIN ? PASS_COINS : PASS_GOALS;
    }
    const bool is_ground = (role_traits(found.role) & (TRAIT_BLOCK | TRAIT_SLOPE)) != 0;
    return is_object && !is_ground ? PASS_MARKS : PASS_GROUND;
}

/* Returns whether any of the layer's tiles is painted in this pass. */
static bool prepare_brushes(const draft *made, const foreign_layer *layer, pass now, brush *brushes)
{
    const art_point cell = made->map->cell_size;
    bool any = false;
    for (int32_t i = 0; i < layer->use_count; i++) {
        const tile_use *use = &layer->uses[i];
        const role kind = use->verdict.role;
        const bool due = kind < ROLE_IGNORE && now == pass_of(use->verdict, false);
        const art_box extent = draft_tile_extent(layer, &made->map->tiles[use->tile]);
        brushes[use->tile] = (brush){due ? &use->verdict : NULL,
                                     {kind, use->verdict.exact ? FORCE_EXACT : FORCE_RANKED,
                                      draft_shown_by(made, kind, use->tile, layer->style.visible)},
                                     {extent.left / cell.x, extent.top / cell.y,
                                      extent.right / cell.x, extent.bottom / cell.y}};
        any = any || due;
    }
    return any;
}

static void paint_tiles(draft *made, const foreign_layer *layer, const brush *brushes)
{
    uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows && !made->map->in->exhausted; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            if (brushes[*tile].verdict != NULL) {
                paint_tile(made, &brushes[*tile], tile,
                           draft_point(made, layer_tile_corner(layer, column, row)));
            }
        }
    }
}

static void paint_layers(draft *made, pass now, brush *brushes)
{
    const foreign_map *map = made->map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        if (prepare_brushes(made, layer, now, brushes)) {
            paint_tiles(made, layer, brushes);
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            foreign_object *object = &layer->objects[j];
            if (object->verdict.role < ROLE_IGNORE && pass_of(object->verdict, true) == now) {
                draft_paint_object(made, layer, object);
            }
        }
    }
}

static void paint_patches(draft *made)
{
    const sidecar *choices = made->map->choices;
    for (int32_t i = 0; i < choices->patch_count; i++) {
        const sidecar_patch *patch = &choices->patches[i];
        const cell_box area = {patch->x, patch->y, patch->x + patch->width,
                               patch->y + patch->height};
        if (area.right > made->parts.width || area.bottom > made->parts.height) {
            json_warning(choices->document, patch->source,
                         "these cells reach outside the level, which is %d x %d",
                         (int)made->parts.width, (int)made->parts.height);
        }
        draft_paint(
            made, area,
            (stroke){patch->chosen, FORCE_EXACT, draft_shown_by(made, patch->chosen, 0, true)});
    }
}

static bool is_block(const draft *made, int32_t column, int32_t row)
{
    return (draft_traits(made, column, row) & TRAIT_BLOCK) != 0;
}

static role settle_hazard(const draft *made, int32_t column, int32_t row)
{
    static const struct {
        int32_t x, y; /* of the block that they grow from */
        role spikes;
    } roots[] = {{0, 1, CY_CELL_SPIKE_UP},
                 {0, -1, CY_CELL_SPIKE_DOWN},
                 {-1, 0, CY_CELL_SPIKE_RIGHT},
                 {1, 0, CY_CELL_SPIKE_LEFT}};
    for (size_t i = 0; i < sizeof roots / sizeof roots[0]; i++) {
        if (is_block(made, column + roots[i].x, row + roots[i].y)) {
            return roots[i].spikes;
        }
    }
    return CY_CELL_THORNS;
}

/* A slope climbs towards the block beside it, and two side by side are a gentle one. */
static void settle_slope(draft *made, int32_t column, int32_t row)
{
    uint8_t *cell = &made->cells[row * made->parts.width + column];
    const bool is_pair = column + 1 < made->parts.width && cell[1] == ROLE_SLOPE;
    const int32_t beyond = column + (is_pair ? 2 : 1);
    const bool high_left = is_block(made, column - 1, row);
    const bool high_right = is_block(made, beyond, row);
    if (is_pair && high_left != high_right) {
        cell[0] = high_right ? CY_CELL_GENTLE_RISE_LOW : CY_CELL_GENTLE_FALL_HIGH;
        cell[1] = high_right ? CY_CELL_GENTLE_RISE_HIGH : CY_CELL_GENTLE_FALL_LOW;
    } else if (is_pair) {
        cell[0] = high_left ? CY_CELL_SLOPE_FALL : CY_CELL_SLOPE_RISE;
        cell[1] = high_left ? CY_CELL_SLOPE_RISE : CY_CELL_SLOPE_FALL;
    } else {
        cell[0] = high_left && !high_right ? CY_CELL_SLOPE_FALL : CY_CELL_SLOPE_RISE;
    }
}

static void settle_loose_cells(draft *made)
{
    uint8_t *cell = made->cells;
    for (int32_t row = 0; row < made->parts.height; row++) {
        for (int32_t column = 0; column < made->parts.width; column++, cell++) {
            if (*cell == ROLE_HAZARD) {
                *cell = settle_hazard(made, column, row);
            } else if (*cell == ROLE_SLOPE) {
                settle_slope(made, column, row);
            } else if (*cell == CELL_CLEARED) {
                *cell = CY_CELL_EMPTY;
            }
        }
    }
}

static const art_box no_bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static art_box tile_bounds(const foreign_layer *layer)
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
static art_box content_bounds(const foreign_map *map)
{
    const art_point cell = map->cell_size;
    art_box all = no_bounds;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        all = layer_has_parallax(layer) ? all : art_box_union(all, tile_bounds(layer));
        for (int32_t j = 0; j < layer->object_count; j++) {
            const foreign_object *object = &layer->objects[j];
            art_box area = object->bounds;
            if (object->verdict.role == ROLE_SPAWN) {
                area.top = fmin(area.top, area.bottom - 2 * cell.y); /* room to stand */
            }
            all = object->verdict.role < ROLE_IGNORE ? art_box_union(all, area) : all;
        }
    }
    if (all.left > all.right) {
        return (art_box){0};
    }
    return (art_box){floor(all.left / cell.x) * cell.x, floor(all.top / cell.y) * cell.y, all.right,
                     all.bottom};
}

static bool lay_out_grid(draft *made)
{
    foreign_map *map = made->map;
    importer *in = map->in;
    if (map->choices->cell_size > 0) {
        map->cell_size = (art_point){map->choices->cell_size, map->choices->cell_size};
    }
    const art_box bounds = map->is_endless ? content_bounds(map) : map->bounds;
    const int64_t width = (int64_t)ceil((bounds.right - bounds.left) / map->cell_size.x);
    const int64_t height = (int64_t)ceil((bounds.bottom - bounds.top) / map->cell_size.y);
    if (!level_check_size(in->document, NULL, width, height)) {
        return false;
    }
    made->origin = (art_point){bounds.left, bounds.top};
    made->cells = importer_allocate(in, &in->scratch, width * height, sizeof *made->cells);
    made->shown_by = importer_allocate(in, &in->kept, width * height, sizeof *made->shown_by);
    made->entities =
        importer_allocate(in, &in->scratch, WORLD_MAX_ENTITIES, sizeof *made->entities);
    made->entity_objects = importer_allocate(in, &in->scratch, WORLD_MAX_ENTITIES, sizeof(void *));
    made->parts = (level_parts){.width = (int32_t)width,
                                .height = (int32_t)height,
                                .cells = made->cells,
                                .entities = made->entities};
    return !in->exhausted;
}

/* Before any is painted. Those that walls would hide count too. */
static bool check_coins(const foreign_map *map)
{
    int64_t coins = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < layer->use_count; j++) {
            coins += layer->uses[j].verdict.role == CY_CELL_COIN ? layer->uses[j].count : 0;
        }
    }
    return coins <= WORLD_MAX_COINS ||
           json_error(map->in->document, NULL, "the map has %lld coins; the limit is %d",
                      (long long)coins, WORLD_MAX_COINS);
}

bool draft_make(draft *made)
{
    importer *in = made->map->in;
    brush *brushes = importer_allocate(in, &in->scratch, made->map->tile_count, sizeof *brushes);
    made->spawn_verdict.role = ROLE_NONE;
    if (brushes == NULL || !check_coins(made->map) || !lay_out_grid(made)) {
        return false;
    }
    for (int now = 0; now < PASS_COUNT; now++) {
        paint_layers(made, (pass)now, brushes);
    }
    paint_patches(made);
    if (made->has_loose_cells) {
        settle_loose_cells(made);
    }
    return importer_is_sound(in) && draft_place_spawn(made);
}
