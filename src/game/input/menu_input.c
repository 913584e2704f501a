#include "game/input/menu_input.h"

#include "game/input/commands.h"

static const double first_repeat_seconds = 0.35;
static const double next_repeat_seconds = 0.08;

static nav_action nav_action_of(device_event event)
{
    static const nav_action of_command[COMMAND_COUNT] = {
        [COMMAND_MENU_LEFT] = NAV_LEFT,     [COMMAND_MENU_RIGHT] = NAV_RIGHT,
        [COMMAND_MENU_UP] = NAV_UP,         [COMMAND_MENU_DOWN] = NAV_DOWN,
        [COMMAND_MENU_ACCEPT] = NAV_ACCEPT, [COMMAND_MENU_BACK] = NAV_BACK,
    };
    static const nav_action of_action[ACTION_COUNT + 1] = {
        [ACTION_LEFT] = NAV_LEFT,       [ACTION_RIGHT] = NAV_RIGHT, [ACTION_UP] = NAV_UP,
        [ACTION_DOWN] = NAV_DOWN,       [ACTION_JUMP] = NAV_ACCEPT, [ACTION_PAUSE] = NAV_PAUSE,
        [ACTION_RESTART] = NAV_RESTART,
    };
    const nav_action fixed = of_command[command_of_control(event.pressed, WHEN_IN_MENU)];
    return fixed != NAV_NONE ? fixed : of_action[event.action];
}

nav_action menu_input_press(menu_input *input, device_event event)
{
    const nav_action nav = nav_action_of(event);
    if (nav != NAV_NONE) {
        *input =
            (menu_input){nav <= NAV_DOWN ? nav : NAV_NONE, event.pressed, first_repeat_seconds};
    }
    return nav;
}

nav_action menu_input_repeat(menu_input *input, const devices *held, double seconds)
{
    if (!devices_holding(held, input->held)) {
        input->repeating = NAV_NONE;
    }
    input->wait -= seconds;
    if (input->wait > 0) {
        return NAV_NONE;
    }
    input->wait = next_repeat_seconds;
    return input->repeating;
}
