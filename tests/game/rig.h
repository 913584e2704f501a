/* The whole app without a window: it draws into memory, and time passes only when a test says. */
#ifndef GAME_RIG_H
#define GAME_RIG_H

#include "game/fake_input.h"
#include "game/game.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct rig {
    app *app;
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    tuning_overrides settings;
    const char *name; /* of its folder in the scratch folder */
    const char *user_folder, *levels_folder;
} rig;

/* It has an empty user's folder, and a campaign of two short runs to the right. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

/* Quits, and starts again on the same folders. */
void rig_relaunch(rig *r);

/* Writes a file below the user's folder, and returns its path. */
const char *rig_write(const rig *r, const char *name, const char *text);
const char *rig_path(const rig *r, const char *name);

/* Goes to play the level with this JSON text. */
void rig_play(rig *r, const char *text);

void rig_send(rig *r, SDL_Event event);
void rig_hold(rig *r, SDL_Scancode key, bool down);

/* Down and up, and then a frame in which no time passes. */
void rig_tap(rig *r, SDL_Scancode key);
void rig_tap_button(rig *r, SDL_Joystick *pad, SDL_GameControllerButton button);

/* At a point of the canvas. */
void rig_click(rig *r, int x, int y);
void rig_click_row(rig *r, int row);

/* Passes on SDL's own events, and updates. */
void rig_frame(rig *r, double seconds);
void rig_wait(rig *r, double seconds);

/* Holds right, after standing still for a time, until the results are up. */
void rig_run_to_results(rig *r, double delay);

const cy_state *rig_state(const rig *r);
int rig_count_events(const rig *r, cy_event_kind kind);

/* Draws a frame, and returns a hash of its pixels. */
uint32_t rig_draw(rig *r);

#endif
