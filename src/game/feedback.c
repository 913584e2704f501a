#include "game/feedback.h"

#include "game/game.h"
#include "game/input/rumble.h"

void feedback_open_sound(app *a)
{
    if (!audio_open(&a->feedback.audio_device)) {
        fprintf(stderr, "coyote: warning: %s\n", SDL_GetError());
    }
}

void feedback_menu(app *a, menu_command command, bool moved)
{
    audio_device *out = &a->feedback.audio_device;
    if (menu_chooses(command)) {
        audio_play(out, (sound_request){SOUND_MENU_CHOOSE, 1, 0});
    } else if (menu_leaves(command)) {
        audio_play(out, (sound_request){SOUND_MENU_BACK, 1, 0});
    } else if (moved || command == MENU_LEFT || command == MENU_RIGHT) {
        audio_play(out, (sound_request){SOUND_MENU_MOVE, 1, 0});
    }
}

void feedback_tick(app *a, const cy_state *state, const cy_events *events)
{
    const sound_requests notes = event_sounds_tick(&a->feedback.score, state, events);
    for (int i = 0; i < notes.count; i++) {
        audio_play(&a->feedback.audio_device, notes.list[i]);
    }

    SDL_GameController *pad = devices_pad_in_use(&a->devices);
    const rumble shake = rumble_of_events(events);
    if (pad != NULL && shake.milliseconds > 0 && app_option(a, OPTION_RUMBLE) != 0) {
        SDL_GameControllerRumble(pad, shake.heavy, shake.light, shake.milliseconds);
    }
}
