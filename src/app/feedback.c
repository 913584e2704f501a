#include "app/feedback.h"

#include "app/app.h"
#include "app/input/rumble.h"

void feedback_open_sound(app *a)
{
    if (!speaker_open(&a->feedback.speaker)) {
        fprintf(stderr, "coyote: warning: %s\n", SDL_GetError());
    }
}

void feedback_menu(app *a, menu_command command, bool moved)
{
    speaker *out = &a->feedback.speaker;
    if (menu_chooses(command)) {
        speaker_play(out, (sound_note){SOUND_MENU_CHOOSE, 1, 0});
    } else if (menu_leaves(command)) {
        speaker_play(out, (sound_note){SOUND_MENU_BACK, 1, 0});
    } else if (moved || command == MENU_LEFT || command == MENU_RIGHT) {
        speaker_play(out, (sound_note){SOUND_MENU_MOVE, 1, 0});
    }
}

void feedback_tick(app *a, const cy_state *state, const cy_events *events)
{
    const sound_notes notes = score_tick(&a->feedback.score, state, events);
    for (int i = 0; i < notes.count; i++) {
        speaker_play(&a->feedback.speaker, notes.list[i]);
    }

    SDL_GameController *pad = devices_pad_in_use(&a->devices);
    const rumble shake = rumble_of_events(events);
    if (pad != NULL && shake.milliseconds > 0 && app_option(a, OPTION_RUMBLE) != 0) {
        SDL_GameControllerRumble(pad, shake.heavy, shake.light, shake.milliseconds);
    }
}
