#include "game/input/bindings.h"

#include <stdio.h>
#include <string.h>

static int code_from_name(device_kind device, const char *name)
{
    if (device == DEVICE_KEYBOARD) {
        const SDL_Scancode key = SDL_GetScancodeFromName(name);
        return key == SDL_SCANCODE_UNKNOWN ? NO_CONTROL : (int)key;
    }
    if (name[0] == '+' || name[0] == '-') {
        const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name + 1);
        return axis == SDL_CONTROLLER_AXIS_INVALID ? NO_CONTROL
                                                   : PAD_AXIS_CONTROL(axis, name[0] == '+');
    }
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    return button == SDL_CONTROLLER_BUTTON_INVALID ? NO_CONTROL : (int)button;
}

static void name_of(device_control input, char name[CONTROL_NAME_SIZE])
{
    const char *sign = "";
    const char *text = NULL;
    if (input.code == NO_CONTROL) {
        text = "";
    } else if (input.device == DEVICE_KEYBOARD) {
        text = SDL_GetScancodeName((SDL_Scancode)input.code);
    } else if (input.code < PAD_FIRST_AXIS) {
        text = SDL_GameControllerGetStringForButton((SDL_GameControllerButton)input.code);
    } else {
        const int half = input.code - PAD_FIRST_AXIS;
        sign = half % 2 == 0 ? "-" : "+";
        text = SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)(half / 2));
    }
    snprintf(name, CONTROL_NAME_SIZE, "%s%s", sign, text != NULL ? text : "");
}

static int slot_of(const int slots[CONTROLS_PER_ACTION], int code)
{
    int slot = 0;
    while (slot < CONTROLS_PER_ACTION && slots[slot] != code) {
        slot++;
    }
    return slot;
}

static int slots_used(const int slots[CONTROLS_PER_ACTION])
{
    return slot_of(slots, NO_CONTROL);
}

static int slots_take(int slots[CONTROLS_PER_ACTION], int slot)
{
    const int code = slots[slot];
    memmove(slots + slot, slots + slot + 1,
            (size_t)(CONTROLS_PER_ACTION - 1 - slot) * sizeof slots[0]);
    slots[CONTROLS_PER_ACTION - 1] = NO_CONTROL;
    return code;
}

/* The last one falls off if there is no room. */
static void slots_put_first(int slots[CONTROLS_PER_ACTION], int code)
{
    memmove(slots + 1, slots, (CONTROLS_PER_ACTION - 1) * sizeof slots[0]);
    slots[0] = code;
}

/* Returns a name that is no control, or NULL. */
static const char *resolve(bindings *bound, const control_names *names, device_kind device,
                           action which)
{
    const char *unknown = NULL;
    int *slots = bound->code[device][which];
    for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
        slots[slot] = NO_CONTROL;
    }
    for (int slot = CONTROLS_PER_ACTION - 1; slot >= 0; slot--) {
        const char *name = names->name[device][which][slot];
        const device_control input = {device, code_from_name(device, name)};
        if (control_is_bindable(input)) {
            slots_put_first(slots, input.code);
        } else if (name[0] != '\0') {
            unknown = name;
        }
    }
    return unknown;
}

bool bindings_has(const bindings *bound, action which, device_control input)
{
    return input.code != NO_CONTROL &&
           slot_of(bound->code[input.device][which], input.code) < CONTROLS_PER_ACTION;
}

/* Whether the other action has the control, and the two cannot share it. */
static bool clashes_with(const bindings *bound, action which, action other, device_control input)
{
    return other != which && !actions_can_share(which, other) && bindings_has(bound, other, input);
}

static bool clashes(const bindings *bound, action which, device_control input)
{
    for (action other = 0; other < ACTION_COUNT; other++) {
        if (clashes_with(bound, which, other, input)) {
            return true;
        }
    }
    return false;
}

/* A file that says only "jump": ["W"] means W for jumping, and no longer for going up. */
static void yield_defaults(bindings *bound, device_kind device)
{
    bindings standard = *bound;
    bindings_reset(&standard, device);
    for (action which = 0; which < ACTION_COUNT; which++) {
        int *slots = bound->code[device][which];
        for (int slot = slots_used(slots) - 1; slot >= 0 && slots_used(slots) > 1; slot--) {
            const device_control input = {device, slots[slot]};
            if (bindings_has(&standard, which, input) && clashes(bound, which, input)) {
                slots_take(slots, slot);
            }
        }
    }
}

/* A file with no "run" may have given every default of run to other actions. */
static void move_clashing_run_to_dash(bindings *bound, device_kind device)
{
    int *run = bound->code[device][ACTION_RUN];
    if (run[1] == NO_CONTROL && clashes(bound, ACTION_RUN, (device_control){device, run[0]})) {
        memcpy(run, bound->code[device][ACTION_DASH], sizeof bound->code[device][ACTION_RUN]);
    }
}

const char *bindings_from_names(bindings *bound, const control_names *names)
{
    const char *first_unknown = NULL;
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        for (action which = 0; which < ACTION_COUNT; which++) {
            const char *unknown = resolve(bound, names, device, which);
            if (unknown != NULL && slots_used(bound->code[device][which]) == 0) {
                resolve(bound, control_names_default(), device, which);
            }
            first_unknown = first_unknown != NULL ? first_unknown : unknown;
        }
        yield_defaults(bound, device);
        move_clashing_run_to_dash(bound, device);
    }
    return first_unknown;
}

void bindings_to_names(const bindings *bound, control_names *names)
{
    memset(names, 0, sizeof *names);
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        for (action which = 0; which < ACTION_COUNT; which++) {
            for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
                name_of((device_control){device, bound->code[device][which][slot]},
                        names->name[device][which][slot]);
            }
        }
    }
}

action bindings_action(const bindings *bound, device_control input)
{
    action which = 0;
    while (which < ACTION_COUNT && !bindings_has(bound, which, input)) {
        which++;
    }
    return which;
}

bool control_is_bindable(device_control input)
{
    const bool steers = input.device == DEVICE_PAD && input.code >= PAD_FIRST_AXIS &&
                        input.code <= PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTY, true);
    if (input.code == NO_CONTROL || steers) {
        return false;
    }
    char name[CONTROL_NAME_SIZE];
    name_of(input, name);
    return code_from_name(input.device, name) == input.code;
}

static bool would_leave_an_action_bare(const bindings *bound, action which, device_control input)
{
    for (action other = 0; other < ACTION_COUNT; other++) {
        if (clashes_with(bound, which, other, input) &&
            slots_used(bound->code[input.device][other]) == 1) {
            return true;
        }
    }
    return false;
}

static void exchange_controls(bindings *bound, device_kind device, int first, int second)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            int *code = &bound->code[device][which][slot];
            if (*code == first || *code == second) {
                *code = *code == first ? second : first;
            }
        }
    }
}

void bindings_toggle(bindings *bound, action which, device_control input)
{
    int *slots = bound->code[input.device][which];
    if (bindings_has(bound, which, input)) {
        if (slots_used(slots) > 1) {
            slots_take(slots, slot_of(slots, input.code));
        }
        return;
    }
    if (would_leave_an_action_bare(bound, which, input)) {
        exchange_controls(bound, input.device, input.code, slots[0]);
        return;
    }
    for (action other = 0; other < ACTION_COUNT; other++) {
        if (clashes_with(bound, which, other, input)) {
            int *others = bound->code[input.device][other];
            slots_take(others, slot_of(others, input.code));
        }
    }
    slots_put_first(slots, input.code);
}

void bindings_reset(bindings *bound, device_kind device)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        resolve(bound, control_names_default(), device, which);
    }
}
