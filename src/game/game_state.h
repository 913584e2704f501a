/* The parts of the game. Only game.c, events.c and main_loop.c see them all. */
#ifndef GAME_GAME_STATE_H
#define GAME_GAME_STATE_H

#include "game/feedback.h"
#include "game/game.h"
#include "game/languages.h"
#include "game/screens/screen_stack.h"
#include "game/toolbox.h"

struct game {
    graphics graphics;
    feedback feedback;
    devices devices;
    notices notices;
    profile profile;
    languages languages;
    level_list levels;
    session *session;
    playtester *playtester;
    bool starts_playtests;
    screen_stack screens;
    toolbox tools;

    int usual_tool_size;     /* while the options name none */
    bool has_asked_for_font; /* once is enough */
    SDL_Rect caret;          /* where text was last typed, in the window's pixels */
    uint32_t drawn_notices;  /* their revision at the last game_draw */
    bool changed;            /* anything else, since then */
    bool failed;
};

/* Paints the notice at the top of the canvas, or the banner in an area of the window, if any. */
void game_draw_notice(game *g, notice_place place, SDL_Rect area);

static inline int32_t game_option(const game *g, option_key key)
{
    return g->profile.options.value[key];
}

#endif
