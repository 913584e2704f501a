/*
 * From a stick's raw axes to steering. The result has few values and does not flicker between two
 * of them, so that a recording made with a stick stays small.
 */
#ifndef GAME_INPUT_STICK_H
#define GAME_INPUT_STICK_H

#include "coyote.h"

enum {
    STICK_STEPS = 4 /* speeds between rest and a full run */
};

/*
 * x comes in steps, and y is -1, 0 or 1, with down needing a firmer push than up so that a run
 * does not slip into a crouch. The dead zone is a percentage of the stick's travel.
 */
cy_vec stick_steering(int16_t raw_x, int16_t raw_y, int dead_zone, cy_vec previous);

#endif
