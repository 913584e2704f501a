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

static void scroll(menu *m, int rows)
{
    m->first = int_max(int_min(m->first + rows, m->count - m->visible), 0);
    menu_select(m, m->selected + rows);
}

static menu_command point(menu *m, menu_input input)
{
    const SDL_Rect area = menu_area(m);
    if (!SDL_PointInRect(&input.at, &area)) {
        return MENU_NONE;
    }
    menu_select(m, m->first + (input.at.y - area.y) / m->top_row.h);
    return input.command == MENU_CLICK ? MENU_CLICK : MENU_NONE;
}

menu_command menu_apply(menu *m, menu_input input)
{
    switch (input.command) {
    case MENU_UP:
        menu_select(m, (m->selected == 0 ? m->count : m->selected) - 1);
        return MENU_NONE;
    case MENU_DOWN:
        menu_select(m, m->selected + 1 == m->count ? 0 : m->selected + 1);
        return MENU_NONE;
    case MENU_SCROLL_UP:
    case MENU_SCROLL_DOWN:
        scroll(m, input.command == MENU_SCROLL_UP ? -1 : 1);
        return MENU_NONE;
    case MENU_POINT:
    case MENU_CLICK:
        return point(m, input);
    default:
        return input.command;
    }
}
