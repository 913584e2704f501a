/* The game with the lab. Its ticks are played only by lab_rig_play, unless a test uses rig.h. */
#ifndef LAB_LAB_RIG_H
#define LAB_LAB_RIG_H

#include "analysis/outcome_request.h"
#include "game/rig.h"
#include "support/sketch.h"

typedef struct lab_rig {
    rig *rig;
    const char *tuning; /* as --tuning and --set give them, at the next lab_rig_open */
    tuning_overrides forced;
    outcome_request asked;
} lab_rig;

/* One serves all tests of a program. Each test gets an empty user's folder. */
extern lab_rig bench;

int lab_rig_setup(void **state);
#define LAB_TEST(name) cmocka_unit_test_setup_teardown(name, lab_rig_setup, rig_teardown)

/* Starts the game again with the panel open, on rows as for sketch_level. */
void lab_rig_open(const char *rows);

/* Goes to another level, with a setting of its own such as "dash.count=3", or NULL. */
void lab_rig_change_level(const char *rows, const char *setting);

/* Real time, in which no tick is played. */
void lab_rig_wait(double seconds);
void lab_rig_play(int ticks, cy_frame_input input);

/* Each of these ends with a frame. */
void lab_rig_send(SDL_Event event);
void lab_rig_key(Uint32 type, SDL_Scancode key, Uint16 modifiers);
void lab_rig_press(SDL_Scancode key);
void lab_rig_mouse(Uint32 type, SDL_Point at);
void lab_rig_click(const char *text); /* where that text was drawn last, and so on top */

/* Then presses Enter. */
void lab_rig_type(const char *text);

/* A pad's right stick, tilted and let go; and one of its buttons going down or up. */
void lab_rig_flick(SDL_GameControllerAxis axis, Sint16 value);
void lab_rig_button(Uint32 type, SDL_GameControllerButton which);

/* Searches for a row, and selects it. */
void lab_rig_select(const char *search);

/* The same, and returns a point on its slider. */
SDL_Point lab_rig_slider(const char *search);

void lab_rig_enter(const char *search, const char *value);

/* Loads an entry of the list of tunings, which opens under the present one's name. */
void lab_rig_pick(const char *present, const char *entry);

const cy_tuning *lab_rig_tuning(void);
double lab_rig_value(tuning_key key);
timeline *lab_rig_run(void);

/* Of the game's time. */
double lab_rig_speed(void);
const char *lab_rig_notice(void);

#endif
