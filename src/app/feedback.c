#include "app/feedback.h"

#include "app/app.h"
#include "app/input/rumble.h"

void feedback_tick(app *a, const cy_state *state, const cy_events *events)
{
    (void)state;
    SDL_GameController *pad = devices_pad_in_use(&a->devices);
    const rumble shake = rumble_of_events(events);
    if (pad != NULL && shake.milliseconds > 0 && app_option(a, OPTION_RUMBLE) != 0) {
        SDL_GameControllerRumble(pad, shake.heavy, shake.light, shake.milliseconds);
    }
}
