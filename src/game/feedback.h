/* The sound and rumble of a tick or a menu. */
#ifndef GAME_FEEDBACK_H
#define GAME_FEEDBACK_H

#include "ui/menu.h"
#include "view/sound/audio_device.h"
#include "view/sound/event_sounds.h"

/* Zeroed, it is silent. */
typedef struct feedback {
    audio_device audio;
    event_sounds sounds;
} feedback;

/* The pad is the one to rumble, or NULL. */
void feedback_tick(feedback *f, SDL_GameController *pad, const played_tick *tick);

/* For an action that a menu has taken, which may have moved its selection. */
void feedback_menu(feedback *f, nav_action nav, bool moved);

#endif
