#include "editor/playtest/playtest_panel.h"

#include "base/translate.h"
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
    LEGEND_WIDTH = 220,
    NARROWEST_LOW_PLOT = 120, /* which is beside the legend */
    SAMPLE_WIDTH = 16,
    SAMPLE_HEIGHT = 8,
    BAR_WIDTH = 2,
    SHORTEST_BAR = 2,
    SNAP_PIXELS = 4
};

typedef struct verdict_text {
    summary_line headline, remark, details;
    bool remark_is_below; /* as it does not fit beside the headline */
    int height;           /* pixels */
} verdict_text;

static int wrapped_height(const debug_draw *dd, const char *text, int width)
{
    return int_max(font_measure(dd->list->font, (font_face){dd->scale, false}, text, width).y,
                   LINE_HEIGHT * dd->scale);
}

static verdict_text verdict_text_of(const debug_draw *dd, const panel_content *content, int width)
{
    const level_playtest *known = &content->known;
    verdict_text text = {.headline = level_playtest_headline(known),
                         .details = level_playtest_details(known)};
    if (content->is_in_trap) {
        text.headline = summary_line_of(tr("▲ You are on a trap's ground: no way out was found"),
                                        GROUND_TRAP_COLOUR);
    }
    if (known->is_updating && known->newest.report != NULL) {
        text.remark = summary_line_of(tr("Updating…"), THEME_YELLOW);
    } else if (known->whole.report != NULL && !content->is_in_trap) {
        text.remark = summary_needs(&known->whole.report->summary);
    }
    const font *f = dd->list->font;
    const int both = font_width(f, (font_face){dd->scale, true}, text.headline.text) +
                     GAP * dd->scale +
                     font_width(f, (font_face){dd->scale, false}, text.remark.text);
    text.remark_is_below = text.remark.text[0] != '\0' && both > width;
    text.height = LINE_HEIGHT * dd->scale + wrapped_height(dd, text.details.text, width) +
                  (text.remark_is_below ? wrapped_height(dd, text.remark.text, width) : 0);
    return text;
}

int playtest_panel_least_height(int scale)
{
    return (3 * LINE_HEIGHT + 2 * PADDING + MARGIN) * scale;
}

playtest_panel playtest_panel_layout(SDL_Rect space, const debug_draw *dd,
                                     const panel_content *content)
{
    const int scale = dd->scale;
    const int line = LINE_HEIGHT * scale;
    const int inset = (PADDING + 3) * scale;
    const int width = int_min(space.w - 2 * MARGIN * scale, WIDEST * scale) - 2 * inset;
    const int plot_width = int_max(width * 3 / 8, NARROWEST_PLOT * scale);
    const bool is_wide = width - plot_width >= (NARROWEST_TEXT + GAP) * scale;
    const int text_width = is_wide ? width - plot_width - GAP * scale : int_max(width, line);
    const int height = verdict_text_of(dd, content, text_width).height;
    const int left = space.x + (space.w - width) / 2;
    const int last_line = space.y + space.h - (MARGIN + PADDING) * scale - line;
    const int top = last_line - height;
    playtest_panel panel = {
        .area = rect_inset((SDL_Rect){left, top, width, height + line}, -inset, -PADDING * scale),
        .text = {left, top, text_width, height},
        .legend = {left, last_line, text_width, line}};
    if (is_wide) {
        const int plot_left = left + width - plot_width;
        panel.plot = (SDL_Rect){plot_left, top + scale, plot_width, height - 2 * scale};
        panel.grades = (SDL_Rect){plot_left, last_line, plot_width, line};
    } else if (width >= (LEGEND_WIDTH + NARROWEST_LOW_PLOT) * scale) {
        panel.legend.w = LEGEND_WIDTH * scale;
        panel.plot = (SDL_Rect){left + panel.legend.w, last_line + scale, width - panel.legend.w,
                                line - scale};
    }
    return panel;
}

static bool has_room(const debug_draw *dd, SDL_Rect line, const char *text)
{
    return font_width(dd->list->font, (font_face){dd->scale, false}, text) <= line.w;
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
    const char *const labels[] = {[SHADE_SAFE] = is_unsure ? tr_in("ground", "reached")
                                                           : tr_in("ground", "safe"),
                                  [SHADE_TRAP] = tr_in("ground", "trap"),
                                  [SHADE_UNREACHED] = tr_in("ground", "unreached")};
    for (ground_shade shade = SHADE_SAFE; shade <= SHADE_UNREACHED; shade++) {
        ground_shading_draw_sample(dd, take_sample(dd, &line, SAMPLE_WIDTH), shade);
        write_text(dd, &line, labels[shade], THEME_DIM, false);
    }
    if (!content->is_editing && whole != NULL && !known->whole.is_stale && whole->result.solved) {
        const char *advice = tr(whole->result.trap_count > 0 ? "Click a trap or the route"
                                                             : "Click the route to play it");
        write_text(dd, &line, has_room(dd, line, advice) ? advice : "", THEME_FAINT, false);
    }
}

/* Returns its height. */
static int write_paragraph(const debug_draw *dd, SDL_Rect area, const summary_line *text)
{
    return draw_paragraph(dd->list, area.x, area.y, area.w,
                          (text_style){{dd->scale, false}, text->colour, ALIGN_LEFT, false},
                          text->text);
}

static void draw_verdict(const debug_draw *dd, SDL_Rect area, const panel_content *content)
{
    const verdict_text text = verdict_text_of(dd, content, area.w);
    SDL_Rect line = {area.x, area.y, area.w, LINE_HEIGHT * dd->scale};
    write_text(dd, &line, text.headline.text, text.headline.colour, true);
    area.y += line.h;
    if (text.remark_is_below) {
        area.y += write_paragraph(dd, area, &text.remark);
    } else {
        write_text(dd, &line, text.remark.text, text.remark.colour, false);
    }
    write_paragraph(dd, area, &text.details);
}

static void draw_grade_legend(const debug_draw *dd, SDL_Rect line)
{
    for (window_grade grade = 0; grade < GRADE_COUNT; grade++) {
        draw_fill(dd->list, take_sample(dd, &line, BAR_WIDTH + 2), window_grade_colour(grade));
        write_text(dd, &line, window_grade_label(grade), THEME_DIM, false);
    }
    line = rect_inset(line, -GAP * dd->scale / 2, 0);
    const char *unit = tr("ms to press in");
    write_text(dd, &line, has_room(dd, line, unit) ? unit : "ms", THEME_FAINT, false);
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
    draw_ground_legend(dd, panel->legend, content);
    if (!SDL_RectEmpty(&panel->plot)) {
        draw_plot(dd, panel->plot, content);
    }
    if (!SDL_RectEmpty(&panel->grades)) {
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
