/* Objects, which lie anywhere and have any shape, as cells. */
#include <math.h>

#include "content/import/builder/level_builder.h"
#include "content/import/shapes.h"

/* An object's outline in cells, and how it is painted. */
typedef struct figure {
    draft *made;
    const art_point *points;
    int32_t count;
    art_box bounds;
    stroke stroke;
    bool follows_surface; /* its slanting top becomes slopes */
} figure;

static const double steepest_floor = 1.5;

static void paint_column(const figure *f, int32_t column, int32_t top, int32_t bottom, role kind)
{
    stroke with = f->stroke;
    with.role = kind;
    draft_paint(f->made, (cell_box){column, top, column + 1, bottom}, with);

    /*
     * A deadly zone that is drawn on the ground kills whoever stands there, and leaves the ground.
     */
    const bool is_zone = with.force == FORCE_MARKS && (role_traits(kind) & TRAIT_HAZARD) != 0;
    if (is_zone && (draft_traits(f->made, column, top) & TRAIT_BLOCK) != 0) {
        with.role = CY_CELL_SPIKE_UP;
        with.shown_by = SHOWN_BY_NOTHING;
        draft_paint(f->made, (cell_box){column, top - 1, column + 1, top}, with);
    }
}

/* Between two edges. What is thinner than a cell still gets one, so that no thin floor is lost. */
static void paint_stretch(const figure *f, int32_t column, crossing top, double bottom, bool thin)
{
    int32_t first = first_cell_from(top.y);
    int32_t end = first_cell_from(bottom);
    int32_t slope_row = 0;
    const role slope = f->follows_surface ? shape_surface(top, &slope_row) : ROLE_NONE;
    if (slope != ROLE_NONE) {
        paint_column(f, column, slope_row, slope_row + 1, slope);
        first = slope_row + 1;
    } else if (f->stroke.role == CY_CELL_ONE_WAY) {
        first = cell_at(top.y + 0.5);
        end = first + 1;
    } else if (end <= first && thin) {
        first = cell_at((top.y + bottom) / 2);
        end = first + 1;
    }
    if (first < end) {
        paint_column(f, column, first, end, f->stroke.role);
    }
}

/* An upright stretch of a line is a wall on the side where the ground is higher. */
static void paint_walls(const figure *f)
{
    const bool rightward = f->points[f->count - 1].x >= f->points[0].x;
    for (int32_t i = 1; i < f->count; i++) {
        const art_point from = f->points[rightward ? i - 1 : i];
        const art_point to = f->points[rightward ? i : i - 1];
        const int32_t line = cell_at((from.x + to.x) / 2 + 0.5);
        const bool is_level_edge = line <= 0 || line >= f->made->parts.width;
        if (fabs(to.y - from.y) > fabs(to.x - from.x) * steepest_floor && !is_level_edge) {
            paint_column(f, to.y < from.y ? line : line - 1, first_cell_from(fmin(from.y, to.y)),
                         first_cell_from(fmax(from.y, to.y)), f->stroke.role);
        }
    }
}

static void paint_figure(const figure *f, bool closed)
{
    enum {
        WORK_A_COLUMN = 8
    };
    cell_box cells = draft_cells_in(f->made, f->bounds);
    const bool narrow = first_cell_from(f->bounds.left) == first_cell_from(f->bounds.right);
    const double middle = (f->bounds.left + f->bounds.right) / 2;
    if (narrow) {
        cells.left = cell_at(middle);
        cells.right = cells.left + 1;
    }
    const bool thin = !closed || f->bounds.bottom - f->bounds.top < 1;
    importer *in = f->made->map->in;
    for (int32_t column = cells.left; column < cells.right; column++) {
        crossings found;
        shape_cross(f->points, f->count, closed, narrow ? middle : column + 0.5, &found);
        if (!importer_spend(in, BUDGET_WORK, f->count + (found.count + 1) * WORK_A_COLUMN)) {
            return;
        }
        for (int32_t i = 0; closed && i + 1 < found.count; i += 2) {
            paint_stretch(f, column, found.list[i], found.list[i + 1].y, thin);
        }
        for (int32_t i = 0; !closed && i < found.count; i++) {
            if (fabs(found.list[i].gradient) <= steepest_floor) {
                paint_stretch(f, column, found.list[i], found.list[i].y + 1, thin);
            }
        }
    }
    if (!closed && f->stroke.role != CY_CELL_ONE_WAY) {
        paint_walls(f);
    }
}

/* A point on a cell's bottom edge stands on the cell below, and so belongs to the one above. */
static cell_box spot_of(const draft *made, art_box area, role kind)
{
    const cell_box cell = cell_in_middle(area);
    const bool is_sunk =
        (role_traits(kind) & TRAIT_ITEM) != 0 && (draft_traits(made, cell.left, cell.top) &
                                                  (TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY)) != 0;
    return (cell_box){cell.left, cell.top - is_sunk, cell.right, cell.bottom - is_sunk};
}

/* A coin's picture moves with it, so as to go when it is taken. A door's stays on its wall. */
static void place_item(draft *made, foreign_object *object, art_box area, stroke with)
{
    const bool is_coin = with.role == CY_CELL_COIN;
    const cell_box cells = is_coin || object->shape == SHAPE_POINT ? spot_of(made, area, with.role)
                                                                   : cells_filled_by(area);
    const cy_vec shift =
        draft_place_item(made, cells, with, is_coin ? with.shown_by : SHOWN_BY_GAME);
    if (is_coin) {
        const art_point by = {shift.x * made->map->cell_size.x, shift.y * made->map->cell_size.y};
        const art_box from = object->picture.box;
        object->picture.box =
            (art_box){from.left + by.x, from.top + by.y, from.right + by.x, from.bottom + by.y};
    }
}

static void paint_shape(draft *made, const foreign_object *object, art_box area, stroke with)
{
    importer *in = made->map->in;
    art_point *points = importer_allocate(in, &in->scratch, object->point_count, sizeof *points);
    if (points == NULL) {
        return;
    }
    for (int32_t i = 0; i < object->point_count; i++) {
        points[i] = draft_point(made, object->outline[i]);
    }
    const bool is_flat = area.top == area.bottom || area.left == area.right;
    const bool is_line = object->shape == SHAPE_LINE || is_flat;
    const bool is_slanted = is_line || object->point_count != 4 ||
                            (points[0].x != points[1].x && points[0].y != points[1].y) ||
                            (points[2].x != points[1].x && points[2].y != points[1].y) ||
                            (points[2].x != points[3].x && points[2].y != points[3].y);
    /* A slanting outline gives its own slopes. A box leaves them to its neighbours. */
    with.role = with.role == ROLE_SLOPE && is_slanted ? CY_CELL_SOLID : with.role;
    const figure f = {made, points, object->point_count, area, with, with.role == CY_CELL_SOLID};
    paint_figure(&f, !is_line);
}

static stroke_force force_of(verdict found)
{
    if (found.exact) {
        return FORCE_EXACT;
    }
    return (role_traits(found.role) & TRAIT_BLOCK) != 0 ? FORCE_RANKED : FORCE_MARKS;
}

void draft_paint_object(draft *made, const foreign_layer *layer, foreign_object *object)
{
    const role kind = object->verdict.role;
    const art_box area = draft_box(made, object->bounds);
    if (kind == ROLE_SPAWN) {
        draft_offer_spawn(made, object->verdict, area);
        return;
    }
    if (role_is_entity(kind)) {
        draft_add_entity(made, kind, area, &object->label, object);
        return;
    }
    if (area.right < 0 || area.bottom < 0 || area.left > made->parts.width ||
        area.top > made->parts.height) {
        made->outside_count++;
        return;
    }
    const stroke with = {
        kind, force_of(object->verdict),
        draft_shown_by(made, kind, object->picture.piece, object->visible && layer->style.visible)};
    if (role_is_item(kind)) {
        place_item(made, object, area, with);
    } else if (object->shape == SHAPE_POINT) {
        draft_paint(made, spot_of(made, area, kind), with);
    } else {
        paint_shape(made, object, area, with);
    }
}
