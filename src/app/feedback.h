/* What a tick or a menu is felt and heard as, beside what the scene shows. */
#ifndef APP_FEEDBACK_H
#define APP_FEEDBACK_H

#include "app/input/menu_keys.h"
#include "view/sound/score.h"
#include "view/sound/speaker.h"

typedef struct app app;

typedef struct feedback {
    speaker speaker;
    sound_score score;
} feedback;

/* Until this is called the game is silent, as it is for pictures, tests and the benchmark. */
void feedback_open_sound(app *a);

void feedback_tick(app *a, const cy_state *state, const cy_events *events);

/* For a command that a menu has taken, which may have moved its selection. */
void feedback_menu(app *a, menu_command command, bool moved);

#endif
