/*
 * What keys and buttons mean in a menu. The usual ones always work, whatever the bindings, so that
 * no rebinding can lock the player out; the player's own work beside them.
 */
#ifndef APP_INPUT_MENU_KEYS_H
#define APP_INPUT_MENU_KEYS_H

#include "app/input/devices.h"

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
