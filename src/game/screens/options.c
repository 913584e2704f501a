/* A row for each option, then the way to the controls. They are saved on leaving. */
#include <math.h>
#include <string.h>

#include "game/hud/key_caps.h"
#include "game/screens/ghost_row.h"
#include "ui/slider.h"

enum {
    ROW_LANGUAGE = OPTION_COUNT,
    ROW_TOOL_SIZE,
    ROW_CONTROLS,
    ROW_BACK,
    ROW_COUNT
};

enum {
    ROW_HEIGHT = MENU_ROW_HEIGHT - 1, /* so that every row fits the canvas */
    SLIDER_WIDTH = 108,
    SWITCH_WIDTH = 25,
    VALUE_WIDTH = 36
};

static const SDL_Rect dialog = {150, 6, 340, 324};

/* The screen's state is the options as they were on entering. */
static void enter(screen *self)
{
    self->menu = menu_in_dialog(dialog, ROW_COUNT);
    self->menu.top_row.h = ROW_HEIGHT;
    *(options *)self->state = self->with->profile->options;
}

static void leave(screen *self)
{
    const options *before = self->state;
    const options *now = &self->with->profile->options;
    if (memcmp(before->value, now->value, sizeof now->value) != 0 ||
        strcmp(before->language, now->language) != 0 || before->tool_size != now->tool_size ||
        before->races_par != now->races_par) {
        profile_save_options(self->with->profile);
    }
}

/* Draws a row, and lets the mouse drag its slider. */
static void option_pass(screen *self, option_key key)
{
    widgets *w = &self->with->widgets;
    const option_info *info = option_describe(key);
    int32_t *value = &self->with->profile->options.value[key];
    const SDL_Color colour =
        menu_draw_row(w->list, &self->menu, (int)key, ALIGN_LEFT, tr(info->label));
    SDL_Rect area = menu_row_inside(&self->menu, (int)key);
    const SDL_Rect whole = area;
    cut_right(w, &area, VALUE_WIDTH);
    char text[16];
    if (option_is_switch(key)) {
        widget_switch(w, cut_right(w, &area, SWITCH_WIDTH), *value != 0, MENU_GOOD);
        text_copy(text, sizeof text, tr(*value != 0 ? "On" : "Off"));
    } else {
        const slider look = {.id = 1 + (int)key,
                             .range = {info->min, info->max, info->step, .fine_step = info->step},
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

/* The next of so many choices in a ring, or the same if the action does not turn it. */
static int next_choice(int choice, int count, nav_action nav)
{
    const int step = nav == NAV_RIGHT || nav_chooses(nav) ? 1 : 0;
    return (choice + count + (nav == NAV_LEFT ? -1 : step)) % count;
}

/* The choices are the system's language, and then each in turn. */
static void choose_language(const languages *all, options *chosen, nav_action nav)
{
    const int old = 1 + languages_find(all, chosen->language);
    const int choice = next_choice(old, 1 + all->count, nav);
    if (choice != old) {
        text_copy(chosen->language, sizeof chosen->language,
                  choice > 0 ? all->list[choice - 1].code : "");
    }
}

/* The choices are automatic, and then each size that the window has room for. */
static void choose_tool_size(const graphics *g, options *chosen, nav_action nav)
{
    const int below_least = TOOL_SIZE_LEAST - TOOL_SIZE_STEP;
    const int most =
        (tool_size_for(graphics_pixels(g), TOOL_SIZE_MOST).percent - below_least) / TOOL_SIZE_STEP;
    const int old = int_clamp((chosen->tool_size - below_least) / TOOL_SIZE_STEP, 0, most);
    const int choice = next_choice(old, 1 + most, nav);
    if (choice != old) {
        chosen->tool_size = choice > 0 ? below_least + choice * TOOL_SIZE_STEP : 0;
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
    if (row == OPTION_GHOST) {
        ghost_row_turn(&self->with->profile->options, input.nav, true);
    } else if (row < OPTION_COUNT) {
        adjust(self, (option_key)row, input.nav);
    } else if (row == ROW_LANGUAGE) {
        choose_language(self->with->languages, &self->with->profile->options, input.nav);
    } else if (row == ROW_TOOL_SIZE) {
        choose_tool_size(self->with->graphics, &self->with->profile->options, input.nav);
    }
    return screen_do(SCREEN_STAY);
}

static void draw_choice(screen *self, int row, const char *label, const char *value,
                        bool is_automatic)
{
    draw_list *list = self->with->graphics->list;
    const SDL_Color colour = menu_draw_row(list, &self->menu, row, ALIGN_LEFT, label);
    draw_label(list, menu_row_inside(&self->menu, row), menu_text(colour, ALIGN_RIGHT),
               is_automatic ? tr_format("Automatic ({1})", value).text : value);
}

static void draw_choices(screen *self)
{
    const options *chosen = &self->with->profile->options;
    const language *shown = languages_chosen(self->with->languages);
    const bool has_name = shown->texts.name[0] != '\0' &&
                          font_can_draw(self->with->graphics->font, shown->texts.name);
    draw_choice(self, ROW_LANGUAGE, tr("Language"), has_name ? shown->texts.name : shown->code,
                languages_find(self->with->languages, chosen->language) < 0);
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", graphics_tool_size(self->with->graphics).percent);
    draw_choice(self, ROW_TOOL_SIZE, tr("Size of the tools"), percent, chosen->tool_size == 0);
}

static const char *help_of_row(const screen *self, int row)
{
    const char *credit = languages_chosen(self->with->languages)->texts.credit;
    switch (row) {
    case ROW_LANGUAGE:
        return credit[0] != '\0' ? credit : tr("Automatic follows the system's language.");
    case ROW_TOOL_SIZE:
        return tr("Text in the lab and the editor. Smaller shows more.");
    case ROW_CONTROLS:
        return tr("Choose your own keys and buttons.");
    case ROW_BACK:
        return "";
    default:
        return tr(option_describe((option_key)row)->help);
    }
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    draw_dialog(list, dialog, tr("Options"));
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        if (key == OPTION_GHOST) {
            ghost_row_draw(self, (int)key, true);
        } else {
            option_pass(self, key);
        }
    }
    draw_choices(self);
    menu_draw_row(list, m, ROW_CONTROLS, ALIGN_LEFT, tr("Controls…"));
    menu_draw_row(list, m, ROW_BACK, ALIGN_LEFT, tr("Back"));
    draw_dialog_help(list, dialog, help_of_row(self, m->selected));
    if (m->selected >= ROW_CONTROLS) {
        hints_draw_for_menu(list, self->with->devices, tr("Choose"));
        return;
    }
    const key_hint hints[] = {
        {caps_of_move(self->with->devices), tr("Change")},
        {caps_of_command(self->with->devices, COMMAND_MENU_BACK), tr("Back")}};
    hints_draw(list, hints, SDL_arraysize(hints));
}

const screen_type options_screen = {sizeof(options), enter, leave, handle_input, .draw = draw};
