#include "game/input/menu_input.h"

static const double first_repeat_seconds = 0.35;
static const double next_repeat_seconds = 0.08;

static const struct {
    control input;
    menu_command command;
} fixed_controls[] = {
    {{DEVICE_KEYBOARD, SDL_SCANCODE_LEFT}, MENU_LEFT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_UP}, MENU_UP},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_DOWN}, MENU_DOWN},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_RETURN}, MENU_ACCEPT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_KP_ENTER}, MENU_ACCEPT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE}, MENU_BACK},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_BACKSPACE}, MENU_BACK},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
    {{DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTX, false)}, MENU_LEFT},
    {{DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTX, true)}, MENU_RIGHT},
    {{DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTY, false)}, MENU_UP},
    {{DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTY, true)}, MENU_DOWN},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_A}, MENU_ACCEPT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
};

static menu_command command_of(device_report report)
{
    static const menu_command of_action[ACTION_COUNT + 1] = {
        [ACTION_LEFT] = MENU_LEFT,       [ACTION_RIGHT] = MENU_RIGHT, [ACTION_UP] = MENU_UP,
        [ACTION_DOWN] = MENU_DOWN,       [ACTION_JUMP] = MENU_ACCEPT, [ACTION_PAUSE] = MENU_PAUSE,
        [ACTION_RESTART] = MENU_RESTART,
    };
    for (size_t i = 0; i < SDL_arraysize(fixed_controls); i++) {
        if (control_equals(fixed_controls[i].input, report.pressed)) {
            return fixed_controls[i].command;
        }
    }
    return of_action[report.action];
}

menu_command menu_keys_press(menu_keys *keys, device_report report)
{
    const menu_command command = command_of(report);
    if (command != MENU_NONE) {
        *keys = (menu_keys){command <= MENU_DOWN ? command : MENU_NONE, report.pressed,
                            first_repeat_seconds};
    }
    return command;
}

menu_command menu_keys_repeat(menu_keys *keys, const devices *input, double seconds)
{
    if (!devices_holding(input, keys->held)) {
        keys->repeating = MENU_NONE;
    }
    keys->wait -= seconds;
    if (keys->wait > 0) {
        return MENU_NONE;
    }
    keys->wait = next_repeat_seconds;
    return keys->repeating;
}

control menu_keys_control(device_kind device, menu_command command)
{
    for (size_t i = 0; i < SDL_arraysize(fixed_controls); i++) {
        if (fixed_controls[i].input.device == device && fixed_controls[i].command == command) {
            return fixed_controls[i].input;
        }
    }
    return (control){device, NO_CONTROL};
}
