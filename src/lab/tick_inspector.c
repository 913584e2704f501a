#include "lab/tick_inspector.h"

#include "game/input/command_button.h"
#include "lab/phase_text.h"
#include "view/overlay/colours.h"

/* In pixels before scaling. */
enum {
    TALLEST_ROW = 18,
    NUMBER_WIDTH = 13,
    NAME_WIDTH = 62,
    ORIGINAL_WIDTH = 112,
    CHANGES_WIDTH = 370, /* beside the help, which a narrow bar leaves to the hint */
    HELP_WIDTH = 380,
    AXIS_WIDTH = 44,
    CHIP_PADDING = 4,
    GAP = 3,
    WALK_BUTTON_WIDTH = 28,
    LEGEND_BUTTON_WIDTH = 60,
    TRY_TEXT_WIDTH = 150,
    WIDEST_PIP = 10
};

int32_t tick_inspector_try(const tick_inspector *t, const timeline *run)
{
    const bool is_same_tick =
        t->tick == cy_state_tick(timeline_state(run)) && t->revision == timeline_revision(run);
    return is_same_tick ? t->try_number : 0;
}

static void choose_try(tick_inspector *t, const timeline *run, int32_t number)
{
    t->try_number = number;
    t->tick = cy_state_tick(timeline_state(run));
    t->revision = timeline_revision(run);
}

void tick_inspector_walk(tick_inspector *t, const timeline *run, int direction)
{
    const int32_t choices = timeline_tick_report(run)->try_count + 1;
    choose_try(t, run, (tick_inspector_try(t, run) + direction + choices) % choices);
}

/* The original's phases are always listed, and ours only on a tick on which they matter. */
static bool is_listed(const phase_report *phase)
{
    return phase->phase != TICK_TIMERS &&
           (phase_describe(phase->phase)->original != NULL ||
            !tick_values_equal(&phase->before, &phase->after) ||
            (phase->phase == TICK_LIFE && phase->after.life == PHASE_DEAD &&
             phase[-1].phase == TICK_INPUT));
}

static int text_width(const widgets *w, const char *text)
{
    return font_width(w->list->font, (font_face){w->scale, false}, text);
}

static void draw_chip(const widgets *w, SDL_Rect *row, const char *text, int width, bool lit)
{
    const SDL_Rect chip = cut_left(w, row, width);
    draw_rounded(w->list, (SDL_Rect){chip.x, chip.y, chip.w, chip.h - w->scale}, w->scale,
                 lit ? THEME_ORANGE : THEME_RAISED);
    draw_label(w->list, chip, widgets_style(w, lit ? THEME_SHADE : THEME_FAINT, ALIGN_CENTRE),
               text);
    cut_left(w, row, GAP);
}

static void draw_flag(const widgets *w, SDL_Rect *row, const char *text, bool lit)
{
    draw_chip(w, row, text, text_width(w, text) / w->scale + 2 * CHIP_PADDING, lit);
}

static void draw_frame_input(const widgets *w, SDL_Rect *row, const tick_report *report)
{
    const number_text x = number_of_fixed_rounded(report->input.x, 2);
    draw_chip(w, row, tr_fill("x {1}", x.text).text, AXIS_WIDTH, report->input.x != 0);
    draw_flag(w, row, tr_in("input", "jump down"), report->jump_down);
    draw_flag(w, row, tr_in("input", "held"), report->jump_held);
    draw_flag(w, row, tr_in("input", "up"), report->jump_up);
    cut_left(w, row, GAP);
}

static void phase_pass(tick_inspector *t, widgets *w, SDL_Rect row, const timeline *run,
                       const phase_report *phase, units shown)
{
    const tick_report *report = timeline_tick_report(run);
    const phase_info *info = phase_describe(phase->phase);
    const bool is_input = phase->phase == TICK_INPUT;
    const phase_report *timers = is_input ? tick_report_find(report, TICK_TIMERS) : NULL;
    const tr_text changes =
        phase_changes(report, timers != NULL ? timers : phase, timeline_tuning(run), shown);
    if (widget_hovered(w, row)) {
        t->hint = tr_fill("{1}\n{2}", tr(info->help), changes.text);
        w->hint = t->hint.text;
        draw_fill(w->list, row, THEME_SHADE);
    }

    const text_style faint = widgets_style(w, THEME_FAINT, ALIGN_LEFT);
    draw_label(w->list, cut_left(w, &row, NUMBER_WIDTH), faint,
               info->number > 0 ? number_of_integer(info->number).text : "+");
    const SDL_Rect name =
        cut_left(w, &row, SDL_max(NAME_WIDTH, text_width(w, tr(info->name)) / w->scale + GAP));
    draw_label(w->list, name, widgets_style(w, THEME_TEXT, ALIGN_LEFT), tr(info->name));

    /* A long list of changes takes the place of the help, and then of the method's name. */
    const int needed = text_width(w, changes.text);
    const int method_width = NAME_WIDTH + ORIGINAL_WIDTH - name.w / w->scale;
    if (needed <= row.w - method_width * w->scale) {
        draw_label(w->list, cut_left(w, &row, method_width),
                   widgets_style(w, THEME_CYAN, ALIGN_LEFT),
                   info->original != NULL ? info->original : "");
    }
    if (row.w >= (CHANGES_WIDTH + HELP_WIDTH) * w->scale && needed < CHANGES_WIDTH * w->scale) {
        SDL_Rect help = row;
        row = cut_left(w, &help, CHANGES_WIDTH);
        draw_label(w->list, help, faint, tr(info->help));
    }
    if (is_input) {
        draw_frame_input(w, &row, report);
    }
    if (changes.text[0] != '\0') {
        draw_label(w->list, row, widgets_style(w, THEME_YELLOW, ALIGN_LEFT), changes.text);
    } else if (!is_input) {
        draw_label(w->list, row, faint, tr("no change"));
    }
}

/* One for each try, in its colour. A click chooses it, or lets go of it. */
static void pips_pass(tick_inspector *t, widgets *w, SDL_Rect row, const timeline *run)
{
    const tick_report *report = timeline_tick_report(run);
    const int width = SDL_min(row.w, report->try_count * WIDEST_PIP * w->scale);
    for (int32_t i = 0; i < report->try_count; i++) {
        const int left = width * i / report->try_count;
        SDL_Rect pip = {row.x + left, row.y, width * (i + 1) / report->try_count - left, row.h};
        if (widget_clicked(w, pip)) {
            choose_try(t, run, tick_inspector_try(t, run) == i + 1 ? 0 : i + 1);
        }
        pip.w -= pip.w > 2 * w->scale ? w->scale : 0;
        draw_fill(w->list, padded(w, pip, 0, tick_inspector_try(t, run) == i + 1 ? 0 : 4),
                  report->tries[i].fits ? OVERLAY_TRY_FITS : OVERLAY_TRY_BLOCKED);
    }
}

static command_id tries_pass(tick_inspector *t, widgets *w, SDL_Rect row, const timeline *run)
{
    const tick_report *report = timeline_tick_report(run);
    const text_style faint = widgets_style(w, THEME_FAINT, ALIGN_LEFT);
    if (widget_hovered(w, row)) {
        w->hint = tr("The stepped mover tries the destination, then points on the way to it, and "
                     "then a push off the corner. Choose a try to see it close up.");
    }
    cut_left(w, &row, NUMBER_WIDTH);
    draw_label(w->list, cut_left(w, &row, NAME_WIDTH), widgets_style(w, THEME_DIM, ALIGN_LEFT),
               tr("Tries"));
    if (report->try_count == 0) {
        const bool is_swept = timeline_tuning(run)->rule[TUNE_MOVER_KIND] == MOVER_SWEPT;
        draw_label(w->list, row, faint,
                   is_swept ? tr("None: this mover is swept. The classic preset's is stepped.")
                            : tr("None on this tick."));
        return COMMAND_NONE;
    }

    SDL_Rect walk = cut_left(w, &row, ORIGINAL_WIDTH);
    cut_right(w, &walk, 2 * GAP);
    const command_id previous =
        command_button_pass(w, cut_left(w, &walk, WALK_BUTTON_WIDTH),
                            &(command_button){COMMAND_PREVIOUS_TRY, .shows_key = true});
    const command_id next =
        command_button_pass(w, cut_right(w, &walk, WALK_BUTTON_WIDTH),
                            &(command_button){COMMAND_NEXT_TRY, .shows_key = true});
    const SDL_Rect words = cut_left(w, &row, TRY_TEXT_WIDTH);
    pips_pass(t, w, row, run);

    const int32_t number = tick_inspector_try(t, run);
    const text_style centred = widgets_style(w, THEME_TEXT, ALIGN_CENTRE);
    if (number == 0) {
        draw_label(w->list, walk, centred, tr_in("tries", "all"));
        draw_label(w->list, words, faint,
                   tr_plural(report->try_count, "{1} place tried", "{1} places tried").text);
    } else {
        const mover_try *tried = &report->tries[number - 1];
        draw_label(w->list, walk, centred,
                   tr_fill("{1}/{2}", number_of_integer(number).text,
                           number_of_integer(report->try_count).text)
                       .text);
        draw_label(
            w->list, words,
            widgets_style(w, tried->fits ? OVERLAY_TRY_FITS : OVERLAY_TRY_BLOCKED, ALIGN_LEFT),
            try_describe(tried, timeline_tuning(run)).text);
    }
    return command_either(previous, next);
}

command_id tick_inspector_pass(tick_inspector *t, widgets *w, SDL_Rect area, const timeline *run,
                               units shown, bool legend_shown)
{
    const tick_report *report = timeline_tick_report(run);
    if (report->phase_count == 0) {
        draw_label(w->list, area, widgets_style(w, THEME_DIM, ALIGN_CENTRE),
                   tr("No tick has led here. Step on with ▶ to see one."));
        return COMMAND_NONE;
    }
    int rows = 1; /* the tries */
    for (int32_t i = 0; i < report->phase_count; i++) {
        rows += is_listed(&report->phases[i]);
    }
    const int height = SDL_min(area.h / w->scale / rows, TALLEST_ROW);
    for (int32_t i = 0; i < report->phase_count; i++) {
        if (is_listed(&report->phases[i])) {
            phase_pass(t, w, cut_top(w, &area, height), run, &report->phases[i], shown);
        }
    }

    SDL_Rect last = cut_top(w, &area, SDL_min(area.h / w->scale, TALLEST_ROW));
    const command_id legend = command_button_pass(
        w, cut_right(w, &last, LEGEND_BUTTON_WIDTH),
        &(command_button){COMMAND_LEGEND, .shows_key = true, .lit = legend_shown});
    cut_right(w, &last, GAP);
    return command_either(tries_pass(t, w, last, run), legend);
}
