#include "view/schematic/schematic.h"

#include <math.h>

#include "analysis/playtest/marks.h"
#include "ui/paint.h"

enum {
    MAX_MERGED_CELLS = 8, /* read along each axis for one pixel */
    SLOPE_STRIPS = 4
};

static const double ledge_thickness = 0.3; /* tiles */

typedef struct drawing {
    const schematic *map;
    const viewport *view;
    schematic_fill *fill;
    void *target;
} drawing;

static void emit(const drawing *d, SDL_Rect area, schematic_colour colour)
{
    if (d->map->palette[colour].a > 0 && SDL_IntersectRect(&area, &d->view->area, &area)) {
        d->fill(d->target, area, d->map->palette[colour]);
    }
}

/* A point in a cell, from 0 to 1 on each axis, and the size of a pixel in the same unit. */
typedef struct cell_point {
    double x, y, pixel;
} cell_point;

/* Two spikes, whose base is the side of the cell that they point away from. */
static bool is_on_spikes(cy_vec direction, cell_point at)
{
    const double across = direction.x == 0 ? at.x : at.y;
    const double along = direction.x == 0 ? at.y : at.x;
    const double height = direction.x + direction.y < 0 ? 1 - along : along;
    return height < 0.6 - 2.4 * fabs(fmod(across, 0.5) - 0.25);
}

static bool is_on_symbol(cy_cell cell, cell_point at)
{
    const bool is_tiny = at.pixel > 0.3; /* too few pixels for a fine shape, so it fills the cell */
    switch (cell_art_of(cell)->symbol) {
    case SYMBOL_THIN_TOP:
        return at.y < fmax(0.4, at.pixel);
    case SYMBOL_BRICK:
        return at.x < 0.9;
    case SYMBOL_MASONRY:
        return is_tiny || (fmod(at.y, 0.5) < 0.4 && fmod(at.x + (at.y < 0.5 ? 0 : 0.5), 1) < 0.88);
    case SYMBOL_RUNGS:
        return is_tiny || fabs(at.x - 0.5) > 0.3 || fmod(at.y, 0.5) < 0.2;
    case SYMBOL_SPIKES:
        return is_tiny || is_on_spikes(cell_type_of(cell)->direction, at);
    case SYMBOL_DIAMOND:
        return is_tiny || fabs(at.x - 0.5) + fabs(at.y - 0.5) < 0.55;
    case SYMBOL_LOWER_HALF:
        return at.y >= 0.5;
    case SYMBOL_DISC:
        return is_tiny || hypot(at.x - 0.5, at.y - 0.5) < 0.32;
    case SYMBOL_POLE:
        return is_tiny || fabs(at.x - 0.5) < 0.12;
    case SYMBOL_CHEQUERS:
        return (at.x < 0.5) == (at.y < 0.5);
    case SYMBOL_SQUARE:
        break;
    }
    return cell != CY_CELL_EMPTY;
}

/* The colour of a cell's symbol at a point, given the cell's reach_mark bits. */
static schematic_colour colour_in_cell(cy_cell cell, uint8_t marks, cell_point at)
{
    const cell_type *type = cell_type_of(cell);
    const cell_art *art = cell_art_of(cell);
    const bool shows_reach = (marks & REACH_PASSED) != 0 && art->symbol != SYMBOL_CHEQUERS;
    const schematic_colour air = shows_reach ? SCHEMATIC_REACHED : SCHEMATIC_AIR;
    if ((type->traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0) {
        const double left = fixed_to_double(type->left_height);
        const double height = left + (fixed_to_double(type->right_height) - left) * at.x;
        const double depth = at.y - (1 - height);
        if (depth < 0) {
            return air;
        }
        const bool is_surface = depth < fmax(0.2, at.pixel);
        if ((marks & REACH_TRAP) != 0 && (is_surface || fmod(at.x + at.y, 0.5) < 0.2)) {
            return SCHEMATIC_TRAP;
        }
        if ((marks & REACH_STOOD) != 0 && is_surface) {
            return SCHEMATIC_STOOD;
        }
    }
    return is_on_symbol(cell, at) ? art->colour : air;
}

static uint8_t marks_at(const schematic *map, int32_t column, int32_t row)
{
    const cy_world *world = map->world;
    const bool inside = column >= 0 && column < world->width && row >= 0 && row < world->height;
    return inside && map->marks != NULL ? map->marks[(ptrdiff_t)row * world->width + column] : 0;
}

/* Items and hazards beat ground, and otherwise the higher cy_cell wins. */
static int importance(cy_cell cell)
{
    const bool stands_out = (cell_type_of(cell)->traits & (TRAIT_ITEM | TRAIT_HAZARD)) != 0;
    return (int)cell + (stands_out ? CELL_KIND_COUNT : 0);
}

/* Of the cells under one pixel it shows the most important. */
static schematic_colour merged_symbol_colour(const schematic *map, vec2 corner, double pixel)
{
    const int32_t span = int_min((int32_t)ceil(pixel), MAX_MERGED_CELLS);
    cy_cell highest = CY_CELL_EMPTY;
    uint8_t marks = 0;
    for (int32_t i = 0; i < span * span; i++) {
        const int32_t column = (int32_t)floor(corner.x) + i % span;
        const int32_t row = (int32_t)floor(corner.y) + i / span;
        const cy_cell cell = world_cell(map->world, column, row);
        highest = importance(cell) > importance(highest) ? cell : highest;
        marks |= marks_at(map, column, row);
    }
    if ((marks & REACH_TRAP) != 0) {
        return SCHEMATIC_TRAP;
    }
    return (marks & REACH_STOOD) != 0 ? SCHEMATIC_STOOD
                                      : colour_in_cell(highest, marks, (cell_point){0.75, 0.75, 1});
}

static schematic_colour symbol_colour(const drawing *d, int x, int y)
{
    const double pixel = 1 / d->view->scale;
    const vec2 corner = viewport_to_level(d->view, x, y);
    if (pixel > 1) {
        return merged_symbol_colour(d->map, corner, pixel);
    }
    const vec2 at = {corner.x + pixel / 2, corner.y + pixel / 2};
    const int32_t column = (int32_t)floor(at.x);
    const int32_t row = (int32_t)floor(at.y);
    return colour_in_cell(world_cell(d->map->world, column, row), marks_at(d->map, column, row),
                          (cell_point){at.x - column, at.y - row, pixel});
}

static bool is_ground(const cy_world *world, int32_t column, int32_t row)
{
    return (world_traits_at(world, column, row) & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0;
}

/* Whether a cell is ground, and the one that is shown above it is not. */
static bool is_surface(const drawing *d, int32_t column, int32_t row)
{
    const int32_t above = row - int_max((int32_t)(1 / d->view->scale), 1);
    return above >= 0 && is_ground(d->map->world, column, row) &&
           !is_ground(d->map->world, column, above);
}

/* False, with nothing drawn, unless the cell is a slope or a one-way ledge. */
static bool draw_solid_part(const drawing *d, cy_cell cell, int32_t column, int32_t row)
{
    const cell_type *type = cell_type_of(cell);
    const schematic_colour colour = cell_art_of(cell)->colour;
    if ((type->traits & TRAIT_ONE_WAY) != 0) {
        emit(d,
             viewport_rect(d->view, (vec2){column, row}, (vec2){column + 1, row + ledge_thickness}),
             colour);
    }
    for (int i = 0; (type->traits & TRAIT_SLOPE) != 0 && i < SLOPE_STRIPS; i++) {
        const double rise = fixed_to_double(type->right_height - type->left_height);
        const double height = fixed_to_double(type->left_height) + rise * (i + 0.5) / SLOPE_STRIPS;
        const vec2 top_left = {column + (double)i / SLOPE_STRIPS, row + 1 - height};
        emit(d, viewport_rect(d->view, top_left, (vec2){top_left.x + 1.0 / SLOPE_STRIPS, row + 1}),
             colour);
    }
    return (type->traits & (TRAIT_ONE_WAY | TRAIT_SLOPE)) != 0;
}

/* Pixels that have one colour. */
typedef struct block {
    SDL_Point end; /* just past its right and bottom edges */
    schematic_colour colour;
} block;

static cy_cell shown_cell(const schematic *map, int32_t column, int32_t row)
{
    const cy_cell cell = map->extended != NULL ? autotile_cell(map->extended, column, row)
                                               : world_cell(map->world, column, row);
    return map->state != NULL && cell_type_of(cell)->can_vanish
               ? cy_state_cell(map->state, map->world, column, row)
               : cell;
}

/* The block whose top-left pixel is given: the rest of a cell, or that pixel alone. */
static block block_at(const drawing *d, int x, int y)
{
    const schematic *map = d->map;
    if (map->detail == DETAIL_SYMBOLS) {
        return (block){{x + 1, y + 1}, symbol_colour(d, x, y)};
    }
    const vec2 centre = viewport_to_level(d->view, x + 0.5, y + 0.5);
    const int32_t column = (int32_t)floor(centre.x);
    const int32_t row = (int32_t)floor(centre.y);
    const SDL_Point end = viewport_pixel(d->view, (vec2){column + 1, row + 1});
    const cy_cell cell = shown_cell(map, column, row);
    block found = {{SDL_max(end.x, x + 1), SDL_max(end.y, y + 1)}, cell_art_of(cell)->colour};
    if (map->detail == DETAIL_COLLISION && draw_solid_part(d, cell, column, row)) {
        found.colour = SCHEMATIC_AIR;
    } else if (map->palette[SCHEMATIC_SURFACE].a > 0 && is_surface(d, column, row)) {
        found.colour = SCHEMATIC_SURFACE;
    }
    return found;
}

/* Draws one row of blocks, joining neighbours of one colour. Returns the y of the next row. */
static int draw_row(const drawing *d, int y)
{
    const SDL_Rect area = d->view->area;
    int start = area.x;
    block run = block_at(d, start, y);
    while (run.end.x < area.x + area.w) {
        const block next = block_at(d, run.end.x, y);
        if (next.colour != run.colour) {
            emit(d, (SDL_Rect){start, y, run.end.x - start, run.end.y - y}, run.colour);
            start = run.end.x;
        }
        run = next;
    }
    emit(d, (SDL_Rect){start, y, run.end.x - start, run.end.y - y}, run.colour);
    return run.end.y;
}

void schematic_draw(const schematic *map, const viewport *view, schematic_fill *fill, void *target)
{
    const drawing d = {map, view, fill, target};
    for (int y = view->area.y; y < view->area.y + view->area.h;) {
        y = draw_row(&d, y);
    }
}

static void fill_list(void *list, SDL_Rect area, SDL_Color colour)
{
    draw_fill(list, area, colour);
}

void schematic_draw_on_list(const schematic *map, const viewport *view, draw_list *list)
{
    schematic_draw(map, view, fill_list, list);
}

static void fill_surface(void *picture, SDL_Rect area, SDL_Color colour)
{
    surface_fill(picture, area, colour);
}

void schematic_draw_on_surface(const schematic *map, const viewport *view, SDL_Surface *picture)
{
    schematic_draw(map, view, fill_surface, picture);
}
