/* A column of rows, one of them selected, worked by keys, a pad or the mouse. It draws nothing. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include <SDL.h>
#include <stdbool.h>

typedef enum menu_command {
    MENU_NONE,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_PAUSE,
    MENU_RESTART,
    MENU_POINT, /* this and the rest come from the mouse */
    MENU_CLICK,
    MENU_DRAG,
    MENU_SCROLL_UP,
    MENU_SCROLL_DOWN
} menu_command;

typedef struct menu_input {
    menu_command command;
    SDL_Point at; /* the mouse's place on the canvas */
} menu_input;

typedef struct menu {
    SDL_Rect top_row; /* on the canvas; the others follow below it */
    int count;
    int visible; /* rows shown at once */
    int first;   /* the row at the top */
    int selected;
} menu;

/* A menu that shows all of its rows. */
menu menu_of(SDL_Rect top_row, int count);

/*
 * Moves the selection, and returns what is left for the screen to do with it: MENU_NONE after a
 * mere move, and MENU_CLICK only on a row. A drag keeps the row on which it began.
 */
menu_command menu_apply(menu *m, menu_input input);

/* Scrolls as far as it must. */
void menu_select(menu *m, int row);

SDL_Rect menu_row(const menu *m, int row);

/* All the rows on show. */
SDL_Rect menu_area(const menu *m);

static inline bool menu_chooses(menu_command command)
{
    return command == MENU_ACCEPT || command == MENU_CLICK;
}

static inline bool menu_leaves(menu_command command)
{
    return command == MENU_BACK || command == MENU_PAUSE;
}

#endif
