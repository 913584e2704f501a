/* Turns a gamepad's right stick into the panel's four row commands, which repeat. */
#ifndef LAB_STICK_REPEAT_H
#define LAB_STICK_REPEAT_H

#include "game/input/commands.h"

/* Starts zeroed. */
typedef struct stick_repeat {
    Sint16 x, y;
    command_id held;
    bool fresh;
    double wait;
} stick_repeat;

void stick_repeat_feed(stick_repeat *stick, const SDL_Event *event);

/* The press that is due after some time, if any, and whether it is a repeat. */
command_id stick_repeat_take(stick_repeat *stick, double seconds, bool *repeat);

#endif
