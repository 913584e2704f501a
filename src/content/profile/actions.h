/* What a player can ask for, and the kinds of device that ask. Options files use these names. */
#ifndef CONTENT_PROFILE_ACTIONS_H
#define CONTENT_PROFILE_ACTIONS_H

#include <stdbool.h>

typedef enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_DASH,
    ACTION_GRAB,
    ACTION_RUN,
    ACTION_RESTART, /* a press retries from the checkpoint, and holding it restarts */
    ACTION_PAUSE,
    ACTION_COUNT
} action;

typedef enum device_kind {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_COUNT
} device_kind;

enum {
    CONTROLS_PER_ACTION = 3, /* on each kind of device */
    CONTROL_NAME_SIZE = 32
};

/* Keys and pad controls by SDL's names, such as "Left Shift" or "dpup". An unused slot is "". */
typedef struct control_names {
    char name[DEVICE_COUNT][ACTION_COUNT][CONTROLS_PER_ACTION][CONTROL_NAME_SIZE];
} control_names;

/* Such as "jump". */
const char *action_name(action which);

/* Run may be on a control of dash or grab, as few tunings have both. No other two actions may. */
bool actions_can_share(action a, action b);

const control_names *control_names_default(void);

#endif
