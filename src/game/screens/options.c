/* A row for each option, then the way to the controls. They are saved on leaving. */
#include "game/game.h"
#include "game/hud/key_caps.h"
#include "ui/menu_style.h"

enum {
    ROW_CONTROLS = OPTION_COUNT,
    ROW_BACK,
    ROW_COUNT
};

enum {
    TRACK_WIDTH = 100,
    VALUE_WIDTH = 40,
    GRIP = 6 /* how far beside a track a click still counts */
};

static const SDL_Rect dialog = {150, 38, 340, 260};

static void enter(app *a, menu *m)
{
    *m = look_dialog_menu(dialog, ROW_COUNT);
    a->adjusting = (adjusting){.before = a->profile.options};
}

static void leave(app *a)
{
    const options *before = &a->adjusting.before;
    if (SDL_memcmp(before->value, a->profile.options.value, sizeof before->value) != 0) {
        profile_save_options(&a->profile);
    }
}

static SDL_Rect track_of(const menu *m, int row)
{
    const SDL_Rect inside = look_row_inside(m, row);
    return (SDL_Rect){inside.x + inside.w - VALUE_WIDTH - TRACK_WIDTH, inside.y + 7, TRACK_WIDTH,
                      5};
}

static void slide(app *a, const menu *m, option_key key, menu_input input)
{
    const option_info *info = option_describe(key);
    const SDL_Rect track = track_of(m, (int)key);
    const int along = input.at.x - track.x;
    if (input.command == MENU_CLICK) {
        a->adjusting.dragging = along >= -GRIP && along <= track.w + GRIP;
    }
    if (a->adjusting.dragging) {
        const int32_t steps = (info->max - info->min) / info->step;
        app_set_option(a, key, info->min + (along * steps + track.w / 2) / track.w * info->step);
    }
}

static void adjust(app *a, const menu *m, option_key key, menu_input input)
{
    const int32_t value = app_option(a, key);
    const int32_t step = option_describe(key)->step;
    if (input.command == MENU_LEFT || input.command == MENU_RIGHT) {
        app_set_option(a, key, input.command == MENU_LEFT ? value - step : value + step);
    } else if (option_is_switch(key) && menu_chooses(input.command)) {
        app_set_option(a, key, 1 - value);
    } else if (!option_is_switch(key) &&
               (input.command == MENU_CLICK || input.command == MENU_DRAG)) {
        slide(a, m, key, input);
    }
}

/* A drag lasts only until something else is done. */
static bool intercept(app *a, menu_input input, device_report report)
{
    (void)report;
    if (input.command != MENU_DRAG && input.command != MENU_NONE) {
        a->adjusting.dragging = false;
    }
    return false;
}

static void act(app *a, menu *m, menu_input input)
{
    if (menu_leaves(input.command) || (m->selected == ROW_BACK && menu_chooses(input.command))) {
        app_pop(a);
    } else if (m->selected < OPTION_COUNT) {
        adjust(a, m, (option_key)m->selected, input);
    } else if (menu_chooses(input.command)) {
        app_push(a, &controls_screen);
    }
}

static void draw_slider(draw_list *list, const menu *m, option_key key, int32_t value)
{
    const option_info *info = option_describe(key);
    const bool selected = m->selected == (int)key;
    const SDL_Rect track = track_of(m, (int)key);
    const int filled = track.w * (value - info->min) / (info->max - info->min);
    draw_rounded(list, track, 1, selected ? LOOK_ACCENT_SHADE : LOOK_INK);
    draw_rounded(list, (SDL_Rect){track.x, track.y, filled, track.h}, 1,
                 selected ? LOOK_INK : LOOK_ACCENT);
    const SDL_Rect knob = {track.x + filled - 3, track.y - 4, 7, track.h + 8};
    draw_rounded(list, knob, 1, LOOK_INK);
    draw_fill(list, rect_inset(knob, 1, 1), LOOK_TEXT);
}

static void draw_switch(draw_list *list, const menu *m, option_key key, bool on)
{
    const SDL_Rect track = track_of(m, (int)key);
    const SDL_Rect slot = {track.x + track.w - 21, track.y - 3, 25, 11};
    draw_rounded(list, slot, 1, LOOK_INK);
    if (on) {
        draw_fill(list, (SDL_Rect){slot.x + 1, slot.y + 1, 12, 9}, LOOK_GOOD);
    }
    draw_fill(list, (SDL_Rect){slot.x + (on ? 14 : 1), slot.y + 1, 10, 9},
              on ? LOOK_TEXT : LOOK_DIM);
}

static void draw_option(draw_list *list, const menu *m, option_key key, int32_t value)
{
    const SDL_Color colour = look_row(list, m, (int)key, ALIGN_LEFT, option_describe(key)->label);
    char text[16];
    if (option_is_switch(key)) {
        draw_switch(list, m, key, value != 0);
        text_copy(text, sizeof text, value != 0 ? "On" : "Off");
    } else {
        draw_slider(list, m, key, value);
        snprintf(text, sizeof text, "%d%%", (int)value);
    }
    draw_label(list, look_row_inside(m, (int)key), look_text(colour, ALIGN_RIGHT), text);
}

static void draw(app *a, const menu *m)
{
    draw_list *list = a->graphics.list;
    look_dialog(list, dialog, "Options");
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        draw_option(list, m, key, app_option(a, key));
    }
    look_row(list, m, ROW_CONTROLS, ALIGN_LEFT, "Controls…");
    look_row(list, m, ROW_BACK, ALIGN_LEFT, "Back");
    if (m->selected >= OPTION_COUNT) {
        look_dialog_help(list, dialog,
                         m->selected == ROW_CONTROLS ? "Choose your own keys and buttons." : "");
        hints_draw_for_menu(list, &a->devices, "Choose");
        return;
    }
    const key_hint hints[] = {{caps_of_move(&a->devices), "Change"},
                              {caps_of_menu(&a->devices, MENU_BACK), "Back"}};
    look_dialog_help(list, dialog, option_describe((option_key)m->selected)->help);
    hints_draw(list, hints, SDL_arraysize(hints));
}

const screen options_screen = {
    .enter = enter, .leave = leave, .intercept = intercept, .act = act, .draw = draw};
