/* Starts SDL's gamepads, and tells the player of one that cannot be used. */
#ifndef GAME_INPUT_PAD_SETUP_H
#define GAME_INPUT_PAD_SETUP_H

#include <SDL.h>

#include "ui/notices.h"

/* Adds the mappings in the user's gamecontrollerdb.txt. The folder may be NULL. */
void pads_start(const char *user_folder, notices *queue);

/* For a joystick that has been announced, once the devices have had the chance to open it. */
void pads_warn_if_unused(int device_index, const char *user_folder, notices *queue);

#endif
