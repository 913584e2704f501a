/* A button for a command, with the label, key and help of the command's row. */
#ifndef GAME_INPUT_COMMAND_BUTTON_H
#define GAME_INPUT_COMMAND_BUTTON_H

#include "game/input/commands.h"
#include "ui/widgets.h"

typedef struct command_button {
    command_id id;
    int width; /* before scaling, or as a share of a row that is filled */
    bool shows_key, lit, disabled;
    const char *label; /* NULL for the command's own */
} command_button;

/* Returns its command if it was clicked, or else COMMAND_NONE. */
command_id command_button_pass(widgets *w, SDL_Rect area, const command_button *b);

static inline command_id command_either(command_id first, command_id second)
{
    return first != COMMAND_NONE ? first : second;
}

#endif
