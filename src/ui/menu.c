#include "ui/menu.h"

#include "core/fixed.h"

menu menu_of(SDL_Rect top_row, int count)
{
    return (menu){.top_row = top_row, .count = count, .visible = count};
}

void menu_select(menu *m, int row)
{
    m->selected = int_max(int_min(row, m->count - 1), 0);
    m->first = int_clamp(m->first, m->selected - m->visible + 1, m->selected);
}

SDL_Rect menu_row(const menu *m, int row)
{
    SDL_Rect area = m->top_row;
    area.y += (row - m->first) * area.h;
    return area;
}

SDL_Rect menu_area(const menu *m)
{
    SDL_Rect area = m->top_row;
    area.h *= int_min(m->visible, m->count);
    return area;
}

/* Returns whether the pointer is on a row. */
static bool select_pointed(menu *m, const widgets *w)
{
    const SDL_Rect area = menu_area(m);
    if (!widget_hovered(w, area)) {
        return false;
    }
    menu_select(m, m->first + (w->pointer.y - area.y) / m->top_row.h);
    return true;
}

nav_action menu_navigate(menu *m, const widgets *w, nav_action nav)
{
    switch (nav) {
    case NAV_UP:
        menu_select(m, (m->selected == 0 ? m->count : m->selected) - 1);
        return NAV_NONE;
    case NAV_DOWN:
        menu_select(m, m->selected + 1 == m->count ? 0 : m->selected + 1);
        return NAV_NONE;
    case NAV_POINT:
        if (w->wheel != 0) {
            const int rows = -int_sign(w->wheel);
            m->first = int_max(int_min(m->first + rows, m->count - m->visible), 0);
            menu_select(m, m->selected + rows);
        } else if (!w->down) {
            select_pointed(m, w);
        }
        return NAV_POINT;
    case NAV_CLICK:
        return select_pointed(m, w) ? NAV_CLICK : NAV_NONE;
    default:
        return nav;
    }
}

menu menu_in_dialog(SDL_Rect dialog, int count)
{
    return menu_of((SDL_Rect){dialog.x + DIALOG_PADDING, dialog.y + DIALOG_HEADING_HEIGHT,
                              dialog.w - 2 * DIALOG_PADDING, MENU_ROW_HEIGHT},
                   count);
}

SDL_Rect menu_row_inside(const menu *m, int row)
{
    SDL_Rect inside = rect_inset(menu_row(m, row), 8, 0);
    inside.h -= 1;
    return inside;
}

SDL_Color menu_draw_row(draw_list *list, const menu *m, int row, text_align align,
                        const char *label)
{
    const bool selected = row == m->selected;
    const SDL_Color colour = selected ? MENU_INK : MENU_TEXT;
    if (selected) {
        SDL_Rect bar = menu_row(m, row);
        draw_rounded(list, bar, 1, MENU_ACCENT_SHADE);
        bar.h -= 2;
        draw_rounded(list, bar, 1, MENU_ACCENT);
    }
    draw_label(list, menu_row_inside(m, row),
               selected ? menu_bold(colour, align) : menu_text(colour, align), label);
    return colour;
}

void menu_draw_rows(draw_list *list, const menu *m, const char *const *labels)
{
    for (int row = 0; row < m->count; row++) {
        menu_draw_row(list, m, row, ALIGN_CENTRE, labels[row]);
    }
}

void menu_draw_scrollbar(const widgets *w, const menu *m)
{
    const SDL_Rect rows = menu_area(m);
    if (m->count > m->visible) {
        widget_draw_scrollbar(w, (SDL_Rect){rows.x + rows.w + 4, rows.y, 3, rows.h},
                              (scroll_range){m->count, m->visible, m->first}, false);
    }
}
