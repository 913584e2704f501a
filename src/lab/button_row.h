/* Buttons for commands, which share the width of a row. */
#ifndef LAB_BUTTON_ROW_H
#define LAB_BUTTON_ROW_H

#include "game/input/command_button.h"

enum {
    BUTTON_GAP = 3 /* before scaling */
};

/* Returns what a button asked for. */
command_id button_row_pass(widgets *w, SDL_Rect area, const command_button *buttons, int count);

#endif
