/* The menu widget: a column of rows, one of them selected, for keys, a gamepad or the mouse. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/menu_style.h"
#include "ui/widgets.h"

enum {
    MENU_ROW_HEIGHT = 20
};

/* What the user asked of a menu, on whatever device. */
typedef enum nav_action {
    NAV_NONE,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_UP,
    NAV_DOWN,
    NAV_ACCEPT,
    NAV_BACK,
    NAV_PAUSE,
    NAV_RESTART,
    NAV_POINT, /* the mouse moved or its wheel turned; the widgets say how */
    NAV_CLICK
} nav_action;

typedef struct menu {
    SDL_Rect top_row; /* the others follow below it */
    int count;
    int visible; /* rows shown at once */
    int first;   /* the row at the top */
    int selected;
} menu;

/* A menu that shows all of its rows. */
menu menu_of(SDL_Rect top_row, int count);

/* The same, filling the width below a dialog's heading. */
menu menu_in_dialog(SDL_Rect dialog, int count);

/*
 * Moves the selection, and returns the action if its owner has more to do with it, or else
 * NAV_NONE. A click counts only on a row, and a drag keeps the row on which it began.
 */
nav_action menu_navigate(menu *m, const widgets *w, nav_action nav);

/* Also scrolls the row into view. */
void menu_select(menu *m, int row);

SDL_Rect menu_row(const menu *m, int row);

/* The part of a row that its text may use. */
SDL_Rect menu_row_inside(const menu *m, int row);

/* All the visible rows. */
SDL_Rect menu_area(const menu *m);

/* Draws a row's label, on a bar if it is selected. Returns the colour for the rest of the row. */
SDL_Color menu_draw_row(draw_list *list, const menu *m, int row, text_align align,
                        const char *label);

/* Every row, centred. */
void menu_draw_rows(draw_list *list, const menu *m, const char *const *labels);

/* To the right of the rows, if they do not all fit. */
void menu_draw_scrollbar(const widgets *w, const menu *m);

static inline bool nav_chooses(nav_action nav)
{
    return nav == NAV_ACCEPT || nav == NAV_CLICK;
}

static inline bool nav_leaves(nav_action nav)
{
    return nav == NAV_BACK || nav == NAV_PAUSE;
}

#endif
