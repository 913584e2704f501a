/* Hosts the real lab without a window, and works it as a user would: by what it shows. */
#ifndef LAB_LAB_RIG_H
#define LAB_LAB_RIG_H

#include "lab/lab_state.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/sketch.h"

typedef struct lab_rig {
    lab_config config; /* may be changed before lab_rig_open */
    font *font;
    level level;
    SDL_Point size;
    lab *lab;
    timeline *run;
} lab_rig;

/* One rig serves all tests of a program. Each test gets an empty user's folder. */
extern lab_rig bench;
int lab_rig_setup(void **state);
int lab_rig_teardown(void **state);
#define LAB_TEST(name) cmocka_unit_test_setup_teardown(name, lab_rig_setup, lab_rig_teardown)

/* Starts or restarts the lab, with its panel open. Rows are as for sketch_level. */
void lab_rig_open(const char *rows);

/* A frame of real time. */
void lab_rig_wait(double seconds);
void lab_rig_play(int ticks, cy_frame_input input);

/* Each of these ends with a frame, and returns whether the lab used the event. */
bool lab_rig_send(SDL_Event event);
bool lab_rig_key(Uint32 type, SDL_Scancode key, Uint16 modifiers);
bool lab_rig_press(SDL_Scancode key);
bool lab_rig_mouse(Uint32 type, SDL_Point at);

/* Then presses Enter. */
void lab_rig_type(const char *text);

/* The middle of the panel's or dock's text that equals this. Fails the test if there is none. */
SDL_Point lab_rig_find(const char *text);
bool lab_rig_shows(const char *text);
void lab_rig_click(const char *text);

/* Searches for a row and selects it, and returns a point on its slider. */
SDL_Point lab_rig_select(const char *search);
void lab_rig_enter(const char *search, const char *value);

double lab_rig_value(tuning_key key);
const char *lab_rig_notice(void);

#endif
