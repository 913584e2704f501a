/* The grid of a level that is being built: reading cells, and painting one role over another. */
#include "content/import/builder/level_builder.h"

enum {
    WORK_PER_ROW = 6
};

/* Where guesses overlap, the higher rank wins: spikes beat a block, and a block beats a spring. */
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

static bool may_replace(role old, cell_paint paint)
{
    if (old == CY_CELL_EMPTY || old == paint.role || paint.mode == PAINT_OVER_ALL) {
        return true;
    }
    const bool spared = paint.mode == PAINT_AROUND_SOLIDS && (role_traits(old) & TRAIT_SOLID) != 0;
    return !spared && rank_of(paint.role) >= rank_of(old);
}

cell_box builder_clip(const level_builder *builder, cell_box area)
{
    return (cell_box){int_max(area.left, 0), int_max(area.top, 0),
                      int_min(area.right, builder->parts.width),
                      int_min(area.bottom, builder->parts.height)};
}

void builder_paint(level_builder *builder, cell_box area, cell_paint paint)
{
    area = builder_clip(builder, area);
    if (area.left >= area.right || area.top >= area.bottom) {
        return;
    }
    const int64_t count = (int64_t)(area.right - area.left) * (area.bottom - area.top);
    const int64_t work = 2 * count + (int64_t)WORK_PER_ROW * (area.bottom - area.top);
    if (count > 1 && !importer_spend(builder->map->imp, BUDGET_WORK, work)) {
        return;
    }
    paint.role = paint.role == CY_CELL_EMPTY ? CELL_CLEARED : paint.role;
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            const int32_t i = row * builder->parts.width + column;
            if (may_replace(builder->cells[i], paint)) {
                builder->cells[i] = paint.role;
                builder->shown_by[i] = paint.shown_by;
            }
        }
    }
}

cell_box builder_cells_in(const level_builder *builder, art_box area)
{
    return builder_clip(builder,
                        (cell_box){first_cell_from(area.left), first_cell_from(area.top),
                                   first_cell_from(area.right), first_cell_from(area.bottom)});
}

role builder_role_at(const level_builder *builder, int32_t column, int32_t row)
{
    const bool inside =
        column >= 0 && column < builder->parts.width && row >= 0 && row < builder->parts.height;
    return inside ? builder->cells[row * builder->parts.width + column] : CY_CELL_EMPTY;
}

uint32_t builder_traits_at(const level_builder *builder, int32_t column, int32_t row)
{
    return role_traits(builder_role_at(builder, column, row));
}

int64_t builder_count_cells(const level_builder *builder, uint32_t traits)
{
    bool matches[UINT8_MAX + 1] = {false};
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++) {
        matches[kind] = (role_traits((role)kind) & traits) != 0;
    }
    int64_t count = 0;
    for (int64_t i = 0; i < (int64_t)builder->parts.width * builder->parts.height; i++) {
        count += matches[builder->cells[i]];
    }
    return count;
}

bool builder_is_in_room(const level_builder *builder, int32_t column, int32_t row)
{
    const bool inside =
        column >= 0 && column < builder->parts.width && row >= 0 && row < builder->parts.height;
    return builder->is_in_room == NULL ||
           (inside && builder->is_in_room[row * builder->parts.width + column]);
}

uint16_t builder_shown_by(const level_builder *builder, role kind, uint32_t tile, bool visible)
{
    const map_tile *source = &builder->map->tiles[tile];
    if (visible && source->is_marker) {
        return SHOWN_BY_GAME;
    }
    /* A kill zone may be hidden on purpose, but spikes are meant to be seen. */
    if (kind == ROLE_HAZARD && (!visible || source->is_blank)) {
        return SHOWN_UNLESS_COVERED | SHOWN_BY_GAME;
    }
    if (visible && source->piece.image >= 0) {
        return (uint16_t)(SHOWN_BY_IMAGE + source->piece.image);
    }
    if ((role_traits(kind) & TRAIT_ITEM) != 0 || role_can_vanish(kind)) {
        return SHOWN_BY_GAME;
    }
    return SHOWN_UNLESS_COVERED | (visible ? SHOWN_BY_GAME : SHOWN_BY_NOTHING);
}

layer_coverage builder_layer_coverage(const level_builder *builder, const map_layer *layer)
{
    const imported_map *map = builder->map;
    int64_t open = 0;
    int64_t ground = 0;
    const uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            if (*tile == 0 || map->tiles[*tile].is_blank) {
                continue;
            }
            const art_point at =
                builder_point_in_cells(builder, layer_tile_corner(layer, column, row));
            const role under =
                builder_role_at(builder, first_cell_from(at.x), first_cell_from(at.y));
            open += under == CY_CELL_EMPTY;
            ground += (role_traits(under) & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0;
        }
    }
    const double size = layer->step.x * layer->step.y / (map->cell_size.x * map->cell_size.y);
    return (layer_coverage){(int64_t)((double)open * size), (int64_t)((double)ground * size)};
}

static bool is_block(const level_builder *builder, int32_t column, int32_t row)
{
    return (builder_traits_at(builder, column, row) & TRAIT_BLOCK) != 0;
}

static role resolve_hazard(const level_builder *builder, int32_t column, int32_t row)
{
    static const struct {
        int32_t x, y; /* of the block that the spikes stand on */
        role spikes;
    } supports[] = {{0, 1, CY_CELL_SPIKE_UP},
                    {0, -1, CY_CELL_SPIKE_DOWN},
                    {-1, 0, CY_CELL_SPIKE_RIGHT},
                    {1, 0, CY_CELL_SPIKE_LEFT}};
    for (size_t i = 0; i < sizeof supports / sizeof supports[0]; i++) {
        if (is_block(builder, column + supports[i].x, row + supports[i].y)) {
            return supports[i].spikes;
        }
    }
    return CY_CELL_THORNS;
}

/* A slope climbs towards the block beside it, and two side by side are a gentle one. */
static void resolve_slope(level_builder *builder, int32_t column, int32_t row)
{
    uint8_t *cell = &builder->cells[row * builder->parts.width + column];
    const bool is_pair = column + 1 < builder->parts.width && cell[1] == ROLE_SLOPE;
    const int32_t beyond = column + (is_pair ? 2 : 1);
    const bool high_left = is_block(builder, column - 1, row);
    const bool high_right = is_block(builder, beyond, row);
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

void builder_resolve_cells(level_builder *builder)
{
    uint8_t *cell = builder->cells;
    for (int32_t row = 0; row < builder->parts.height; row++) {
        for (int32_t column = 0; column < builder->parts.width; column++, cell++) {
            if (*cell == ROLE_HAZARD) {
                *cell = resolve_hazard(builder, column, row);
            } else if (*cell == ROLE_SLOPE) {
                resolve_slope(builder, column, row);
            } else if (*cell == CELL_CLEARED) {
                *cell = CY_CELL_EMPTY;
            }
        }
    }
}
