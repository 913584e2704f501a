/* What a tick or a menu is felt and heard as, beside what the scene shows. */
#ifndef GAME_FEEDBACK_H
#define GAME_FEEDBACK_H

#include "game/input/menu_input.h"
#include "view/sound/audio_device.h"
#include "view/sound/event_sounds.h"

typedef struct app app;

typedef struct feedback {
    audio_device audio_device;
    event_sounds score;
} feedback;

/* Until this is called the game is silent, as it is for pictures, tests and the benchmark. */
void feedback_open_sound(app *a);

void feedback_tick(app *a, const cy_state *state, const cy_events *events);

/* For a command that a menu has taken, which may have moved its selection. */
void feedback_menu(app *a, menu_command command, bool moved);

#endif
