/*
 * What keys and buttons mean in a menu. The usual ones always work, whatever the bindings, so that
 * no rebinding can lock the player out; the player's own work beside them.
 */
#ifndef GAME_INPUT_MENU_INPUT_H
#define GAME_INPUT_MENU_INPUT_H

#include "game/input/devices.h"
#include "ui/menu.h"

/* Repeats a direction while it is held, at one rate for keys, d-pads and sticks. Starts zeroed. */
typedef struct menu_keys {
    menu_command repeating;
    control held;
    double wait; /* seconds */
} menu_keys;

menu_command menu_keys_press(menu_keys *keys, device_report report);

/* MENU_NONE unless a repeat is due. */
menu_command menu_keys_repeat(menu_keys *keys, const devices *input, double seconds);

/* The fixed control that prompts name for MENU_ACCEPT or MENU_BACK. */
control menu_keys_control(device_kind device, menu_command command);

#endif
