/*
 * The tools that work beside the running level, behind one set of calls: the rest of the app need
 * not know which there are. While a menu is up they are hidden, but go on watching their files.
 */
#ifndef GAME_TOOLBOX_H
#define GAME_TOOLBOX_H

#include "content/level/level.h"
#include "editor/design_view.h"
#include "editor/reach_view.h"
#include "game/session/hot_reload.h"
#include "lab/lab.h"
#include "view/viewport.h"

typedef struct app app;

typedef struct workbench {
    lab *lab;
    reloader reload;
    designer design;
    reach_shading reach;
} workbench;

/* False after a message on standard error. Close it even then. */
bool workbench_open(app *a);
void workbench_close(app *a);

/* The tuning that a level would be played with. */
cy_tuning workbench_tuning_for(app *a, const level *lvl);

/* Called once the session has taken a new level, or another version of its level. */
void workbench_level_opened(app *a);
void workbench_level_changed(app *a);

/* Sees every event first, on every screen. True if a tool used it. A tool's own key also
 * closes the pause menu. */
bool workbench_event(app *a, const SDL_Event *event);

/* Each frame in a level, before its ticks. It sets the app's changed flag if it needs drawing. */
void workbench_update(app *a, double seconds);

/* How fast the tools let the game's time run; 0 while they hold it. */
double workbench_time_scale(const app *a);

/* Whether a tool is open, so that no menu should cover it unasked and the pointer should stay. */
bool workbench_is_in_use(const app *a);

/* The part of a window of this size that is left for the game. */
SDL_Rect workbench_game_area(const app *a, SDL_Point size);

/* Draws in the window's pixels, over the game. */
void workbench_draw(app *a, const viewport *view, double blend);

#endif
