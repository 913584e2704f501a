#include "game/fake_input.h"

#include "support/check.h"

SDL_Event key_event(SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP}};
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym.scancode = key;
    event.key.keysym.sym = SDL_GetKeyFromScancode(key);
    return event;
}

SDL_Event focus_event(bool gained)
{
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT}};
    event.window.event = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    return event;
}

int pads_setup(void **state)
{
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
}

int pads_teardown(void **state)
{
    (void)state;
    SDL_Quit();
    return 0;
}

static SDL_Joystick *open_at_rest(int index)
{
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    /* A trigger rests at one end of its axis. */
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -100);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -100);
    return pad;
}

SDL_Joystick *pad_plug(void)
{
    return open_at_rest(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int count_rumble(void *rumbles, Uint16 heavy, Uint16 light)
{
    *(int *)rumbles += heavy > 0 || light > 0 ? 1 : 0;
    return 0;
}

SDL_Joystick *pad_plug_with_motors(int *rumbles)
{
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .Rumble = count_rumble};
    pad.userdata = rumbles;
    return open_at_rest(SDL_JoystickAttachVirtualEx(&pad));
}
#else
SDL_Joystick *pad_plug_with_motors(int *rumbles)
{
    (void)rumbles;
    skip();
    return NULL;
}
#endif

void pad_unplug(SDL_Joystick *pad)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) {
        assert_true(++index < SDL_NumJoysticks());
    }
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
}

void pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down ? 1 : 0), 0);
    SDL_JoystickUpdate();
}

void pad_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int percent)
{
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(percent * INT16_MAX / 100)), 0);
    SDL_JoystickUpdate();
}
