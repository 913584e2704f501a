#include "game/input/labels.h"

#include "base/text.h"
#include "game/input/pad_make.h"
#include "ui/glyphs.h"

/* SDL's buttons are places, named as on an Xbox pad. A make without its own name uses the first. */
static const char *const pad_names[PAD_CONTROL_COUNT][MAKE_COUNT] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", "B"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", "A"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", "Y"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", "X"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"Back", "Share", "−"},
    [SDL_CONTROLLER_BUTTON_GUIDE] = {"Guide", "PS", "Home"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "+"},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"L3"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"R3"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"▲"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"▼"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"◀"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"▶"},
    [SDL_CONTROLLER_BUTTON_MISC1] = {"Share", "Mic", "Capture"},
    [SDL_CONTROLLER_BUTTON_PADDLE1] = {"P1"},
    [SDL_CONTROLLER_BUTTON_PADDLE2] = {"P2"},
    [SDL_CONTROLLER_BUTTON_PADDLE3] = {"P3"},
    [SDL_CONTROLLER_BUTTON_PADDLE4] = {"P4"},
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = {"Touchpad"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_RIGHTX, false)] = {"RS←"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_RIGHTX, true)] = {"RS→"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_RIGHTY, false)] = {"RS↑"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_RIGHTY, true)] = {"RS↓"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true)] = {"LT", "L2", "ZL"},
    [PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true)] = {"RT", "R2", "ZR"},
};

static const struct {
    SDL_Scancode code;
    const char *name;
} short_key_names[] = {
    {SDL_SCANCODE_LEFT, "←"},       {SDL_SCANCODE_RIGHT, "→"},
    {SDL_SCANCODE_UP, "↑"},         {SDL_SCANCODE_DOWN, "↓"},
    {SDL_SCANCODE_ESCAPE, "Esc"},   {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_LSHIFT, "Shift"}, {SDL_SCANCODE_RSHIFT, "R Shift"},
    {SDL_SCANCODE_LCTRL, "Ctrl"},   {SDL_SCANCODE_RCTRL, "R Ctrl"},
    {SDL_SCANCODE_DELETE, "Del"},   {SDL_SCANCODE_LALT, "Alt"},
    {SDL_SCANCODE_RALT, "R Alt"},
};

static const char *pad_name(const devices *input, int code)
{
    const char *own = pad_names[code][pad_make_of(input->pads[input->pad_in_use].controller)];
    return own != NULL ? own : pad_names[code][MAKE_XBOX];
}

/* A letter that the font lacks is named by its place, which such keyboards also print. */
static const char *key_name(SDL_Scancode code)
{
    for (size_t i = 0; i < SDL_arraysize(short_key_names); i++) {
        if (short_key_names[i].code == code) {
            return short_key_names[i].name;
        }
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    uint32_t first = 0;
    return utf8_decode(name, &first) > 0 && font_has_glyph(first) ? name
                                                                  : SDL_GetScancodeName(code);
}

key_label label_of_control(const devices *input, device_control which)
{
    const char *name = NULL;
    if (which.code != NO_CONTROL) {
        name = which.device == DEVICE_PAD ? pad_name(input, which.code)
                                          : key_name((SDL_Scancode)which.code);
    }
    key_label label = {.device = which.device};
    text_copy(label.text, sizeof label.text, name != NULL ? name : "?");
    return label;
}

key_label label_of_key(command_id id)
{
    key_label label = {.device = DEVICE_KEYBOARD};
    const shortcut *first = &command_describe(id)->shortcuts[0];
    const device_control key = command_control(id, DEVICE_KEYBOARD);
    if (first->modifier == MODIFIER_CTRL) {
        SDL_snprintf(label.text, sizeof label.text, "Ctrl+%s", SDL_GetKeyName(first->control.code));
    } else if (key.code != NO_CONTROL) {
        text_copy(label.text, sizeof label.text, key_name((SDL_Scancode)key.code));
    }
    return label;
}

key_label label_of_action(const devices *input, action which)
{
    return label_of_control(
        input, (device_control){input->in_use, input->bound.code[input->in_use][which][0]});
}
