/*
 * A screen is a table of functions and its own state. It never calls another: it returns a request,
 * which the stack carries out. Opening or restarting a level brings up the play screen by itself.
 */
#ifndef GAME_SCREENS_SCREEN_H
#define GAME_SCREENS_SCREEN_H

#include "game/feedback.h"
#include "game/input/devices.h"
#include "game/languages.h"
#include "game/pack_play.h"
#include "game/screens/level_reader.h"
#include "game/tool.h"
#include "ui/menu.h"

typedef enum screen_id {
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_PACK_EDITOR,
    SCREEN_ENDING,  /* of the pack that the session's level is in */
    SCREEN_LESSONS, /* only in a game that was handed them */
    SCREEN_COUNT
} screen_id;

enum {
    EDITED_PACK_SIZE = 4096
};

/* What screens share. */
typedef struct screen_context {
    graphics *graphics;
    devices *devices;
    profile *profile;
    const languages *languages;
    level_list *levels;
    session *session;
    notices *notices;
    const tool_status *tools;
    feedback *feedback;
    const struct screen_type *lessons; /* or NULL */
    const char *lessons_folder;        /* NULL for the game's own */

    level_reader reader; /* outlives the list of levels, so that leaving it waits for no file */
    widgets widgets;     /* on the canvas */
    viewport view;       /* of the level that is being drawn below */
    level_theme theme;   /* of the backdrop, where there is no level */
    bool has_focus;      /* the window has the keyboard */
    bool pointer_in_use; /* the mouse has moved lately */

    /* The folder that the pack editor opens, or "" for a new pack, whose folder it then leaves
     * here. */
    char edited_pack[EDITED_PACK_SIZE];
} screen_context;

typedef struct screen {
    screen_context *with;
    menu menu;
    bool captures_input; /* the menu is left alone, and the screen gets each action whole */
    bool is_played;      /* presses move a character, and make no menu's sounds */
    bool hides_backdrop; /* it fills the canvas itself */
    void *state;         /* the type's state_size bytes, zeroed at first */
} screen;

static inline play_context screen_play_context(const screen *self)
{
    const screen_context *with = self->with;
    return (play_context){with->session, with->levels, &with->profile->progress, with->notices};
}

typedef struct screen_input {
    nav_action nav; /* what menu_navigate left */
    device_event device;
    const SDL_Event *event; /* for typing; NULL when a held direction repeats */
} screen_input;

typedef enum screen_change {
    SCREEN_STAY,
    SCREEN_REDRAW,
    SCREEN_PUSH,
    SCREEN_POP,     /* uncovers the one below, with its selection as it was */
    SCREEN_REPLACE, /* the whole stack */
    SCREEN_QUIT
} screen_change;

typedef struct screen_request {
    screen_change change;
    screen_id target;
    command_id command; /* to run after the change */
} screen_request;

static inline screen_request screen_do(screen_change change)
{
    return (screen_request){.change = change};
}

static inline screen_request screen_go(screen_change change, screen_id target)
{
    return (screen_request){.change = change, .target = target};
}

/* Leave and update may be NULL. */
typedef struct screen_type {
    size_t state_size;
    void (*enter)(screen *self); /* lays out the menu */
    void (*leave)(screen *self);
    screen_request (*input)(screen *self, screen_input input);
    screen_request (*update)(screen *self, double seconds);
    void (*draw)(screen *self); /* on the canvas, over the level or the backdrop */
} screen_type;

extern const screen_type title_screen, levels_screen, play_screen, pause_screen, results_screen,
    options_screen, controls_screen, pack_editor_screen, ending_screen;

#endif
