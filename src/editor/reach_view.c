#include "editor/reach_view.h"

#include <stdio.h>
#include <stdlib.h>

#include "analysis/playtest/marks.h"
#include "view/overlay/debug_draw.h"

enum {
    STATUS_HEIGHT = 24, /* before scaling, as are the next two */
    STATUS_PADDING = 10,
    STATUS_RISE = 40, /* leaves room for the lab's messages */
    HINTS_SHARE = 12  /* the key hints take less than this part of the height */
};

void reach_view_close(reach_view *r)
{
    solver_thread_destroy(r->solver);
    free(r->report.marks);
}

static void cancel_search(reach_view *r)
{
    solver_thread_cancel(r->solver);
    free(r->report.marks);
    r->report = (reach_report){0};
    r->is_started = false;
}

void reach_view_toggle(reach_view *r)
{
    r->shown = !r->shown;
    cancel_search(r);
}

static void start_search(reach_view *r, bool reuses_level)
{
    const session *s = r->with->session;
    const bool started =
        solver_thread_start(&r->solver, reuses_level ? NULL : session_level(s), session_tuning(s));
    r->is_started = true;
    r->level_revision = session_level_revision(s);
    r->tuning_hash = tuning_hash(session_tuning(s));
    r->report.status = started ? REACH_SEARCHING : REACH_GAVE_UP;
    r->report.solved = false;
}

bool reach_view_update(reach_view *r)
{
    const session *s = r->with->session;
    if (!r->shown) {
        return false;
    }
    if (r->level_revision != session_level_revision(s)) {
        cancel_search(r);
    }
    if (!r->is_started || r->tuning_hash != tuning_hash(session_tuning(s))) {
        start_search(r, r->is_started && r->report.status != REACH_GAVE_UP);
        return true;
    }
    return solver_thread_poll(r->solver, &r->report);
}

/* Of the glow above reached ground. */
static const double glow_height = 0.5; /* tiles */
static const int glow_alpha = 110;

typedef enum shade {
    SHADE_NONE,
    SHADE_REACHED,
    SHADE_MISSED
} shade;

typedef struct shading {
    const debug_draw *dd;
    const cy_world *world;
    const uint8_t *marks; /* reach_mark bits for each cell */
    bool is_final;        /* so that ground without a mark has been missed */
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
    const cell_type *above = world_cell_type(s->world, column, row - 1);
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

/* Only reached ground glows, so that it differs from missed ground in more than colour. */
static void draw_flat(const shading *s, shade kind, int32_t row, int32_t from, int32_t until)
{
    const SDL_Rect glow =
        viewport_rect(s->dd->view, (vec2){from, row - glow_height}, (vec2){until, row});
    const int unit = s->dd->scale;
    if (kind == SHADE_REACHED) {
        draw_fill(s->dd->list, glow, colour_with_alpha(SHADING_REACHED, glow_alpha));
    }
    const SDL_Rect edge = {glow.x, glow.y + glow.h - unit, glow.w, 3 * unit};
    draw_fill(s->dd->list, rect_inset(edge, 0, -unit), THEME_SHADE);
    draw_fill(s->dd->list, edge, colour_of(kind));
}

static void draw_slope(const shading *s, shade kind, int32_t column, int32_t row)
{
    const cell_type *type = world_cell_type(s->world, column, row);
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
                draw_flat(s, run, row, start, column);
            }
            run = kind;
            start = column;
        }
        outline_missed_item(s, column, row);
    }
}

static void draw_shading(const shading *s)
{
    const cell_range cells = viewport_world_cells(s->dd->view, s->world, 1);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        draw_row(s, row, cells.left, cells.right);
    }
}

static const char *answer_for(const reach_report *report, bool has_goal)
{
    if (report->solved) {
        return "✓ The goal can be reached";
    }
    if (report->status == REACH_SEARCHING) {
        return "Searching…";
    }
    if (!has_goal) {
        return "The level has no goal";
    }
    return report->status == REACH_DONE ? "No route to the goal was found"
                                        : "The search gave up before it found the goal";
}

static void draw_status(const debug_draw *dd, const reach_report *report, bool has_goal, int bottom)
{
    const bool searching = report->status == REACH_SEARCHING;
    char detail[64] = "";
    if (searching && report->solved) {
        snprintf(detail, sizeof detail, " · searching on…");
    } else if (report->status == REACH_GAVE_UP && report->solved) {
        snprintf(detail, sizeof detail, " · the search gave up on the rest");
    } else if (!searching && report->items_missed > 0) {
        snprintf(detail, sizeof detail, " · coins and checkpoints not reached: %zu",
                 report->items_missed);
    }
    char text[128];
    snprintf(text, sizeof text, "%s%s", answer_for(report, has_goal), detail);

    const SDL_Color unsolved = searching || !has_goal ? THEME_DIM : SHADING_MISSED;
    const text_style style = {
        {dd->scale, true}, report->solved ? SHADING_REACHED : unsolved, ALIGN_CENTRE, false};
    const SDL_Rect whole = dd->view->area;
    const int width = font_width(dd->list->font, style.face, text) + 2 * STATUS_PADDING * dd->scale;
    const SDL_Rect area = {whole.x + (whole.w - width) / 2,
                           SDL_min(bottom, whole.y + whole.h - whole.h / HINTS_SHARE) -
                               (STATUS_RISE + STATUS_HEIGHT) * dd->scale,
                           width, STATUS_HEIGHT * dd->scale};
    draw_rounded(dd->list, area, 2 * dd->scale, THEME_PANEL);
    draw_label(dd->list, area, style, text);
}

void reach_view_draw(const reach_view *r, const viewport *view)
{
    if (!r->is_started || r->level_revision != session_level_revision(r->with->session)) {
        return;
    }
    graphics *g = r->with->graphics;
    const cy_world *world = session_level(r->with->session)->world;
    const debug_draw dd = {g->list, view, graphics_tool_scale(g)};
    if (r->report.marks != NULL) {
        draw_clip(dd.list, view->area);
        draw_shading(&(shading){&dd, world, r->report.marks, r->report.status == REACH_DONE});
        draw_unclip(dd.list);
        graphics_flush(g);
    }
    draw_status(&dd, &r->report, world->goal_count > 0, r->with->status->game_area.h);
    graphics_flush(g);
}
