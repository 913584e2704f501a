/*
 * A tool works beside a session, as the lab and the editor do. It is a table of functions and its
 * own state. The game knows no tool by name, and plays with none.
 */
#ifndef GAME_TOOL_H
#define GAME_TOOL_H

#include "game/graphics.h"
#include "game/input/commands.h"
#include "game/playtest/playtester.h"
#include "game/profile.h"
#include "game/session/session.h"

/* What the tools together ask of the game. Positions are in the units of graphics_size. */
typedef struct tool_status {
    SDL_Rect game_area;            /* the part of the window that is left for the game */
    double speed;                  /* of the game's time: 1, less in slow motion, 0 while held */
    command_conditions conditions; /* which commands apply */
    bool is_open;                  /* no menu should cover it unasked, and the pointer stays */
    SDL_Rect own_view;         /* where it shows the level, so that the game draws none; or empty */
    bool signs_at_bottom;      /* to keep them clear of marks round the player */
    int covered_height;        /* of the game's area, at its bottom, which text keeps clear of */
    playtest_demand playtests; /* those that are on show, and so must be kept up to date */
} tool_status;

/* All that a tool may use. The game owns it. */
typedef struct tool_context {
    session *session;
    const level_list *levels;
    playtester *playtester;
    graphics *graphics;
    notices *notices;
    const tool_status *status;
    const char *user_folder; /* ends in a separator; with NULL nothing is kept */
    profile *profile;        /* for a choice that a tool keeps among the options */
} tool_context;

/* Apart from the first two, these are called only while a level is open. */
typedef struct tool_type {
    void (*destroy)(void *self);

    /* Adds what this tool asks for. It is called after anything that may have changed that. */
    void (*add_status)(const void *self, tool_status *status);

    /*
     * Sees an event before it is looked up as a command, and returns whether it used it. Under a
     * menu it sees only releases.
     */
    bool (*event)(void *self, const SDL_Event *event);

    /* Every tool is told of every command, and ignores the others'. */
    void (*command)(void *self, command_event command);

    /* Each frame, before the ticks and under a menu too. Returns whether its picture changed. */
    bool (*update)(void *self, double seconds);

    /*
     * Draws in the level, over the game's picture and the earlier tools' marks. It may draw the
     * level through a camera of its own, and then sets the view for the later tools.
     */
    void (*draw_overlay)(void *self, viewport *view);

    /* Draws its panels and bars, over all the overlays. */
    void (*draw_interface)(void *self);
} tool_type;

#endif
