#include "lab/stick_repeat.h"

#include <stdlib.h>

#define FIRST_REPEAT_SECONDS 0.35
#define REPEAT_SECONDS 0.06

enum {
    STICK_PRESS = 20000, /* of 32767; the gap between these two stops a wobble from repeating */
    STICK_RELEASE = 12000
};

typedef struct key_binding {
    int code;
    lab_action action;
} key_binding;

/* By scancode, like the game's own keys, so that the two never meet on any layout. */
static const key_binding keys[] = {{SDL_SCANCODE_F1, LAB_PANEL},
                                   {SDL_SCANCODE_F2, LAB_OVERLAY},
                                   {SDL_SCANCODE_Q, LAB_REWIND},
                                   {SDL_SCANCODE_T, LAB_HOLD},
                                   {SDL_SCANCODE_COMMA, LAB_STEP_BACK},
                                   {SDL_SCANCODE_PERIOD, LAB_STEP_FORWARD},
                                   {SDL_SCANCODE_M, LAB_SLOW},
                                   {SDL_SCANCODE_N, LAB_ASSISTS},
                                   {SDL_SCANCODE_B, LAB_SWAP},
                                   {SDL_SCANCODE_G, LAB_GHOST},
                                   {SDL_SCANCODE_V, LAB_ARCS},
                                   {SDL_SCANCODE_H, LAB_MARKS},
                                   {SDL_SCANCODE_I, LAB_UP},
                                   {SDL_SCANCODE_K, LAB_DOWN},
                                   {SDL_SCANCODE_J, LAB_LESS},
                                   {SDL_SCANCODE_L, LAB_MORE},
                                   {SDL_SCANCODE_O, LAB_ACTIVATE},
                                   {SDL_SCANCODE_PAGEUP, LAB_PAGE_UP},
                                   {SDL_SCANCODE_PAGEDOWN, LAB_PAGE_DOWN},
                                   {SDL_SCANCODE_BACKSPACE, LAB_RESET},
                                   {SDL_SCANCODE_DELETE, LAB_RESET},
                                   {SDL_SCANCODE_TAB, LAB_ARROWS},
                                   {SDL_SCANCODE_SLASH, LAB_SEARCH},
                                   {SDL_SCANCODE_U, LAB_UNDO},
                                   {SDL_SCANCODE_Y, LAB_REDO},
                                   {SDL_SCANCODE_F6, LAB_SAVE},
                                   {SDL_SCANCODE_F7, LAB_SAVE_AS},
                                   {SDL_SCANCODE_F8, LAB_COPY},
                                   {SDL_SCANCODE_F9, LAB_EXPORT},
                                   {0, LAB_NOTHING}};

static const key_binding arrows[] = {
    {SDL_SCANCODE_UP, LAB_UP},           {SDL_SCANCODE_DOWN, LAB_DOWN},
    {SDL_SCANCODE_LEFT, LAB_LESS},       {SDL_SCANCODE_RIGHT, LAB_MORE},
    {SDL_SCANCODE_RETURN, LAB_ACTIVATE}, {0, LAB_NOTHING}};

/* By the letter on the key, as in every other program. */
static const key_binding chords[] = {{SDLK_z, LAB_UNDO},   {SDLK_y, LAB_REDO}, {SDLK_s, LAB_SAVE},
                                     {SDLK_f, LAB_SEARCH}, {SDLK_c, LAB_COPY}, {0, LAB_NOTHING}};

static const key_binding buttons[] = {{SDL_CONTROLLER_BUTTON_BACK, LAB_PANEL},
                                      {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, LAB_REWIND},
                                      {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, LAB_SHIFT},
                                      {SDL_CONTROLLER_BUTTON_RIGHTSTICK, LAB_ACTIVATE},
                                      {SDL_CONTROLLER_BUTTON_LEFTSTICK, LAB_RESET},
                                      {0, LAB_NOTHING}};

static const key_binding shifted_buttons[] = {{SDL_CONTROLLER_BUTTON_A, LAB_HOLD},
                                              {SDL_CONTROLLER_BUTTON_B, LAB_SWAP},
                                              {SDL_CONTROLLER_BUTTON_X, LAB_ASSISTS},
                                              {SDL_CONTROLLER_BUTTON_Y, LAB_OVERLAY},
                                              {SDL_CONTROLLER_BUTTON_DPAD_LEFT, LAB_STEP_BACK},
                                              {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, LAB_STEP_FORWARD},
                                              {SDL_CONTROLLER_BUTTON_DPAD_DOWN, LAB_SLOW},
                                              {SDL_CONTROLLER_BUTTON_DPAD_UP, LAB_GHOST},
                                              {SDL_CONTROLLER_BUTTON_LEFTSTICK, LAB_UNDO},
                                              {SDL_CONTROLLER_BUTTON_RIGHTSTICK, LAB_REDO},
                                              {SDL_CONTROLLER_BUTTON_START, LAB_SAVE_UNASKED},
                                              {0, LAB_NOTHING}};

static lab_action look_up(const key_binding *table, int code)
{
    while (table->action != LAB_NOTHING && table->code != code) {
        table++;
    }
    return table->action;
}

static lab_action key_action(const SDL_Keysym *key, key_context context)
{
    lab_action action = LAB_NOTHING;
    if (context.chords && (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        action = look_up(chords, key->sym);
        if (action == LAB_UNDO && (key->mod & KMOD_SHIFT) != 0) {
            action = LAB_REDO;
        }
    }
    if (action == LAB_NOTHING && context.arrows) {
        action = look_up(arrows, (int)key->scancode);
    }
    return action != LAB_NOTHING ? action : look_up(keys, (int)key->scancode);
}

/*
 * The second set needs the panel, so that a player who rests a finger on the shoulder still jumps.
 */
static lab_action button_action(int button, key_context context)
{
    const lab_action action =
        context.shifted && context.panel_open ? look_up(shifted_buttons, button) : LAB_NOTHING;
    return action != LAB_NOTHING ? action : look_up(buttons, button);
}

lab_action keys_action(const SDL_Event *event, key_context context)
{
    lab_action action = LAB_NOTHING;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        action = key_action(&event->key.keysym, context);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        action = button_action(event->cbutton.button, context);
    }
    return action < LAB_UP || context.panel_open ? action : LAB_NOTHING;
}

bool keys_use_key(int scancode)
{
    return look_up(keys, scancode) != LAB_NOTHING;
}

bool keys_use_button(int button)
{
    return look_up(buttons, button) != LAB_NOTHING;
}

bool keys_repeats(lab_action action)
{
    return action == LAB_STEP_BACK || action == LAB_STEP_FORWARD || action == LAB_UNDO ||
           action == LAB_REDO || (action >= LAB_UP && action <= LAB_MORE);
}

static lab_action stick_direction(const stick_repeater *stick)
{
    const int tilt = SDL_max(abs(stick->x), abs(stick->y));
    if (tilt < (stick->held != LAB_NOTHING ? STICK_RELEASE : STICK_PRESS)) {
        return LAB_NOTHING;
    }
    if (stick->held != LAB_NOTHING) {
        return stick->held; /* a thumb that drifts while choosing a row must not change a value */
    }
    if (abs(stick->x) > abs(stick->y)) {
        return stick->x < 0 ? LAB_LESS : LAB_MORE;
    }
    return stick->y < 0 ? LAB_UP : LAB_DOWN;
}

void stick_repeater_feed(stick_repeater *stick, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        *stick = (stick_repeater){0};
    }
    if (event->type != SDL_CONTROLLERAXISMOTION) {
        return;
    }
    const Sint16 value = event->caxis.value;
    Sint16 *axis = event->caxis.axis == SDL_CONTROLLER_AXIS_RIGHTX ? &stick->x : &stick->y;
    if (event->caxis.axis != SDL_CONTROLLER_AXIS_RIGHTX &&
        event->caxis.axis != SDL_CONTROLLER_AXIS_RIGHTY) {
        return;
    }
    if (*axis * value < 0 && abs(*axis) >= STICK_RELEASE) {
        stick->held = LAB_NOTHING; /* flicked through the middle between two reports */
    }
    *axis = value;
    const lab_action direction = stick_direction(stick);
    stick->fresh = stick->fresh || direction != stick->held;
    stick->held = direction;
}

lab_action stick_repeater_take(stick_repeater *stick, double seconds, bool *repeat)
{
    *repeat = !stick->fresh;
    stick->wait -= seconds;
    if (!stick->fresh && stick->wait > 0) {
        return LAB_NOTHING;
    }
    stick->wait = stick->fresh ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
    stick->fresh = false;
    return stick->held;
}
