/*
 * The whole game apart from its window: it takes events and elapsed time, and draws through any
 * renderer. The window's loop, `coyote shot`, the benchmark and the tests all drive it so:
 *
 *     app_event, for each event
 *     app_update
 *     app_draw
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/feedback.h"
#include "game/graphics.h"
#include "game/level_list.h"
#include "game/profile.h"
#include "game/screens/screen.h"
#include "game/session/session.h"
#include "game/toolbox.h"

/* What the pointers lead to must outlive the app. All may be NULL. */
typedef struct app_config {
    const char *tuning;               /* a preset or a file; NULL for the user's last */
    const tuning_overrides *settings; /* laid over it */
    const char *user_folder;          /* ends in a separator; with NULL nothing is kept */
    const char *levels_folder;        /* NULL for the game's own */
    const char *first_level;          /* the file that the game is started on */
    const char *room;                 /* ... and the one room to take from it */
    bool recording; /* keep the last run of the first level, or else of any level */
} app_config;

enum {
    APP_MAX_DEPTH = 4 /* play, pause, options and controls */
};

typedef struct open_screen {
    const screen *kind;
    menu menu;
} open_screen;

struct app {
    app_config config;
    graphics graphics;
    feedback feedback;
    devices devices;
    menu_keys menu_keys;
    notices notices;
    profile profile;
    catalogue catalogue;
    session session;
    workbench workbench;

    open_screen stack[APP_MAX_DEPTH]; /* the last is on show */
    int depth;
    play_state play;
    level_shelf shelf;
    adjusting adjusting;
    rebinding rebinding;

    replay recording;
    bool has_recording;
    bool recording_is_cut; /* its run went on, past an edit or a placing */

    SDL_Rect picture;    /* the canvas in the window, as last drawn */
    double seconds;      /* for which the backdrop has drifted */
    double pointer_wait; /* seconds until an unused pointer is hidden */
    bool away;           /* the window has lost the keyboard */
    bool changed;        /* since the last app_draw */
    bool failed;         /* something happened that should fail the program */
    bool quitting;
};

/* Starts on the title screen. NULL after a message on standard error. */
app *app_create(SDL_Renderer *renderer, const app_config *config);
void app_destroy(app *a);

/* Pointer positions must be in the renderer's pixels. */
void app_event(app *a, const SDL_Event *event);
void app_update(app *a, double seconds);
void app_draw(app *a);

/* Screens form a stack: going back uncovers the one below, with its selection as it was. */
void app_show(app *a, const screen *only);
void app_push(app *a, const screen *next);
void app_pop(app *a);

static inline const screen *app_screen(const app *a)
{
    return a->stack[a->depth - 1].kind;
}

static inline menu *app_menu(app *a)
{
    return &a->stack[a->depth - 1].menu;
}

/* Whether a level is being played, even if a menu covers it. */
static inline bool app_is_in_level(const app *a)
{
    return a->stack[0].kind == &play_screen;
}

static inline int32_t app_option(const app *a, option_key key)
{
    return a->profile.options.value[key];
}

/* Clamps it and puts it into effect. profile_save_options keeps it. */
void app_set_option(app *a, option_key key, int32_t value);

/* The room to take from a file: NULL unless it is the one that the game was started on. */
const char *app_room_of(const app *a, const char *path);

void app_scan_levels(app *a);

/* Brings the recording up to date. Call it before anything that inputs could not play back. */
void app_keep_recording(app *a);

/* The window's title, which names the level and says when play has stopped. */
void app_title(const app *a, char *title, size_t size);

#endif
