#include "content/profile/actions.h"

const char *action_name(action which)
{
    static const char *const names[ACTION_COUNT] = {
        "left", "right", "up", "down", "jump", "dash", "grab", "run", "restart", "pause",
    };
    return names[which];
}

bool actions_can_share(action a, action b)
{
    const action other = a == ACTION_RUN ? b : a;
    return (a == ACTION_RUN || b == ACTION_RUN) && (other == ACTION_DASH || other == ACTION_GRAB);
}

const control_names *control_names_default(void)
{
    static const control_names defaults = {{
        [DEVICE_KEYBOARD][ACTION_LEFT] = {"Left", "A"},
        [DEVICE_KEYBOARD][ACTION_RIGHT] = {"Right", "D"},
        [DEVICE_KEYBOARD][ACTION_UP] = {"Up", "W"},
        [DEVICE_KEYBOARD][ACTION_DOWN] = {"Down", "S"},
        [DEVICE_KEYBOARD][ACTION_JUMP] = {"Space", "C"},
        [DEVICE_KEYBOARD][ACTION_DASH] = {"X", "Left Shift", "Right Shift"},
        [DEVICE_KEYBOARD][ACTION_GRAB] = {"Z", "Left Ctrl", "Right Ctrl"},
        [DEVICE_KEYBOARD][ACTION_RUN] = {"Left Shift", "X", "Z"},
        [DEVICE_KEYBOARD][ACTION_RESTART] = {"R"},
        [DEVICE_KEYBOARD][ACTION_PAUSE] = {"Escape", "P"},
        [DEVICE_PAD][ACTION_LEFT] = {"dpleft"},
        [DEVICE_PAD][ACTION_RIGHT] = {"dpright"},
        [DEVICE_PAD][ACTION_UP] = {"dpup"},
        [DEVICE_PAD][ACTION_DOWN] = {"dpdown"},
        [DEVICE_PAD][ACTION_JUMP] = {"a"},
        [DEVICE_PAD][ACTION_DASH] = {"x", "b"},
        [DEVICE_PAD][ACTION_GRAB] = {"+righttrigger", "+lefttrigger"},
        [DEVICE_PAD][ACTION_RUN] = {"x", "b", "+righttrigger"},
        [DEVICE_PAD][ACTION_RESTART] = {"y"},
        [DEVICE_PAD][ACTION_PAUSE] = {"start"},
    }};
    return &defaults;
}
