/* The game's screens, and the state that some of them keep in the app. */
#ifndef GAME_SCREENS_SCREEN_H
#define GAME_SCREENS_SCREEN_H

#include "content/profile/options.h"
#include "game/play.h"
#include "game/screens/level_summary.h"
#include "ui/menu.h"

/* Only draw is required, and act unless intercept takes everything. */
typedef struct screen {
    void (*enter)(app *a, menu *m); /* lays out the menu */
    void (*leave)(app *a);

    /* Sees all input before the menu does, and returns true to keep it from the menu. */
    bool (*intercept)(app *a, menu_input input, device_report report);

    /* Takes what menu_apply left. */
    void (*act)(app *a, menu *m, menu_input input);

    void (*update)(app *a, double seconds);
    void (*draw)(app *a, const menu *m); /* on the canvas, over the level or the backdrop */
} screen;

extern const screen title_screen, levels_screen, play_screen, pause_screen, results_screen,
    options_screen, controls_screen;

/* Draws the level, under the play screen or a menu over it. */
viewport screen_draw_level(app *a);

typedef struct adjusting {
    options before; /* as the screen was entered */
    bool dragging;
} adjusting;

typedef struct rebinding {
    device_kind device; /* the column that is selected */
    double wait;        /* seconds left in which to press the new control, or 0 */
} rebinding;

#endif
