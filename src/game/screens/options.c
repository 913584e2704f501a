/* A row for each option, then the way to the controls. They are saved on leaving. */
#include <math.h>

#include "game/hud/key_caps.h"
#include "game/screens/screen.h"
#include "ui/slider.h"

enum {
    ROW_CONTROLS = OPTION_COUNT,
    ROW_BACK,
    ROW_COUNT
};

enum {
    SLIDER_WIDTH = 108,
    SWITCH_WIDTH = 25,
    VALUE_WIDTH = 36
};

static const SDL_Rect dialog = {150, 28, 340, 280};

/* The screen's state is the options as they were on entering. */
static void enter(screen *self)
{
    self->menu = menu_in_dialog(dialog, ROW_COUNT);
    *(options *)self->state = self->with->profile->options;
}

static void leave(screen *self)
{
    const options *before = self->state;
    if (SDL_memcmp(before->value, self->with->profile->options.value, sizeof before->value) != 0) {
        profile_save_options(self->with->profile);
    }
}

/* Draws a row, and lets the mouse drag its slider. */
static void option_pass(screen *self, option_key key)
{
    widgets *w = &self->with->widgets;
    const option_info *info = option_describe(key);
    int32_t *value = &self->with->profile->options.value[key];
    const SDL_Color colour = menu_draw_row(w->list, &self->menu, (int)key, ALIGN_LEFT, info->label);
    SDL_Rect area = menu_row_inside(&self->menu, (int)key);
    const SDL_Rect whole = area;
    cut_right(w, &area, VALUE_WIDTH);
    char text[16];
    if (option_is_switch(key)) {
        widget_switch(w, cut_right(w, &area, SWITCH_WIDTH), *value != 0, MENU_GOOD);
        text_copy(text, sizeof text, *value != 0 ? "On" : "Off");
    } else {
        const slider look = {.id = 1 + (int)key,
                             .range = {info->min, info->max, info->step, info->step, false},
                             .colour = MENU_ACCENT,
                             .selected = self->menu.selected == (int)key};
        double dragged = *value;
        widget_slider(w, cut_right(w, &area, SLIDER_WIDTH), &look, &dragged);
        *value = (int32_t)lround(dragged);
        snprintf(text, sizeof text, "%d%%", (int)*value);
    }
    draw_label(w->list, whole, menu_text(colour, ALIGN_RIGHT), text);
}

static void adjust(screen *self, option_key key, nav_action nav)
{
    const option_info *info = option_describe(key);
    int32_t *value = &self->with->profile->options.value[key];
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        *value =
            int_clamp(*value + (nav == NAV_LEFT ? -info->step : info->step), info->min, info->max);
    } else if (option_is_switch(key) && nav_chooses(nav)) {
        *value = 1 - *value;
    } else if (nav == NAV_CLICK || nav == NAV_POINT) {
        option_pass(self, key);
        draw_list_clear(self->with->widgets.list); /* that pass was only for the mouse */
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    const int row = self->menu.selected;
    if (nav_leaves(input.nav) || (row == ROW_BACK && nav_chooses(input.nav))) {
        return screen_do(SCREEN_POP);
    }
    if (row == ROW_CONTROLS && nav_chooses(input.nav)) {
        return screen_go(SCREEN_PUSH, SCREEN_CONTROLS);
    }
    if (row < OPTION_COUNT) {
        adjust(self, (option_key)row, input.nav);
    }
    return screen_do(SCREEN_STAY);
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    draw_dialog(list, dialog, "Options");
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        option_pass(self, key);
    }
    menu_draw_row(list, m, ROW_CONTROLS, ALIGN_LEFT, "Controls…");
    menu_draw_row(list, m, ROW_BACK, ALIGN_LEFT, "Back");
    if (m->selected >= OPTION_COUNT) {
        draw_dialog_help(list, dialog,
                         m->selected == ROW_CONTROLS ? "Choose your own keys and buttons." : "");
        hints_draw_for_menu(list, self->with->devices, "Choose");
        return;
    }
    const key_hint hints[] = {{caps_of_move(self->with->devices), "Change"},
                              {caps_of_command(self->with->devices, COMMAND_MENU_BACK), "Back"}};
    draw_dialog_help(list, dialog, option_describe((option_key)m->selected)->help);
    hints_draw(list, hints, SDL_arraysize(hints));
}

const screen_type options_screen = {sizeof(options), enter, leave, handle_input, .draw = draw};
