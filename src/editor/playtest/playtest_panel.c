#include "editor/playtest/playtest_panel.h"

#include "editor/playtest/ground_shading.h"
#include "view/playtest_style.h"

/* Before scaling. */
enum {
    MARGIN = 4,
    PADDING = 5,
    GAP = 10,
    LINE_HEIGHT = FONT_LINE_HEIGHT,
    WIDEST = 900,
    NARROWEST_TEXT = 360,
    NARROWEST_PLOT = 210,
    SAMPLE_WIDTH = 16,
    SAMPLE_HEIGHT = 8,
    BAR_WIDTH = 2,
    SHORTEST_BAR = 2,
    SNAP_PIXELS = 4
};

playtest_panel playtest_panel_layout(SDL_Rect space, int scale)
{
    const int width = int_min(space.w - 2 * MARGIN * scale, WIDEST * scale);
    const int height = (3 * LINE_HEIGHT + 2 * PADDING) * scale;
    playtest_panel panel = {.area = {space.x + (space.w - width) / 2,
                                     space.y + space.h - height - MARGIN * scale, width, height}};
    const SDL_Rect inside = rect_inset(panel.area, (PADDING + 3) * scale, PADDING * scale);
    const int plot_width = int_max(inside.w * 3 / 8, NARROWEST_PLOT * scale);
    panel.text = inside;
    if (inside.w - plot_width >= (NARROWEST_TEXT + GAP) * scale) {
        const int line = LINE_HEIGHT * scale;
        const int left = inside.x + inside.w - plot_width;
        panel.text.w -= plot_width + GAP * scale;
        panel.plot = (SDL_Rect){left, inside.y + scale, plot_width, 2 * line - 2 * scale};
        panel.grades = (SDL_Rect){left, inside.y + 2 * line, plot_width, line};
    }
    return panel;
}

/* Writes at the left of a line, and takes that part off it. */
static void write_text(const debug_draw *dd, SDL_Rect *line, const char *text, SDL_Color colour,
                       bool is_bold)
{
    const text_style style = {{dd->scale, is_bold}, colour, ALIGN_LEFT, false};
    const int taken = font_width(dd->list->font, style.face, text) + GAP * dd->scale;
    if (line->w > 0 && text[0] != '\0') {
        draw_label(dd->list, *line, style, text);
        *line = (SDL_Rect){line->x + taken, line->y, line->w - taken, line->h};
    }
}

static SDL_Rect take_sample(const debug_draw *dd, SDL_Rect *line, int width)
{
    const int unit = dd->scale;
    const SDL_Rect sample = {line->x, line->y + (line->h - SAMPLE_HEIGHT * unit) / 2, width * unit,
                             SAMPLE_HEIGHT * unit};
    line->x += sample.w + MARGIN * unit;
    line->w -= sample.w + MARGIN * unit;
    return sample;
}

static void draw_ground_legend(const debug_draw *dd, SDL_Rect line, const panel_content *content)
{
    const level_playtest *known = &content->known;
    const playtest_report *whole = known->whole.report;
    const bool is_unsure =
        whole != NULL && (!whole->result.has_goal || (whole->result.known_parts & PART_TRAPS) == 0);
    const char *const labels[] = {[SHADE_SAFE] = is_unsure ? "reached" : "safe",
                                  [SHADE_TRAP] = "trap",
                                  [SHADE_UNREACHED] = "unreached"};
    for (ground_shade shade = SHADE_SAFE; shade <= SHADE_UNREACHED; shade++) {
        ground_shading_draw_sample(dd, take_sample(dd, &line, SAMPLE_WIDTH), shade);
        write_text(dd, &line, labels[shade], THEME_DIM, false);
    }
    if (!content->is_editing && whole != NULL && !known->whole.is_stale && whole->result.solved) {
        write_text(dd, &line,
                   whole->result.trap_count > 0 ? "Click a trap or the route"
                                                : "Click the route to play it",
                   THEME_FAINT, false);
    }
}

static void draw_verdict(const debug_draw *dd, SDL_Rect area, const panel_content *content)
{
    const level_playtest *known = &content->known;
    const int height = LINE_HEIGHT * dd->scale;
    SDL_Rect line = {area.x, area.y, area.w, height};
    const summary_line headline =
        content->is_in_trap ? (summary_line){"▲ You are on a trap's ground: no way out was found",
                                             GROUND_TRAP_COLOUR}
                            : level_playtest_headline(known);
    write_text(dd, &line, headline.text, headline.colour, true);
    if (known->is_updating && known->newest.report != NULL) {
        write_text(dd, &line, "Updating…", THEME_YELLOW, false);
    } else if (known->whole.report != NULL && !content->is_in_trap) {
        const summary_line needs = summary_needs(&known->whole.report->summary);
        write_text(dd, &line, needs.text, needs.colour, false);
    }
    const summary_line details = level_playtest_details(known);
    line = (SDL_Rect){area.x, area.y + height, area.w, height};
    write_text(dd, &line, details.text, details.colour, false);
    draw_ground_legend(dd, (SDL_Rect){area.x, area.y + 2 * height, area.w, height}, content);
}

static void draw_grade_legend(const debug_draw *dd, SDL_Rect line)
{
    for (window_grade grade = 0; grade < GRADE_COUNT; grade++) {
        draw_fill(dd->list, take_sample(dd, &line, BAR_WIDTH + 2), window_grade_colour(grade));
        write_text(dd, &line, window_grade_label(grade), THEME_DIM, false);
    }
    draw_label(dd->list, rect_inset(line, -GAP * dd->scale / 2, 0),
               (text_style){{dd->scale, false}, THEME_FAINT, ALIGN_LEFT, false},
               line.w >= 90 * dd->scale ? "ms to press in" : "ms");
}

static uint32_t last_tick(const playtest_report *report)
{
    return SDL_max(report->route.points[report->route.count - 1].tick, 1);
}

static int x_of_tick(SDL_Rect plot, const playtest_report *report, uint32_t tick)
{
    return plot.x + (int)((int64_t)plot.w * tick / (last_tick(report) + 1));
}

/* A narrower window is a taller bar. */
static void draw_bar(const debug_draw *dd, SDL_Rect plot, dated_report shown,
                     const timed_move *move)
{
    const int32_t window = int_min(timed_move_window(move), WINDOW_MAX_TICKS);
    const int shortest = SHORTEST_BAR * dd->scale;
    const int height =
        shortest + (plot.h - shortest) * (WINDOW_MAX_TICKS - window) / WINDOW_MAX_TICKS;
    draw_fill(dd->list,
              (SDL_Rect){x_of_tick(plot, shown.report, move->tick), plot.y + plot.h - height,
                         BAR_WIDTH * dd->scale, height},
              colour_if_stale(window_colour(window), shown.is_stale));
}

static void draw_plot(const debug_draw *dd, SDL_Rect plot, const panel_content *content)
{
    const dated_report whole = content->known.whole;
    draw_fill(dd->list, plot, THEME_SHADE);
    if (whole.report == NULL || !whole.report->result.solved) {
        return;
    }
    const playtest_result *result = &whole.report->result;
    for (size_t i = 1; i < result->section_count; i++) {
        const int x = x_of_tick(plot, whole.report, result->sections[i].first_tick);
        draw_fill(dd->list, (SDL_Rect){x, plot.y, dd->scale, plot.h}, THEME_EDGE);
    }
    for (window_grade grade = GRADE_COUNT; grade-- > 0;) {
        for (size_t i = 0; i < result->move_count; i++) {
            if (window_grade_of(timed_move_window(&result->moves[i])) == grade) {
                draw_bar(dd, plot, whole, &result->moves[i]);
            }
        }
    }
    if (content->pointed != NULL && content->known.newest.report == whole.report) {
        const int x = x_of_tick(plot, whole.report, content->pointed->tick);
        draw_fill(dd->list, (SDL_Rect){x - dd->scale, plot.y, dd->scale, plot.h}, THEME_TEXT);
    }
}

void playtest_panel_draw(const playtest_panel *panel, const debug_draw *dd,
                         const panel_content *content)
{
    const int unit = dd->scale;
    draw_rounded(dd->list, panel->area, unit,
                 content->is_in_trap ? GROUND_TRAP_COLOUR : THEME_EDGE);
    draw_fill(dd->list, rect_inset(panel->area, unit, unit), THEME_PANEL);
    draw_verdict(dd, panel->text, content);
    if (!SDL_RectEmpty(&panel->plot)) {
        draw_plot(dd, panel->plot, content);
        draw_grade_legend(dd, panel->grades);
    }
}

const trace_point *playtest_panel_point_at(const playtest_panel *panel, int scale,
                                           const playtest_report *report, SDL_Point pixel)
{
    const SDL_Rect plot = panel->plot;
    if (!report->result.solved || !SDL_PointInRect(&pixel, &plot)) {
        return NULL;
    }
    uint32_t tick = (uint32_t)((int64_t)(pixel.x - plot.x) * last_tick(report) / plot.w);
    int32_t narrowest = INT32_MAX;
    for (size_t i = 0; i < report->result.move_count; i++) {
        const timed_move *move = &report->result.moves[i];
        if (int_abs(x_of_tick(plot, report, move->tick) - pixel.x) <= SNAP_PIXELS * scale &&
            timed_move_window(move) < narrowest) {
            narrowest = timed_move_window(move);
            tick = move->tick + 1; /* the first that the press has acted on */
        }
    }
    return route_trace_at(&report->route, tick);
}
