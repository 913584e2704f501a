#include "editor/edits/paint.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "editor/edits/grid_area.h"
#include "editor/edits/turn_to_fit.h"

/* What a stroke first puts in its cells. */
static uint8_t first_value(cell_brush brush)
{
    return brush.turns_to_fit && cell_can_turn(brush.cell) ? CELL_TO_FIT : (uint8_t)brush.cell;
}

static void end_stroke(editable_level *e, cell_brush brush, SDL_Rect area)
{
    if (first_value(brush) == CELL_TO_FIT) {
        turn_marks_to_fit(e, brush.cell, area);
    }
}

/* The part of the grid that has these two cells at its corners. */
static SDL_Rect area_round(const editable_level *e, SDL_Point a, SDL_Point b)
{
    return grid_area_between(e, int_min(a.x, b.x), int_min(a.y, b.y),
                             (int64_t)int_max(a.x, b.x) + 1, (int64_t)int_max(a.y, b.y) + 1);
}

static void paint_ramp(editable_level *e, cy_cell slope, SDL_Point from, SDL_Point to)
{
    const int64_t dx = (int64_t)to.x - from.x;
    const int64_t dy = (int64_t)to.y - from.y;
    const int32_t high_side = (dx > 0) == (dy < 0) ? 1 : -1;
    const slope_piece piece =
        slope_piece_of(slope_piece_of(slope).high_side == high_side ? slope : cell_mirrored(slope));
    for (int32_t row = 0; row < e->height; row++) {
        const int64_t step = dy > 0 ? (int64_t)row - from.y : (int64_t)from.y - row;
        const int64_t run = step * piece.width;
        const int64_t left = dx > 0 ? from.x + run : from.x - run - (piece.width - 1);
        if (step >= 0 && step <= llabs(dy) && run <= llabs(dx) && left > -piece.width &&
            left < e->width) {
            slope_piece_paint(e, piece, (int32_t)left, row);
        }
    }
}

/* One coordinate of a line where the other has a value. The line is not level on the other axis. */
static int32_t interpolate(int32_t from, int32_t to, int32_t other_from, int32_t other_to,
                           int32_t other)
{
    const double part = ((double)other - other_from) / ((double)other_to - other_from);
    return (int32_t)floor(from + ((double)to - from) * part + 0.5);
}

void paint_line(editable_level *e, cell_brush brush, SDL_Point from, SDL_Point to)
{
    const SDL_Rect area = area_round(e, from, to);
    if (from.x == to.x || from.y == to.y) {
        paint_rectangle(e, brush, area);
        return;
    }
    if (brush.turns_to_fit && (cell_type_of(brush.cell)->traits & TRAIT_SLOPE) != 0) {
        paint_ramp(e, brush.cell, from, to);
        return;
    }
    const cy_cell value = (cy_cell)first_value(brush);
    if (llabs((int64_t)to.x - from.x) >= llabs((int64_t)to.y - from.y)) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            editable_level_set_cell(e, x, interpolate(from.y, to.y, from.x, to.x, x), value);
        }
    } else {
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            editable_level_set_cell(e, interpolate(from.x, to.x, from.y, to.y, y), y, value);
        }
    }
    end_stroke(e, brush, area);
}

void paint_rectangle(editable_level *e, cell_brush brush, SDL_Rect area)
{
    area = grid_area_cut(e, area);
    grid_area_set(e, area, first_value(brush));
    end_stroke(e, brush, area);
}

/* A fill goes a run of a row at a time, and keeps one cell of each run that it has yet to visit. */
typedef struct flood_fill {
    editable_level *level;
    uint8_t old_value, new_value;
    SDL_Point *pending;
    size_t count, capacity;
    SDL_Point least, most; /* the corners of what is filled */
} flood_fill;

static void add_runs(flood_fill *fill, int32_t first, int32_t last, int32_t row)
{
    if (row < 0 || row >= fill->level->height) {
        return;
    }
    const uint8_t *cells = editable_level_row(fill->level, row);
    for (int32_t column = first; column <= last; column++) {
        if (cells[column] != fill->old_value ||
            (column > first && cells[column - 1] == fill->old_value)) {
            continue;
        }
        if (!ARRAY_RESERVE(fill->pending, fill->capacity, fill->count + 1)) {
            fill->level->problem = EDIT_OUT_OF_MEMORY;
            return;
        }
        fill->pending[fill->count++] = (SDL_Point){column, row};
    }
}

static void fill_run(flood_fill *fill, SDL_Point at)
{
    uint8_t *cells = editable_level_row(fill->level, at.y);
    if (cells[at.x] != fill->old_value) {
        return;
    }
    int32_t first = at.x;
    int32_t last = at.x;
    while (first > 0 && cells[first - 1] == fill->old_value) {
        first--;
    }
    while (last + 1 < fill->level->width && cells[last + 1] == fill->old_value) {
        last++;
    }
    memset(cells + first, fill->new_value, (size_t)(last - first) + 1);
    fill->least = (SDL_Point){int_min(fill->least.x, first), int_min(fill->least.y, at.y)};
    fill->most = (SDL_Point){int_max(fill->most.x, last), int_max(fill->most.y, at.y)};
    add_runs(fill, first, last, at.y - 1);
    add_runs(fill, first, last, at.y + 1);
}

void paint_fill(editable_level *e, cell_brush brush, SDL_Point at)
{
    flood_fill fill = {e, (uint8_t)editable_level_cell(e, at.x, at.y), first_value(brush),
                       .least = at, .most = at};
    if (area_round(e, at, at).w == 0 || fill.old_value == fill.new_value) {
        return;
    }
    fill_run(&fill, at);
    while (fill.count > 0) {
        fill_run(&fill, fill.pending[--fill.count]);
    }
    free(fill.pending);
    end_stroke(e, brush, area_round(e, fill.least, fill.most));
}

void paint_spawn(editable_level *e, SDL_Point at)
{
    const int32_t column = int_clamp(at.x, 0, e->width - 1);
    const int32_t row = int_clamp(at.y, 0, e->height - 1);
    editable_level_set_cell(e, column, row, CY_CELL_EMPTY);
    e->spawn = level_feet_in_cell(column, row);
}
