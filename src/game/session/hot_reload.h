/* Keeps the running level equal to its files. A broken save leaves the last good level running. */
#ifndef GAME_SESSION_HOT_RELOAD_H
#define GAME_SESSION_HOT_RELOAD_H

#include <SDL.h>

#include "base/diagnostics.h"
#include "base/file_watch.h"

typedef struct app app;

/* Starts zeroed. */
typedef struct reloader {
    file_watch watch;
    diagnostics report; /* of the last reload */
    double banner_wait; /* seconds until the banner of a reload that worked goes away */
} reloader;

void reload_close(reloader *r);

/* Forgets the last level's files and messages, and watches these. */
void reload_watch(reloader *r, const path_list *files);

/* F5 reloads at once, and a dropped file is opened. True if the event was one of those. */
bool reload_event(app *a, const SDL_Event *event);

void reload_update(app *a, double seconds);

/* Paints the banner, if there is one, over the game in the window. */
void reload_draw(app *a);

#endif
