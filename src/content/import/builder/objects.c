/* Objects, which lie anywhere and have any shape, as cells. */
#include <math.h>

#include "content/import/builder/level_builder.h"

/* An object's outline in cells, and how it is painted. */
typedef struct cell_outline {
    level_builder *builder;
    const art_point *points;
    int32_t count;
    art_box bounds;
    cell_paint paint;
    bool is_closed;
    bool follows_surface; /* its slanting top becomes slopes */
} cell_outline;

static const double steepest_floor = 1.5; /* rise over run; a steeper line is a wall */

static void paint_column(const cell_outline *shape, int32_t column, int32_t top, int32_t bottom,
                         role kind)
{
    cell_paint paint = shape->paint;
    paint.role = kind;
    builder_paint(shape->builder, (cell_box){column, top, column + 1, bottom}, paint);

    /* A deadly zone that is drawn on the ground leaves the ground, and kills whoever is on it. */
    const bool is_zone =
        paint.mode == PAINT_AROUND_SOLIDS && (role_traits(kind) & TRAIT_HAZARD) != 0;
    if (is_zone && (builder_traits_at(shape->builder, column, top) & TRAIT_BLOCK) != 0) {
        /* The tiles under an area are its picture, but a line or a thin strip covers none. */
        const bool covers_tiles =
            shape->is_closed && shape->bounds.bottom - shape->bounds.top >= 0.5;
        paint.role = CY_CELL_SPIKE_UP;
        paint.shown_by = covers_tiles ? SHOWN_BY_NOTHING : paint.shown_by;
        builder_paint(shape->builder, (cell_box){column, top - 1, column + 1, top}, paint);
    }
}

/*
 * Paints a column between two edges. What is thinner than a cell still gets one, so that no thin
 * floor is lost.
 */
static void paint_span(const cell_outline *shape, int32_t column, crossing top, double bottom,
                       bool thin)
{
    int32_t first = first_cell_from(top.y);
    int32_t end = first_cell_from(bottom);
    int32_t slope_row = 0;
    const role slope = shape->follows_surface ? shape_surface(top, &slope_row) : ROLE_NONE;
    if (slope != ROLE_NONE) {
        paint_column(shape, column, slope_row, slope_row + 1, slope);
        first = slope_row + 1;
    } else if (shape->paint.role == CY_CELL_ONE_WAY) {
        first = cell_at(top.y + 0.5);
        end = first + 1;
    } else if (end <= first && thin) {
        first = cell_at((top.y + bottom) / 2);
        end = first + 1;
    }
    if (first < end) {
        paint_column(shape, column, first, end, shape->paint.role);
    }
}

/* A wall is on the side where the ground is higher. Spikes along a wall are on its open side. */
static int32_t column_beside_line(const cell_outline *shape, int32_t line, int32_t row, bool rises)
{
    const int32_t column = rises ? line : line - 1;
    const bool is_in_wall = shape->paint.mode == PAINT_AROUND_SOLIDS &&
                            (role_traits(shape->paint.role) & TRAIT_HAZARD) != 0 &&
                            (builder_traits_at(shape->builder, column, row) & TRAIT_BLOCK) != 0;
    return is_in_wall == rises ? line - 1 : line;
}

/* The steep segments of a line. */
static void paint_walls(const cell_outline *shape)
{
    const bool rightward = shape->points[shape->count - 1].x >= shape->points[0].x;
    for (int32_t i = 1; i < shape->count; i++) {
        const art_point from = shape->points[rightward ? i - 1 : i];
        const art_point to = shape->points[rightward ? i : i - 1];
        const int32_t line = cell_at((from.x + to.x) / 2 + 0.5);
        const bool is_level_edge = line <= 0 || line >= shape->builder->parts.width;
        if (fabs(to.y - from.y) > fabs(to.x - from.x) * steepest_floor && !is_level_edge) {
            const int32_t top = first_cell_from(fmin(from.y, to.y));
            paint_column(shape, column_beside_line(shape, line, top, to.y < from.y), top,
                         first_cell_from(fmax(from.y, to.y)), shape->paint.role);
        }
    }
}

static void paint_outline(const cell_outline *shape)
{
    enum {
        WORK_PER_COLUMN = 8
    };
    const bool closed = shape->is_closed;
    cell_box cells = builder_cells_in(shape->builder, shape->bounds);
    const bool narrow = first_cell_from(shape->bounds.left) == first_cell_from(shape->bounds.right);
    const double middle = (shape->bounds.left + shape->bounds.right) / 2;
    if (narrow) {
        cells.left = cell_at(middle);
        cells.right = cells.left + 1;
    }
    const bool thin = !closed || shape->bounds.bottom - shape->bounds.top < 1;
    importer *imp = shape->builder->map->imp;
    for (int32_t column = cells.left; column < cells.right; column++) {
        crossings found;
        shape_find_crossings(shape->points, shape->count, closed, narrow ? middle : column + 0.5,
                             &found);
        if (!importer_spend(imp, BUDGET_WORK, shape->count + (found.count + 1) * WORK_PER_COLUMN)) {
            return;
        }
        for (int32_t i = 0; closed && i + 1 < found.count; i += 2) {
            paint_span(shape, column, found.list[i], found.list[i + 1].y, thin);
        }
        for (int32_t i = 0; !closed && i < found.count; i++) {
            if (fabs(found.list[i].gradient) <= steepest_floor) {
                paint_span(shape, column, found.list[i], found.list[i].y + 1, thin);
            }
        }
    }
    if (!closed && shape->paint.role != CY_CELL_ONE_WAY) {
        paint_walls(shape);
    }
}

/* A point on a cell's bottom edge stands on the cell below, and so belongs to the one above. */
static cell_box cell_of_point(const level_builder *builder, art_box area, role kind)
{
    const cell_box cell = cell_in_middle(area);
    const bool is_sunk =
        (role_traits(kind) & TRAIT_ITEM) != 0 &&
        (builder_traits_at(builder, cell.left, cell.top) & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0;
    return (cell_box){cell.left, cell.top - is_sunk, cell.right, cell.bottom - is_sunk};
}

/* A coin's picture moves with it, to vanish when it is taken. A goal's picture stays put. */
static void place_objective(level_builder *builder, map_object *object, art_box area,
                            cell_paint paint)
{
    const bool is_coin = paint.role == CY_CELL_COIN;
    const cell_box cells = is_coin || object->shape == SHAPE_POINT
                               ? cell_of_point(builder, area, paint.role)
                               : cells_filled_by(area);
    const cy_vec shift =
        builder_place_objective(builder, cells, paint, is_coin ? paint.shown_by : SHOWN_BY_GAME);
    if (is_coin) {
        const art_point by = {shift.x * builder->map->cell_size.x,
                              shift.y * builder->map->cell_size.y};
        const art_box from = object->picture.box;
        object->picture.box =
            (art_box){from.left + by.x, from.top + by.y, from.right + by.x, from.bottom + by.y};
    }
}

static void paint_shape(level_builder *builder, const map_object *object, art_box area,
                        cell_paint paint)
{
    importer *imp = builder->map->imp;
    art_point *points = importer_allocate(imp, object->point_count, sizeof *points);
    if (points == NULL) {
        return;
    }
    for (int32_t i = 0; i < object->point_count; i++) {
        points[i] = builder_point_in_cells(builder, object->outline[i]);
    }
    const bool is_flat = area.top == area.bottom || area.left == area.right;
    const bool is_line = object->shape == SHAPE_LINE || is_flat;
    const bool is_slanted = is_line || object->point_count != 4 ||
                            (points[0].x != points[1].x && points[0].y != points[1].y) ||
                            (points[2].x != points[1].x && points[2].y != points[1].y) ||
                            (points[2].x != points[3].x && points[2].y != points[3].y);
    /* A slanting outline gives its own slopes. A box's are resolved later, by its neighbours. */
    paint.role = paint.role == ROLE_SLOPE && is_slanted ? CY_CELL_SOLID : paint.role;
    const cell_outline shape = {builder, points,   object->point_count,        area,
                                paint,   !is_line, paint.role == CY_CELL_SOLID};
    paint_outline(&shape);
}

static paint_mode paint_mode_of(classification found)
{
    if (found.is_explicit) {
        return PAINT_OVER_ALL;
    }
    return (role_traits(found.role) & TRAIT_BLOCK) != 0 ? PAINT_BY_RANK : PAINT_AROUND_SOLIDS;
}

void builder_paint_object(level_builder *builder, const map_layer *layer, map_object *object)
{
    const role kind = object->classification.role;
    const art_box area = builder_box_in_cells(builder, object->bounds);
    if (kind == ROLE_SPAWN) {
        builder_offer_spawn(builder, object->classification, area);
        return;
    }
    if (role_is_entity(kind)) {
        builder_add_entity(builder, &object->classification, area, &object->meta, object);
        return;
    }
    if (area.right < 0 || area.bottom < 0 || area.left > builder->parts.width ||
        area.top > builder->parts.height) {
        builder->outside_count++;
        return;
    }
    const cell_paint paint = {kind, paint_mode_of(object->classification),
                              builder_shown_by(builder, kind,
                                               layer->style.is_left_out ? 0 : object->picture.piece,
                                               object->visible && layer->style.visible)};
    if (role_is_objective(kind)) {
        place_objective(builder, object, area, paint);
    } else if (object->shape == SHAPE_POINT) {
        builder_paint(builder, cell_of_point(builder, area, kind), paint);
    } else {
        paint_shape(builder, object, area, paint);
    }
}
