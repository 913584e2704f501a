#include "lab/stats_bar.h"

#include <math.h>

#include "lab/panel.h"
#include "ui/plot.h"
#include "view/overlay/marks.h"

/* Before scaling. */
enum {
    TITLE_HEIGHT = 17,
    TALLEST_LINE = 20,
    FIGURES_WIDTH = 186, /* without the units */
    ASSISTS_WIDTH = 122,
    COLUMN_WIDTH = 38,
    UNIT_GAP = 4,
    GAP = 12,
    NARROWEST_PLOT = 90
};

/* The panel's sliders show most of the others. */
static const metric listed[] = {
    METRIC_JUMP_HEIGHT, METRIC_HOP_HEIGHT,         METRIC_AIR_TIME,         METRIC_JUMP_DISTANCE,
    METRIC_LONGEST_GAP, METRIC_GAP_WITHOUT_COYOTE, METRIC_STOPPING_DISTANCE};

/* There is room for one more only in place of another: the stop, which the speed plot shows too. */
static metric metric_at(size_t index, const tuning_slots *slots)
{
    const bool run_jumps_higher =
        slots->in_use.rule[TUNE_JUMP_RUN_BONUS] > 0 || slots->other.rule[TUNE_JUMP_RUN_BONUS] > 0;
    if (!run_jumps_higher || index == 0) {
        return listed[index];
    }
    return index == 1 ? METRIC_RUNNING_JUMP_HEIGHT : listed[index - 1];
}

static int line_height(const widgets *w, SDL_Rect area)
{
    return SDL_min(TALLEST_LINE, (area.h / w->scale - TITLE_HEIGHT) / (int)SDL_arraysize(listed));
}

static number_text figure_text(double value)
{
    const int decimals = (value < 100) + (value < 1000);
    return isnan(value) ? (number_text){"–"} : number_with_decimals(value, decimals);
}

static int unit_width(const widgets *w, units shown)
{
    int widest = 0;
    for (size_t i = 0; i < SDL_arraysize(listed); i++) {
        const char *name = tr(units_name(shown, metric_describe(listed[i])->unit));
        widest = SDL_max(widest, font_width(w->list->font, (font_face){.scale = 1}, name));
    }
    return UNIT_GAP + widest;
}

static void figures_pass(widgets *w, SDL_Rect area, tuning_slots *slots, units shown)
{
    const int height = line_height(w, area);
    SDL_Rect line = cut_top(w, &area, TITLE_HEIGHT);
    cut_right(w, &line, unit_width(w, shown));
    for (int s = SLOT_COUNT - 1; s >= 0; s--) {
        draw_label(w->list, cut_right(w, &line, COLUMN_WIDTH),
                   widgets_bold(w, slot_colour(s), ALIGN_RIGHT), slot_letter(s));
    }
    draw_label(w->list, line, widgets_bold(w, THEME_TEXT, ALIGN_LEFT), tr("Measured"));

    for (size_t i = 0; i < SDL_arraysize(listed); i++) {
        const metric which = metric_at(i, slots);
        const metric_info *info = metric_describe(which);
        line = cut_top(w, &area, height);
        w->hint = widget_hovered(w, line) ? tr(info->help) : w->hint;
        SDL_Rect unit = cut_right(w, &line, unit_width(w, shown));
        cut_left(w, &unit, UNIT_GAP);
        const double factor = units_factor(shown, info->unit);
        draw_label(w->list, unit, widgets_style(w, THEME_FAINT, ALIGN_LEFT),
                   tr(units_name(shown, info->unit)));
        for (int s = SLOT_COUNT - 1; s >= 0; s--) {
            draw_label(w->list, cut_right(w, &line, COLUMN_WIDTH),
                       widgets_style(w, s == slots->active ? THEME_TEXT : THEME_DIM, ALIGN_RIGHT),
                       figure_text(slots_measure(slots, s)->metrics[which] * factor).text);
        }
        draw_label(w->list, line, widgets_style(w, THEME_DIM, ALIGN_LEFT), tr(info->label));
    }
}

static void assists_pass(widgets *w, SDL_Rect area, assist_summary assists)
{
    const struct {
        const char *label;
        cy_event_kind kind;
        int32_t saved, missed;
    } lines[] = {
        {tr_in("assists", "Coyote"), CY_EVENT_COYOTE, assists.coyote, assists.coyote_missed},
        {tr_in("assists", "Buffer"), CY_EVENT_BUFFERED, assists.buffer, assists.buffer_missed},
        {tr_in("assists", "Nudge"), CY_EVENT_NUDGE, assists.nudge, -1}};
    if (widget_hovered(w, area)) {
        w->hint = tr(
            "Moves that each assist saved in this run, and presses that just missed its window.");
    }
    const int height = line_height(w, area);
    draw_label(w->list, cut_top(w, &area, TITLE_HEIGHT), widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               tr_in("assists", "Assists"));
    SDL_Rect line = cut_top(w, &area, height);
    const text_style faint = widgets_style(w, THEME_FAINT, ALIGN_RIGHT);
    draw_label(w->list, cut_right(w, &line, COLUMN_WIDTH + 6), faint, tr_in("assists", "missed"));
    draw_label(w->list, line, faint, tr_in("assists", "saved"));
    for (size_t i = 0; i < SDL_arraysize(lines); i++) {
        line = cut_top(w, &area, height);
        draw_label(w->list, cut_right(w, &line, COLUMN_WIDTH + 6),
                   lines[i].missed > 0 ? widgets_style(w, THEME_RED, ALIGN_RIGHT) : faint,
                   lines[i].missed >= 0 ? number_of_double(lines[i].missed).text : "");
        draw_label(w->list, line,
                   lines[i].saved > 0 ? widgets_style(w, THEME_TEXT, ALIGN_RIGHT) : faint,
                   number_of_double(lines[i].saved).text);
        draw_label(w->list, line, widgets_style(w, marks_colour(lines[i].kind), ALIGN_LEFT),
                   lines[i].label);
    }
}

static plot_series series_of(const curve *c, int32_t first_tick, const tuning_slots *slots,
                             int index)
{
    const bool thin = index != slots->active;
    return (plot_series){c->values,  c->count,
                         first_tick, colour_with_alpha(slot_colour(index), thin ? 190 : 255),
                         thin,       false};
}

static void title_plot(widgets *w, SDL_Rect *area, const char *title, const char *unit,
                       const char *hint)
{
    w->hint = widget_hovered(w, *area) ? hint : w->hint;
    const SDL_Rect line = cut_top(w, area, TITLE_HEIGHT);
    draw_label(w->list, line, widgets_bold(w, THEME_TEXT, ALIGN_LEFT), title);
    draw_label(w->list, line, widgets_style(w, THEME_FAINT, ALIGN_RIGHT), unit);
    cut_top(w, area, 5);
}

static plot_units plot_units_of(units shown, tuning_unit unit)
{
    return (plot_units){units_factor(shown, UNIT_SECONDS), units_factor(shown, unit),
                        tr(units_name(shown, UNIT_SECONDS))};
}

static void heights_pass(widgets *w, SDL_Rect area, tuning_slots *slots, units shown)
{
    title_plot(
        w, &area, tr("Height"), tr(units_name(shown, UNIT_TILES)),
        tr("The full jump and the shortest hop against time. The thin lines are the other slot."));
    const measurements *other = slots_measure(slots, !slots->active);
    const measurements *own = slots_measure(slots, slots->active);
    const plot_series series[] = {series_of(&other->hop, 0, slots, !slots->active),
                                  series_of(&other->jump, 0, slots, !slots->active),
                                  series_of(&own->hop, 0, slots, slots->active),
                                  series_of(&own->jump, 0, slots, slots->active)};
    widget_plot(w, area, series, (int)SDL_arraysize(series), plot_units_of(shown, UNIT_TILES));
}

static void speeds_pass(widgets *w, SDL_Rect area, tuning_slots *slots, units shown)
{
    title_plot(
        w, &area, tr("Speed"), tr(units_name(shown, UNIT_SPEED)),
        tr("A run from rest to top speed, and the stop after letting go. The thin line is the "
           "other slot."));
    /* Both let go at the same tick, a little after the slower one is at its top speed. */
    const int32_t slower =
        int_max(slots_measure(slots, 0)->start.count, slots_measure(slots, 1)->start.count);
    const int32_t release = slower + CY_TICK_RATE / 10;
    plot_series series[2 * SLOT_COUNT];
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        const int index = i == 0 ? !slots->active : slots->active;
        const measurements *f = slots_measure(slots, index);
        series[2 * i] = series_of(&f->start, 0, slots, index);
        series[2 * i + 1] = series_of(&f->finish, release, slots, index);
        series[2 * i + 1].joined = true;
    }
    widget_plot(w, area, series, (int)SDL_arraysize(series), plot_units_of(shown, UNIT_SPEED));
}

void stats_bar_pass(widgets *w, SDL_Rect area, tuning_slots *slots, assist_summary assists,
                    units shown)
{
    figures_pass(w, cut_left(w, &area, FIGURES_WIDTH + unit_width(w, shown)), slots, shown);
    cut_left(w, &area, GAP);
    if (area.w >= (ASSISTS_WIDTH + 2 * (NARROWEST_PLOT + GAP)) * w->scale) {
        assists_pass(w, cut_right(w, &area, ASSISTS_WIDTH), assists);
        cut_right(w, &area, GAP);
    }
    if (area.w >= (2 * NARROWEST_PLOT + GAP) * w->scale) {
        heights_pass(w, cut_left(w, &area, (area.w / w->scale - GAP) / 2), slots, shown);
        cut_left(w, &area, GAP);
        speeds_pass(w, area, slots, shown);
    }
}
