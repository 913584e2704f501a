#include "lessons/panels.h"

#include "lessons/side_view.h"
#include "ui/plot.h"
#include "view/overlay/phase_names.h"

/* Upwards is positive, as in the original. */
static tr_text describe_phase(const tick_report *report, const phase_report *done)
{
    const tick_values *before = &done->before;
    const tick_values *after = &done->after;
    switch (done->phase) {
    case TICK_INPUT:
        return tr_format("X = {1}, JumpDown = {2}",
                         number_of_fixed_rounded(report->input.x, 1).text,
                         report->jump_down ? tr_in("truth", "true") : tr_in("truth", "false"));
    case TICK_CONTACTS:
        return tr_format(after->grounded ? "ground below" : "no ground below");
    case TICK_WALK:
        return tr_format("sideways speed {1} → {2}",
                         number_of_fixed_rounded(before->velocity.x, 1).text,
                         number_of_fixed_rounded(after->velocity.x, 1).text);
    case TICK_APEX:
        return tr_format("apex value {1}", number_of_fixed_rounded(after->apex, 2).text);
    case TICK_MOVE:
        return tr_format("{1} across, {2} up",
                         number_of_fixed_rounded(after->position.x - before->position.x, 2).text,
                         number_of_fixed_rounded(before->position.y - after->position.y, 2).text);
    default:
        return tr_format("upward speed {1} → {2}",
                         number_of_fixed_rounded(-before->velocity.y, 1).text,
                         number_of_fixed_rounded(-after->velocity.y, 1).text);
    }
}

static bool phase_acted(const tick_report *report, const phase_report *done)
{
    return done->phase == TICK_INPUT ? report->input.x != 0 || report->jump_held || report->jump_up
                                     : !tick_values_equal(&done->before, &done->after);
}

/* In the order in which the step reported them. Those that changed something are lit. */
static void draw_phases(const tick_report *report, widgets *w, SDL_Rect area)
{
    int count = 0;
    for (int32_t i = 0; i < report->phase_count; i++) {
        count += phase_describe(report->phases[i].phase)->original != NULL;
    }
    const int height = area.h / SDL_max(count, 1);
    int number = 0;
    for (int32_t i = 0; i < report->phase_count; i++) {
        const phase_report *done = &report->phases[i];
        if (phase_describe(done->phase)->original == NULL) {
            continue;
        }
        const bool acted = phase_acted(report, done);
        SDL_Rect row = cut_top(w, &area, height);
        row.h--;
        draw_fill(w->list, row, acted ? MENU_EDGE : MENU_INK);
        row = rect_inset(row, 4, (row.h - 2 * FONT_LINE_HEIGHT + 2) / 2);
        const SDL_Rect top = cut_top(w, &row, FONT_LINE_HEIGHT - 1);
        draw_label(w->list, top, menu_bold(acted ? MENU_GOLD : MENU_TEXT, ALIGN_LEFT),
                   tr_format("{1}. {2}", number_of_integer(++number).text,
                             tr(phase_describe(done->phase)->name))
                       .text);
        draw_label(w->list, top, menu_text(MENU_DIM, ALIGN_RIGHT),
                   phase_describe(done->phase)->original);
        draw_label(w->list, row, menu_text(acted ? MENU_GOOD : MENU_DIM, ALIGN_LEFT),
                   describe_phase(report, done).text);
    }
}

static plot_series series_of(const lesson_run *run, bool is_gravity, SDL_Color colour, bool thin)
{
    return (plot_series){.values = is_gravity ? run->jump.gravity : run->jump.apex,
                         .count = run->jump.count,
                         .colour = colour,
                         .thin = thin};
}

/* Thin lines are the whole jump, and the thick one is as far as the rule's side has come. */
static void draw_plot(const playback *p, widgets *w, SDL_Rect area, bool is_gravity)
{
    const bool shows_attempt = p->mode == PLAYBACK_TRYING && p->runs[RULE_ON].jump.count > 0;
    const lesson_run *off = &(shows_attempt ? p->runs : p->previews)[RULE_OFF];
    const plot_series series[] = {
        series_of(off, is_gravity, side_view_colour(RULE_OFF), true),
        series_of(&p->previews[RULE_ON], is_gravity,
                  shows_attempt ? THEME_EDGE : side_view_colour(RULE_ON), true),
        series_of(&p->runs[RULE_ON], is_gravity, side_view_colour(RULE_ON), false),
    };
    draw_label(w->list, rect_inset(cut_top(w, &area, FONT_LINE_HEIGHT + 1), 4, 0),
               menu_bold(MENU_TEXT, ALIGN_LEFT),
               tr(is_gravity ? "Gravity over the jump" : "Apex value over the jump"));
    cut_top(w, &area, 5);
    cut_left(w, &area, 4);
    cut_right(w, &area, 8);
    widget_plot(w, area, series, (int)SDL_arraysize(series),
                (plot_units){1, 1, tr(tuning_unit_name(UNIT_SECONDS))});
}

void lesson_panel_draw(const playback *p, widgets *w, SDL_Rect area)
{
    if (p->lesson->panel == LESSON_PANEL_PHASES) {
        draw_phases(&p->runs[RULE_ON].report, w, area);
    } else if (p->lesson->panel == LESSON_PANEL_APEX_PLOTS) {
        draw_fill(w->list, area, MENU_INK);
        draw_plot(p, w, cut_top(w, &area, area.h / 2), false);
        draw_plot(p, w, area, true);
    }
}
