/* What is printed on the player's keys and buttons, for prompts and signs. */
#ifndef GAME_INPUT_LABELS_H
#define GAME_INPUT_LABELS_H

#include "game/input/commands.h"
#include "game/input/devices.h"

typedef struct key_label {
    char text[CONTROL_NAME_SIZE];
    device_kind device;
} key_label;

/* A key is named by the active keyboard layout, and a button by the make of the last pad used. */
key_label label_of_control(const devices *input, device_control which);

/* The command's first key, or "". */
key_label label_of_key(command_id id);

/* The action's first control on the device in use. */
key_label label_of_action(const devices *input, action which);

#endif
