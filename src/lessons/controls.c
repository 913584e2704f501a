#include "lessons/controls.h"

#include "content/tuning/original_names.h"

enum {
    ROW_TIMELINE,
    ROW_FIRST_SLIDER
};

enum {
    MARGIN = 4,
    ROW_HEIGHT = 18,
    NAME_X = 156, /* these three from the left of a row's inside */
    TRACK_X = 328,
    VALUE_X = 536,
    LANE_HEIGHT = 5
};

#define MOVE_COLOUR THEME_CYAN
#define JUMP_COLOUR THEME_PINK

menu lesson_controls_menu(const lesson *l)
{
    const int count = ROW_FIRST_SLIDER + l->slider_count + 1;
    menu rows = menu_of((SDL_Rect){MARGIN, CANVAS_HEIGHT - 2 - count * ROW_HEIGHT,
                                   CANVAS_WIDTH - 2 * MARGIN, ROW_HEIGHT},
                        count);
    menu_select(&rows, count - 1);
    return rows;
}

static SDL_Rect column(const lesson_controls *c, int row, int left, int right)
{
    const SDL_Rect inside = menu_row_inside(c->rows, row);
    return (SDL_Rect){inside.x + left, inside.y, right - left, inside.h};
}

static bool is_trying(const lesson_controls *c)
{
    return c->playback->mode == PLAYBACK_TRYING;
}

/* While the keys move the character, no row looks selected. */
static SDL_Color draw_row(const lesson_controls *c, int row, const char *label, const char *value)
{
    menu shown = *c->rows;
    shown.selected = is_trying(c) ? -1 : shown.selected;
    const SDL_Color colour = menu_draw_row(c->widgets->list, &shown, row, ALIGN_LEFT, label);
    draw_label(c->widgets->list, column(c, row, VALUE_X, menu_row_inside(c->rows, row).w),
               menu_text(colour, ALIGN_RIGHT), value);
    return colour;
}

static SDL_Rect timeline_track(const lesson_controls *c)
{
    return rect_inset(column(c, ROW_TIMELINE, TRACK_X, VALUE_X), 4, 2);
}

static void draw_legend(const lesson_controls *c, SDL_Color text)
{
    draw_list *list = c->widgets->list;
    const SDL_Rect area = column(c, ROW_TIMELINE, NAME_X, TRACK_X);
    const char *const labels[] = {tr("Move"), tr("Jump")};
    const SDL_Color colours[] = {MOVE_COLOUR, JUMP_COLOUR};
    for (int i = 0; i < 2; i++) {
        const int x = area.x + i * 60;
        draw_fill(list, (SDL_Rect){x, area.y + 5, 9, 7}, MENU_INK);
        draw_fill(list, (SDL_Rect){x + 1, area.y + 6, 7, 5}, colours[i]);
        draw_label(list, (SDL_Rect){x + 12, area.y, 46, area.h}, menu_text(text, ALIGN_LEFT),
                   labels[i]);
    }
}

/* What is held on each tick: all of the demonstration, or as much of the player's latest. */
static void draw_timeline(const lesson_controls *c)
{
    const playback *p = c->playback;
    const lesson_run *run = &p->runs[RULE_ON];
    draw_list *list = c->widgets->list;
    const int32_t length = lesson_demonstration_ticks(p->lesson);
    const int32_t now = is_trying(c) ? run->tick : p->tick;
    const int32_t first = int_max(now - length, 0);
    draw_legend(c, draw_row(c, ROW_TIMELINE, tr("The same inputs for both"),
                            tr_format("tick {1}", number_of_integer(now).text).text));
    const SDL_Rect track = timeline_track(c);
    draw_fill(list, track, MENU_INK);
    for (int32_t i = 0; i < (is_trying(c) ? now - first : length); i++) {
        const cy_frame_input held = is_trying(c)
                                        ? lesson_run_held(run, first + i + 1)
                                        : replay_input(&p->lesson->demonstration, (uint32_t)i);
        const int x = track.w * i / length;
        SDL_Rect lane = {track.x + x, track.y + 1, SDL_max(track.w * (i + 1) / length - x, 1),
                         LANE_HEIGHT};
        if (held.x != 0) {
            draw_fill(list, lane, MOVE_COLOUR);
        }
        lane.y += LANE_HEIGHT + 1;
        if ((held.buttons & CY_BUTTON_JUMP) != 0) {
            draw_fill(list, lane, JUMP_COLOUR);
        }
    }
    const SDL_Rect knob = {track.x + track.w * (now - first) / length - 2, track.y - 2, 4,
                           track.h + 4};
    draw_fill(list, knob, MENU_INK);
    draw_fill(list, rect_inset(knob, 1, 1), MENU_TEXT);
}

static void work_timeline(const lesson_controls *c, nav_action nav)
{
    playback *p = c->playback;
    const SDL_Rect track = timeline_track(c);
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        playback_seek(p, p->tick + (nav == NAV_LEFT ? -1 : 1));
    } else if (widget_held(c->widgets, 1 + ROW_TIMELINE, rect_inset(track, -4, -2))) {
        const int32_t length = lesson_demonstration_ticks(p->lesson);
        playback_seek(p, (c->widgets->pointer.x - track.x) * length / track.w);
    }
}

/* Draws the track, and returns the value that the mouse asks for. */
static double slider_pass(const lesson_controls *c, int row)
{
    const lesson_slider *which = &c->playback->lesson->sliders[row - ROW_FIRST_SLIDER];
    const slider look = {.id = 1 + row,
                         .range = which->range,
                         .colour = MENU_ACCENT,
                         .selected = c->rows->selected == row && !is_trying(c)};
    double value = settings_get(&c->playback->settings, which);
    widget_slider(c->widgets, column(c, row, TRACK_X, VALUE_X), &look, &value);
    return value;
}

static tr_text value_with_unit(const lesson_settings *settings, const lesson_slider *which)
{
    if (which->is_input) {
        return tr_plural(settings->input[which->input], "{1} tick", "{1} ticks");
    }
    const number_text value = tuning_value_text(which->key, settings->tuning.value[which->key]);
    const char *unit = tr(tuning_unit_name(tuning_describe(which->key)->unit));
    return tr_fill(unit[0] != '\0' ? "{1} {2}" : "{1}", value.text, unit);
}

static void draw_slider(const lesson_controls *c, int row)
{
    const lesson_slider *which = &c->playback->lesson->sliders[row - ROW_FIRST_SLIDER];
    const char *original = which->is_input ? NULL : tuning_original_name(which->key);
    draw_row(c, row, lesson_tr(which->label), value_with_unit(&c->playback->settings, which).text);
    const bool is_selected = c->rows->selected == row && !is_trying(c);
    draw_label(c->widgets->list, column(c, row, NAME_X, TRACK_X),
               menu_text(is_selected ? MENU_INK : MENU_DIM, ALIGN_LEFT),
               original != NULL ? original : tr("(not in the original)"));
    slider_pass(c, row);
}

static void work_slider(const lesson_controls *c, int row, nav_action nav)
{
    playback *p = c->playback;
    const lesson_slider *which = &p->lesson->sliders[row - ROW_FIRST_SLIDER];
    const double before = settings_get(&p->settings, which);
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        settings_set(&p->settings, which,
                     slider_step(&which->range, before, nav == NAV_LEFT ? -1 : 1, false));
    } else if (nav == NAV_CLICK || nav == NAV_POINT) {
        settings_set(&p->settings, which, slider_pass(c, row));
        draw_list_clear(c->widgets->list); /* that pass was only for the mouse */
    }
    if (settings_get(&p->settings, which) != before) {
        playback_rerun(p);
    }
}

static SDL_Rect button_area(const lesson_controls *c, lesson_button which)
{
    const SDL_Rect row = menu_row(c->rows, c->rows->count - 1);
    const int pitch = (row.w + MARGIN) / LESSON_BUTTON_COUNT;
    return (SDL_Rect){row.x + (int)which * pitch, row.y + 1, pitch - MARGIN, row.h - 1};
}

static void draw_buttons(const lesson_controls *c)
{
    const char *const labels[LESSON_BUTTON_COUNT] = {
        [LESSON_BUTTON_TRY] = tr(is_trying(c) ? "Watch again" : "Try it yourself"),
        [LESSON_BUTTON_PAUSE] = tr(c->playback->mode == PLAYBACK_PAUSED ? "Play on" : "Pause"),
        [LESSON_BUTTON_RESET] = tr("Reset sliders"),
        [LESSON_BUTTON_PREVIOUS] = tr("◀ Previous"),
        [LESSON_BUTTON_NEXT] = tr("Next ▶"),
        [LESSON_BUTTON_LIST] = tr("All lessons"),
    };
    draw_list *list = c->widgets->list;
    for (lesson_button which = 0; which < LESSON_BUTTON_COUNT; which++) {
        const SDL_Rect area = button_area(c, which);
        const bool is_lit =
            c->rows->selected == c->rows->count - 1 && c->focus == which && !is_trying(c);
        const SDL_Color face = is_lit ? MENU_ACCENT : MENU_EDGE;
        const text_style style =
            is_lit ? menu_bold(MENU_INK, ALIGN_CENTRE) : menu_text(MENU_TEXT, ALIGN_CENTRE);
        draw_rounded(list, area, 1, c->is_disabled[which] ? MENU_WELL : face);
        draw_label(list, area, c->is_disabled[which] ? menu_text(MENU_EDGE, ALIGN_CENTRE) : style,
                   labels[which]);
    }
}

static lesson_button work_buttons(lesson_controls *c, nav_action nav)
{
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        const unsigned stride = nav == NAV_LEFT ? LESSON_BUTTON_COUNT - 1 : 1;
        do {
            c->focus = (c->focus + stride) % LESSON_BUTTON_COUNT;
        } while (c->is_disabled[c->focus]);
    } else if (nav == NAV_POINT || nav == NAV_CLICK) {
        for (lesson_button which = 0; which < LESSON_BUTTON_COUNT; which++) {
            if (!c->is_disabled[which] && widget_hovered(c->widgets, button_area(c, which))) {
                c->focus = which;
                return nav == NAV_CLICK ? which : LESSON_BUTTON_NONE;
            }
        }
    }
    return nav == NAV_ACCEPT ? c->focus : LESSON_BUTTON_NONE;
}

lesson_button lesson_controls_input(lesson_controls *c, nav_action nav)
{
    const int row = c->rows->selected;
    if (row == c->rows->count - 1) {
        return work_buttons(c, nav);
    }
    if (row != ROW_TIMELINE) {
        work_slider(c, row, nav);
        return nav == NAV_ACCEPT ? LESSON_BUTTON_TRY : LESSON_BUTTON_NONE;
    }
    if (!is_trying(c)) {
        work_timeline(c, nav);
    }
    return nav == NAV_ACCEPT ? LESSON_BUTTON_PAUSE : LESSON_BUTTON_NONE;
}

void lesson_controls_draw(const lesson_controls *c)
{
    draw_timeline(c);
    for (int row = ROW_FIRST_SLIDER; row < c->rows->count - 1; row++) {
        draw_slider(c, row);
    }
    draw_buttons(c);
}
