#include "game/input/devices.h"

#include <string.h>

#include "core/fixed.h"
#include "game/input/stick.h"

/* Where a half axis counts as pressed, and where as released again. */
enum {
    AXIS_PRESS = INT16_MAX / 2,
    AXIS_RELEASE = INT16_MAX / 3
};

void devices_init(devices *input, int dead_zone)
{
    *input = (devices){.dead_zone = dead_zone};
    bindings_from_names(&input->bound, control_names_default());
}

void devices_close(devices *input)
{
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        if (input->pads[i].controller != NULL) {
            SDL_GameControllerClose(input->pads[i].controller);
            input->pads[i] = (gamepad){0};
        }
    }
}

bool devices_holding(const devices *input, device_control which)
{
    if (which.code == NO_CONTROL) {
        return false;
    }
    if (which.device == DEVICE_KEYBOARD) {
        return input->keys[which.code];
    }
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        if (input->pads[i].down[which.code]) {
            return true;
        }
    }
    return false;
}

static bool action_held(const devices *input, action which)
{
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            if (devices_holding(input,
                                (device_control){device, input->bound.code[device][which][slot]})) {
                return true;
            }
        }
    }
    return false;
}

static bool toggles(const devices *input, action which)
{
    return which == ACTION_GRAB && input->grab_toggles;
}

static void release_unheld(devices *input)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        if (!action_held(input, which) && !toggles(input, which)) {
            latch_set(&input->latch, which, false);
        }
    }
}

/* Records a control's new position in *down, which is the keyboard's or one pad's note of it. */
static device_event control_moved(devices *input, device_control which, bool *down, bool now)
{
    const bool pressed = now && !*down;
    *down = now;
    if (!pressed) {
        release_unheld(input);
        return NO_DEVICE_EVENT;
    }
    for (action each = 0; each < ACTION_COUNT; each++) {
        if (bindings_has(&input->bound, each, which)) {
            latch_set(&input->latch, each,
                      !toggles(input, each) || !latch_holds(&input->latch, each));
        }
    }
    input->in_use = which.device;
    return (device_event){which, bindings_action(&input->bound, which), false};
}

static device_event key_moved(devices *input, const SDL_KeyboardEvent *key)
{
    const int code = (int)key->keysym.scancode;
    if (key->repeat != 0 || code <= SDL_SCANCODE_UNKNOWN || code >= SDL_NUM_SCANCODES) {
        return NO_DEVICE_EVENT;
    }
    return control_moved(input, (device_control){DEVICE_KEYBOARD, code}, &input->keys[code],
                         key->type == SDL_KEYDOWN);
}

static gamepad *find_pad(devices *input, SDL_JoystickID id)
{
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        if (input->pads[i].controller != NULL && input->pads[i].id == id) {
            return &input->pads[i];
        }
    }
    return NULL;
}

static void pad_added(devices *input, int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int i = 0; i < DEVICES_MAX_PADS && find_pad(input, id) == NULL; i++) {
        if (input->pads[i].controller == NULL) {
            input->pads[i] = (gamepad){.controller = SDL_GameControllerOpen(index), .id = id};
            return;
        }
    }
}

static device_event pad_removed(devices *input, gamepad *pad)
{
    device_event report = NO_DEVICE_EVENT;
    if (pad != NULL) {
        report.lost = pad->controller == devices_pad_in_use(input);
        input->in_use = report.lost ? DEVICE_KEYBOARD : input->in_use;
        SDL_GameControllerClose(pad->controller);
        *pad = (gamepad){0};
        release_unheld(input);
    }
    return report;
}

static device_event pad_moved(devices *input, gamepad *pad, int code, bool now)
{
    const device_event report =
        control_moved(input, (device_control){DEVICE_PAD, code}, &pad->down[code], now);
    if (report.pressed.code != NO_CONTROL) {
        input->pad_in_use = (int)(pad - input->pads);
    }
    return report;
}

static device_event button_moved(devices *input, const SDL_ControllerButtonEvent *button)
{
    gamepad *pad = find_pad(input, button->which);
    if (pad == NULL || button->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return NO_DEVICE_EVENT;
    }
    return pad_moved(input, pad, button->button, button->type == SDL_CONTROLLERBUTTONDOWN);
}

static device_event axis_moved(devices *input, const SDL_ControllerAxisEvent *axis)
{
    gamepad *pad = find_pad(input, axis->which);
    if (pad == NULL || axis->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return NO_DEVICE_EVENT;
    }
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->raw_x = axis->value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->raw_y = axis->value;
    }
    const int half = PAD_AXIS_CONTROL(axis->axis, axis->value > 0);
    const int threshold =
        int_max(pad->down[half] ? AXIS_RELEASE : AXIS_PRESS, input->dead_zone * INT16_MAX / 100);
    pad_moved(input, pad, PAD_AXIS_CONTROL(axis->axis, axis->value <= 0), false);
    return pad_moved(input, pad, half, int_abs(axis->value) > threshold);
}

/* No key-up follows for what is let go in another window. A pad's releases still arrive. */
static device_event focus_lost(devices *input)
{
    memset(input->keys, 0, sizeof input->keys);
    release_unheld(input);
    latch_flush(&input->latch);
    return (device_event){{DEVICE_KEYBOARD, NO_CONTROL}, ACTION_COUNT, .lost = true};
}

device_event devices_event(devices *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_moved(input, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return button_moved(input, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return axis_moved(input, &event->caxis);
    case SDL_JOYDEVICEADDED: /* a pad whose mapping came later is announced only as a joystick */
        pad_added(input, event->jdevice.which);
        return NO_DEVICE_EVENT;
    case SDL_CONTROLLERDEVICEREMOVED:
        return pad_removed(input, find_pad(input, event->cdevice.which));
    default:
        return event_leaves_window(event) ? focus_lost(input) : NO_DEVICE_EVENT;
    }
}

bool event_leaves_window(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                              event->window.event == SDL_WINDOWEVENT_MINIMIZED);
}

device_control control_of_event(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return (device_control){DEVICE_PAD, event->cbutton.button};
    }
    return (device_control){
        DEVICE_KEYBOARD, event->type == SDL_KEYDOWN ? (int)event->key.keysym.scancode : NO_CONTROL};
}

bool devices_need_event(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYUP:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_WINDOWEVENT:
        return true;
    case SDL_CONTROLLERAXISMOTION:
        return int_abs(event->caxis.value) <= AXIS_RELEASE;
    default:
        return false;
    }
}

static cy_fixed further(cy_fixed a, cy_fixed b)
{
    return int_abs(b) > int_abs(a) ? b : a;
}

cy_frame_input devices_take_tick(devices *input)
{
    cy_vec stick = {0, 0};
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        gamepad *pad = &input->pads[i];
        pad->steering = stick_steering(pad->raw_x, pad->raw_y, input->dead_zone, pad->steering);
        stick = (cy_vec){further(stick.x, pad->steering.x), further(stick.y, pad->steering.y)};
    }
    return latch_take(&input->latch, stick);
}

void devices_drop_presses(devices *input, uint32_t run_buttons)
{
    const bool jumping = (run_buttons & CY_BUTTON_JUMP) != 0;
    const bool dashing = (run_buttons & CY_BUTTON_DASH) != 0;
    const bool grabbing = (run_buttons & CY_BUTTON_GRAB) != 0;
    latch_set(&input->latch, ACTION_JUMP, jumping && action_held(input, ACTION_JUMP));
    latch_set(&input->latch, ACTION_DASH, dashing && action_held(input, ACTION_DASH));
    latch_set(&input->latch, ACTION_GRAB,
              input->grab_toggles ? grabbing : action_held(input, ACTION_GRAB));
    latch_set(&input->latch, ACTION_RESTART, false);
    latch_flush(&input->latch);
}

void devices_tap(devices *input, action which)
{
    latch_set(&input->latch, which, true);
    latch_set(&input->latch, which, false);
}

bool devices_grab_is_toggled_on(const devices *input)
{
    return input->grab_toggles && latch_holds(&input->latch, ACTION_GRAB);
}

SDL_GameController *devices_pad_in_use(const devices *input)
{
    return input->in_use == DEVICE_PAD ? input->pads[input->pad_in_use].controller : NULL;
}
