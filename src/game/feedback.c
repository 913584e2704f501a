#include "game/feedback.h"

#include "game/input/rumble.h"

void feedback_menu(feedback *f, nav_action nav, bool moved)
{
    if (nav_chooses(nav)) {
        audio_play(&f->audio, (sound_request){SOUND_MENU_CHOOSE, 1, 0});
    } else if (nav_leaves(nav)) {
        audio_play(&f->audio, (sound_request){SOUND_MENU_BACK, 1, 0});
    } else if (moved || nav == NAV_LEFT || nav == NAV_RIGHT) {
        audio_play(&f->audio, (sound_request){SOUND_MENU_MOVE, 1, 0});
    }
}

void feedback_tick(feedback *f, SDL_GameController *pad, const played_tick *tick)
{
    const sound_requests sounds = event_sounds_tick(&f->sounds, tick);
    for (int i = 0; i < sounds.count; i++) {
        audio_play(&f->audio, sounds.list[i]);
    }
    const rumble shake = rumble_of_events(tick->events);
    if (pad != NULL && shake.milliseconds > 0) {
        SDL_GameControllerRumble(pad, shake.heavy, shake.light, shake.milliseconds);
    }
}
