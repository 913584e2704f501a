#include "editor/playtest/ground_shading.h"

#include "view/playtest_style.h"

enum {
    GLOW_ALPHA = 110,
    STALE_GLOW_ALPHA = 50,
    PATTERN_PIXELS = 8, /* from one stroke or dash to the next, before scaling */
    DASH_PIXELS = 4
};

typedef struct shading {
    const debug_draw *dd;
    const playtest_report *report;
    const cy_world *world; /* the report's, which an edit may have replaced since */
    bool is_stale, has_glow;
} shading;

static bool knows(const shading *s, playtest_part part)
{
    return (s->report->result.known_parts & part) != 0;
}

/* Whether the top of a cell is something to stand on. */
static bool is_surface(const shading *s, int32_t column, int32_t row)
{
    const uint32_t traits = world_traits_at(s->world, column, row);
    if ((traits & (TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_LADDER)) == 0) {
        return false;
    }
    const uint32_t covers = TRAIT_SOLID | TRAIT_HAZARD | (traits & TRAIT_LADDER);
    const cell_type *above = world_cell_type(s->world, column, row - 1);
    const bool launches = above->direction.y < 0;
    return (above->traits & covers) == 0 && !launches;
}

static ground_shade shade_of(const shading *s, int32_t column, int32_t row)
{
    if (!is_surface(s, column, row)) {
        return SHADE_NONE;
    }
    const uint8_t marks = report_marks_at(s->report, column, row);
    if ((marks & (REACH_TRAP | REACH_STOOD)) != 0) {
        return (marks & REACH_TRAP) != 0 ? SHADE_TRAP : SHADE_SAFE;
    }
    /* Nobody is meant to stand on these two. */
    const bool is_under_goal = world_cell(s->world, column, row - 1) == CY_CELL_GOAL;
    const bool is_roof = row == 0 && (world_traits_at(s->world, column, row) & TRAIT_SOLID) != 0;
    return knows(s, PART_REACH) && !is_under_goal && !is_roof ? SHADE_UNREACHED : SHADE_NONE;
}

static SDL_Color colour_of(const shading *s, ground_shade kind)
{
    const SDL_Color colours[] = {[SHADE_SAFE] = GROUND_SAFE_COLOUR,
                                 [SHADE_TRAP] = GROUND_TRAP_COLOUR,
                                 [SHADE_UNREACHED] = GROUND_UNREACHED_COLOUR};
    return colour_if_stale(colours[kind], s->is_stale);
}

/* The first multiple of the pattern's period, so that it stays put as the camera moves. */
static int pattern_start(const shading *s, int left)
{
    const int period = PATTERN_PIXELS * s->dd->scale;
    const int origin = viewport_pixel(s->dd->view, (vec2){0, 0}).x;
    return left - ((left - origin) % period + period) % period;
}

static void draw_hatching(const shading *s, SDL_Rect band, SDL_Color colour)
{
    const int unit = s->dd->scale;
    const int right = band.x + band.w - 1;
    const int bottom = band.y + band.h - 1;
    for (int x = pattern_start(s, band.x - band.h); x < right; x += PATTERN_PIXELS * unit) {
        const int from = int_max(x, band.x + unit);
        const int to = int_min(x + band.h - 1, right - unit);
        if (from < to) {
            draw_line(s->dd->list, (SDL_Point){from, bottom - (from - x)},
                      (SDL_Point){to, bottom - (to - x)}, 2 * unit, colour);
        }
    }
}

static void draw_dashes(const shading *s, SDL_Rect edge, SDL_Color colour)
{
    const int unit = s->dd->scale;
    for (int x = pattern_start(s, edge.x); x < edge.x + edge.w; x += PATTERN_PIXELS * unit) {
        SDL_Rect dash;
        if (SDL_IntersectRect(&(SDL_Rect){x, edge.y, DASH_PIXELS * unit, edge.h}, &edge, &dash)) {
            draw_fill(s->dd->list, dash, colour);
        }
    }
}

/* The band stands on the ground. */
static void draw_flat(const shading *s, ground_shade kind, SDL_Rect band)
{
    const int unit = s->dd->scale;
    const SDL_Color colour = colour_of(s, kind);
    const int alpha = s->is_stale ? STALE_GLOW_ALPHA : GLOW_ALPHA;
    if (kind == SHADE_SAFE && s->has_glow) {
        draw_fill(s->dd->list, band, colour_with_alpha(colour, alpha));
    } else if (kind == SHADE_TRAP) {
        const int height = int_max(band.h, PATTERN_PIXELS * unit); /* it must show from afar */
        band = (SDL_Rect){band.x, band.y + band.h - height, band.w, height};
        draw_fill(s->dd->list, band, colour_with_alpha(THEME_SHADE, alpha));
        draw_hatching(s, band, colour);
    }
    const SDL_Rect edge = {band.x, band.y + band.h - unit, band.w, 3 * unit};
    draw_fill(s->dd->list, rect_inset(edge, 0, -unit), THEME_SHADE);
    if (kind == SHADE_UNREACHED) {
        draw_dashes(s, edge, colour);
    } else {
        draw_fill(s->dd->list, edge, colour);
    }
}

static void draw_slope(const shading *s, ground_shade kind, int32_t column, int32_t row)
{
    const cell_type *type = world_cell_type(s->world, column, row);
    const vec2 from = {column, row + 1 - fixed_to_double(type->left_height)};
    const vec2 to = {column + 1, row + 1 - fixed_to_double(type->right_height)};
    const debug_draw edge = {s->dd->list, s->dd->view, 5 * s->dd->scale};
    const debug_draw line = {s->dd->list, s->dd->view, 3 * s->dd->scale};
    const SDL_Color colour = colour_of(s, kind);
    debug_draw_line(&edge, from, to, THEME_SHADE);
    if (kind == SHADE_UNREACHED) {
        debug_draw_line(&line, from, vec2_lerp(from, to, 0.25), colour);
        debug_draw_line(&line, vec2_lerp(from, to, 0.5), vec2_lerp(from, to, 0.75), colour);
    } else {
        debug_draw_line(&line, from, to, colour);
    }
    if (kind == SHADE_TRAP) {
        const vec2 middle = vec2_lerp(from, to, 0.5);
        debug_draw_line(&line, middle, (vec2){middle.x, middle.y - SHADING_HEIGHT}, colour);
    }
}

static void outline_missed_item(const shading *s, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(s->world, column, row);
    const bool is_item = cell == CY_CELL_COIN || (cell == CY_CELL_CHECKPOINT &&
                                                  world_cell(s->world, column, row + 1) != cell);
    if (is_item && knows(s, PART_REACH) &&
        (report_marks_at(s->report, column, row) & REACH_TOUCHED) == 0) {
        const debug_draw thick = {s->dd->list, s->dd->view, 2 * s->dd->scale};
        debug_draw_edged_box(&thick, box_of_cell(column, row), colour_of(s, SHADE_UNREACHED));
    }
}

static void draw_row(const shading *s, int32_t row, int32_t from, int32_t until)
{
    ground_shade run = SHADE_NONE;
    int32_t start = from;
    for (int32_t column = from; column <= until; column++) {
        ground_shade kind = column < until ? shade_of(s, column, row) : SHADE_NONE;
        if (kind != SHADE_NONE && (world_traits_at(s->world, column, row) & TRAIT_SLOPE) != 0) {
            draw_slope(s, kind, column, row);
            kind = SHADE_NONE;
        }
        if (kind != run) {
            if (run != SHADE_NONE) {
                const vec2 top_left = {start, row - SHADING_HEIGHT};
                draw_flat(s, run, viewport_rect(s->dd->view, top_left, (vec2){column, row}));
            }
            run = kind;
            start = column;
        }
        outline_missed_item(s, column, row);
    }
}

void ground_shading_draw(const debug_draw *dd, dated_report whole, bool has_glow)
{
    if (whole.report == NULL || whole.report->result.marks == NULL) {
        return;
    }
    const shading s = {dd, whole.report, shared_world_get(whole.report->world), whole.is_stale,
                       has_glow};
    const cell_range cells = viewport_world_cells(dd->view, s.world, 1);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        draw_row(&s, row, cells.left, cells.right);
    }
}

void ground_shading_draw_sample(const debug_draw *dd, SDL_Rect area, ground_shade shade)
{
    const viewport fixed = {.area = area, .scale = 1};
    draw_flat(&(shading){.dd = &(debug_draw){dd->list, &fixed, dd->scale}}, shade, area);
}
