/* Turns presses into a menu's actions, and repeats a direction while it is held. */
#ifndef GAME_INPUT_MENU_INPUT_H
#define GAME_INPUT_MENU_INPUT_H

#include "game/input/devices.h"
#include "ui/menu.h"

/* Starts zeroed. Keys, d-pads and sticks repeat at one rate. */
typedef struct menu_input {
    nav_action repeating;
    device_control held;
    double wait; /* seconds */
} menu_input;

/* The menu commands come first, and then the player's own bindings. */
nav_action menu_input_press(menu_input *input, device_event event);

/* NAV_NONE unless a repeat is due. */
nav_action menu_input_repeat(menu_input *input, const devices *held, double seconds);

#endif
