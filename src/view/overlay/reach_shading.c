#include "view/overlay/reach_shading.h"

#include "analysis/playtest/marks.h"

enum {
    GLOW_ALPHA = 110,
    GLOW_HEIGHT = CY_ONE / 2
};

typedef enum shade {
    SHADE_NONE,
    SHADE_REACHED,
    SHADE_MISSED
} shade;

typedef struct shading {
    const debug_draw *dd;
    const cy_world *world;
    const uint8_t *marks;
    bool is_final;
} shading;

static bool has_mark(const shading *s, int32_t column, int32_t row, reach_mark what)
{
    return (s->marks[(ptrdiff_t)row * s->world->width + column] & what) != 0;
}

/* Whether the top of a cell is something to stand on. */
static bool is_surface(const shading *s, int32_t column, int32_t row)
{
    const uint32_t traits = world_traits_at(s->world, column, row);
    if ((traits & (TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_LADDER)) == 0) {
        return false;
    }
    const uint32_t covers = TRAIT_SOLID | TRAIT_HAZARD | (traits & TRAIT_LADDER);
    const cell_type *above = cell_type_of(world_cell(s->world, column, row - 1));
    const bool launches = above->direction.y < 0;
    return (above->traits & covers) == 0 && !launches;
}

static shade shade_of(const shading *s, int32_t column, int32_t row)
{
    if (!is_surface(s, column, row)) {
        return SHADE_NONE;
    }
    if (has_mark(s, column, row, REACH_STOOD)) {
        return SHADE_REACHED;
    }
    return s->is_final ? SHADE_MISSED : SHADE_NONE;
}

static SDL_Color colour_of(shade kind)
{
    return kind == SHADE_REACHED ? SHADING_REACHED : SHADING_MISSED;
}

/* Reached ground glows and missed ground has only a line, so that they differ in more than colour.
 */
static void draw_flat(const shading *s, shade kind, box top)
{
    const SDL_Point from =
        debug_draw_point(s->dd, vec2_of((cy_vec){top.left, top.top - GLOW_HEIGHT}));
    const SDL_Point to = debug_draw_point(s->dd, vec2_of((cy_vec){top.right, top.top}));
    const int line = 2 * s->dd->scale;
    if (kind == SHADE_REACHED) {
        draw_fill(s->dd->list, (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y},
                  colour_with_alpha(colour_of(kind), GLOW_ALPHA));
    }
    const SDL_Rect edge = {from.x, to.y - line / 2, to.x - from.x, line + line / 2};
    draw_fill(s->dd->list, rect_inset(edge, 0, -s->dd->scale), THEME_SHADE);
    draw_fill(s->dd->list, edge, colour_of(kind));
}

static void draw_slope(const shading *s, shade kind, int32_t column, int32_t row)
{
    const cell_type *type = cell_type_of(world_cell(s->world, column, row));
    const vec2 from = {column, row + 1 - fixed_to_double(type->left_height)};
    const vec2 to = {column + 1, row + 1 - fixed_to_double(type->right_height)};
    debug_draw_line(&(debug_draw){s->dd->list, s->dd->view, 5 * s->dd->scale}, from, to,
                    THEME_SHADE);
    debug_draw_line(&(debug_draw){s->dd->list, s->dd->view, 3 * s->dd->scale}, from, to,
                    colour_of(kind));
}

static void outline_missed_item(const shading *s, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(s->world, column, row);
    const bool is_item = cell == CY_CELL_COIN || (cell == CY_CELL_CHECKPOINT &&
                                                  world_cell(s->world, column, row + 1) != cell);
    if (is_item && s->is_final && !has_mark(s, column, row, REACH_TOUCHED)) {
        const debug_draw thick = {s->dd->list, s->dd->view, 2 * s->dd->scale};
        debug_draw_box(&thick, box_of_cell(column, row), SHADING_MISSED);
    }
}

static void draw_row(const shading *s, int32_t row, int32_t from, int32_t until)
{
    shade run = SHADE_NONE;
    int32_t start = from;
    for (int32_t column = from; column <= until; column++) {
        shade kind = column < until ? shade_of(s, column, row) : SHADE_NONE;
        if (kind != SHADE_NONE && (world_traits_at(s->world, column, row) & TRAIT_SLOPE) != 0) {
            draw_slope(s, kind, column, row);
            kind = SHADE_NONE;
        }
        if (kind != run) {
            if (run != SHADE_NONE) {
                draw_flat(s, run, box_union(box_of_cell(start, row), box_of_cell(column - 1, row)));
            }
            run = kind;
            start = column;
        }
        outline_missed_item(s, column, row);
    }
}

void reach_shading_draw(const debug_draw *dd, const cy_world *world, const uint8_t *marks,
                        bool is_final)
{
    const shading s = {dd, world, marks, is_final};
    const cell_range cells = viewport_world_cells(dd->view, world, 1);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        draw_row(&s, row, cells.left, cells.right);
    }
}
