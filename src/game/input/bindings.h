/*
 * Which key or pad control does what. Keys are bound by scancode, so the controls stay where they
 * are under any keyboard layout.
 */
#ifndef GAME_INPUT_BINDINGS_H
#define GAME_INPUT_BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

#include "content/profile/actions.h"

/* A pad's controls are its buttons, then each axis as a negative and a positive half. */
enum {
    NO_CONTROL = -1,
    PAD_FIRST_AXIS = SDL_CONTROLLER_BUTTON_MAX,
    PAD_CONTROL_COUNT = PAD_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX
};

/* A scancode or a pad control. */
typedef struct device_control {
    device_kind device;
    int code;
} device_control;

typedef struct bindings {
    int code[DEVICE_COUNT][ACTION_COUNT][CONTROLS_PER_ACTION]; /* unused slots come last */
} bindings;

#define PAD_AXIS_CONTROL(axis, positive) (PAD_FIRST_AXIS + 2 * (axis) + ((positive) ? 1 : 0))

static inline bool control_equals(device_control a, device_control b)
{
    return a.device == b.device && a.code == b.code;
}

/*
 * Returns the first name that is no control, or NULL. An action left with nothing because of such
 * names gets its defaults.
 */
const char *bindings_from_names(bindings *bound, const control_names *names);
void bindings_to_names(const bindings *bound, control_names *names);

bool bindings_has(const bindings *bound, action which, device_control input);

/* The first action that has the control, or ACTION_COUNT if it does nothing. */
action bindings_action(const bindings *bound, device_control input);

/* False for the left stick, which always steers, and for keys that have no name to store. */
bool control_is_bindable(device_control input);

/*
 * Makes the control the action's first, or takes it off the action if it is one of several there.
 * Actions that cannot share it lose it. If it is the only control of one of them, it changes places
 * with this action's first instead.
 */
void bindings_toggle(bindings *bound, action which, device_control input);

void bindings_reset(bindings *bound, device_kind device);

#endif
