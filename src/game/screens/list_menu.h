/*
 * The menu of either page of the Levels screen. Its selected row may have a button at the right,
 * which a click works, or Right and then the control that chooses.
 */
#ifndef GAME_SCREENS_LIST_MENU_H
#define GAME_SCREENS_LIST_MENU_H

#include "game/screens/screen.h"

#define LIST_DIALOG ((SDL_Rect){16, 12, 608, 314})

typedef enum list_choice {
    LIST_NOTHING,
    LIST_ROW,
    LIST_BUTTON,
    LIST_BACK
} list_choice;

typedef struct row_button {
    const char *label; /* NULL if the selected row has none */
    SDL_Rect area;
} row_button;

/* Starts zeroed. */
typedef struct button_focus {
    bool is_on_button;
    int row; /* moving to another takes the focus off the button */
} button_focus;

/* A button that ends at an x in the selected row. */
row_button row_button_at(const screen *self, int right, const char *label);

/* The last row goes back. */
list_choice list_menu_choose(const screen *self, button_focus *focus, row_button shown,
                             nav_action nav);

/* Draws the button, and the hints. The verb is for choosing the row. */
void list_menu_draw_controls(const screen *self, button_focus focus, row_button shown,
                             const char *verb);

#endif
