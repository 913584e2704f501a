#include "game/screens/list_menu.h"

#include "game/hud/key_caps.h"

enum {
    BUTTON_PADDING = 5,
    BUTTON_MARGIN = 2, /* to the edges of a row of the usual height */
    BUTTON_HEIGHT = MENU_ROW_HEIGHT - 2 * BUTTON_MARGIN
};

row_button row_button_at(const screen *self, int right, const char *label)
{
    const SDL_Rect row = menu_row(&self->menu, self->menu.selected);
    const font_face face = menu_text(MENU_TEXT, ALIGN_CENTRE).face;
    const int width = font_width(self->with->graphics->font, face, label) + 2 * BUTTON_PADDING;
    return (row_button){
        label, {right - width, row.y + (row.h - BUTTON_HEIGHT) / 2 - 1, width, BUTTON_HEIGHT}};
}

static bool has_focus(const screen *self, button_focus focus, row_button shown)
{
    return shown.label != NULL && focus.is_on_button && focus.row == self->menu.selected;
}

list_choice list_menu_choose(const screen *self, button_focus *focus, row_button shown,
                             nav_action nav)
{
    const menu *m = &self->menu;
    bool is_on_button = has_focus(self, *focus, shown);
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        is_on_button = nav == NAV_RIGHT;
    } else if (nav == NAV_POINT || nav == NAV_CLICK) {
        is_on_button = widget_hovered(&self->with->widgets, rect_inset(shown.area, 0, -2));
    }
    *focus = (button_focus){is_on_button && shown.label != NULL, m->selected};
    if (nav_leaves(nav) || (nav_chooses(nav) && m->selected == m->count - 1)) {
        return LIST_BACK;
    }
    if (!nav_chooses(nav)) {
        return LIST_NOTHING;
    }
    return focus->is_on_button ? LIST_BUTTON : LIST_ROW;
}

void list_menu_draw_controls(const screen *self, button_focus focus, row_button shown,
                             const char *verb)
{
    draw_list *list = self->with->graphics->list;
    const devices *input = self->with->devices;
    const bool is_lit = has_focus(self, focus, shown);
    if (shown.label == NULL) {
        hints_draw_for_menu(list, input, verb);
        return;
    }
    draw_rounded(list, shown.area, 1, is_lit ? MENU_INK : MENU_ACCENT_SHADE);
    draw_rounded(list, rect_inset(shown.area, 1, 1), 1, is_lit ? MENU_INK : MENU_ACCENT);
    draw_label(list, shown.area, menu_text(is_lit ? MENU_GOLD : MENU_INK, ALIGN_CENTRE),
               shown.label);
    const key_hint hints[] = {
        {caps_of_command(input, COMMAND_MENU_ACCEPT), is_lit ? shown.label : verb},
        {caps_of_command(input, is_lit ? COMMAND_MENU_LEFT : COMMAND_MENU_RIGHT),
         is_lit ? verb : shown.label},
        {caps_of_command(input, COMMAND_MENU_BACK), tr("Back")}};
    hints_draw(list, hints, SDL_arraysize(hints));
}
