/* The keyboard and the gamepads: SDL's events go in, and one cy_frame_input a tick comes out. */
#ifndef GAME_INPUT_DEVICES_H
#define GAME_INPUT_DEVICES_H

#include "game/input/bindings.h"
#include "game/input/latch.h"

enum {
    DEVICES_MAX_PADS = 8
};

typedef struct gamepad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    bool down[PAD_CONTROL_COUNT];
    int16_t raw_x, raw_y;
    cy_vec steering;
} gamepad;

typedef struct devices {
    bindings bound;
    int dead_zone;     /* percent of a stick's travel */
    bool grab_toggles; /* each press switches grab on or off, and a release does nothing */
    bool keys[SDL_NUM_SCANCODES];
    gamepad pads[DEVICES_MAX_PADS];
    device_kind in_use; /* the one that was last pressed or pushed */
    int pad_in_use;     /* an index into pads */
    input_latch latch;
} devices;

/* What an event meant. */
typedef struct device_event {
    device_control pressed; /* NO_CONTROL unless something has just gone down */
    action action;          /* what that is bound to, or ACTION_COUNT */
    bool lost;              /* the window lost the keyboard, or the pad in use was unplugged */
} device_event;

#define NO_DEVICE_EVENT ((device_event){{DEVICE_KEYBOARD, NO_CONTROL}, ACTION_COUNT, false})

/* Starts with the default bindings. Pads are opened as SDL announces them. */
void devices_init(devices *input, int dead_zone);
void devices_close(devices *input);

device_event devices_event(devices *input, const SDL_Event *event);

/* Whether the window has lost the keyboard or been minimised. */
bool event_leaves_window(const SDL_Event *event);

/* The key or button that an event presses, or NO_CONTROL. It changes nothing. */
device_control control_of_event(const SDL_Event *event);

/* Whether the event can only let go of something or change the pads; nothing may withhold it. */
bool devices_need_event(const SDL_Event *event);

cy_frame_input devices_take_tick(devices *input);

/*
 * Forgets the presses that are waiting, so that what worked a menu does not also jump. Of jump and
 * dash, only what the run held in its last tick stays held; the other needs a new press. Held
 * directions and grab go on counting, and a toggled grab goes back to what the run had.
 */
void devices_drop_presses(devices *input, uint32_t run_buttons);

/* Gives the next tick a press that no control made. */
void devices_tap(devices *input, action which);

bool devices_grab_is_toggled_on(const devices *input);

/* Whether a control is down on the keyboard or on any pad. */
bool devices_holding(const devices *input, device_control which);

/* NULL while the keyboard is in use. */
SDL_GameController *devices_pad_in_use(const devices *input);

#endif
