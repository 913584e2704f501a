/* What is written over the game: coins, deaths, keys and timers, and passing messages. */
#ifndef GAME_HUD_HUD_H
#define GAME_HUD_HUD_H

#include "game/graphics.h"
#include "game/hud/prompt.h"
#include "game/session/run_result.h"

enum {
    HUD_EDGE = 6, /* between a plate and the canvas's edge */
    HUD_PLATE_HEIGHT = 20,
    HUD_MARGIN = 6 /* inside a plate */
};

/* Where the mouse can click to pause. */
#define HUD_PAUSE_BUTTON ((SDL_Rect){CANVAS_WIDTH - 26, 30, 20, 20})

/* Returns the top of the free space below those at the right. */
int hud_draw_counters(graphics *g, const cy_world *world, const cy_state *state);

/* Between the counters: the level's name, say. */
void hud_draw_caption(draw_list *list, const char *text);

typedef struct hud_badges {
    run_warnings warnings;
    bool grab_is_on;
    bool is_demonstration;
    bool below_caption;
} hud_badges;

/* In a row at the top, clear of the corners, where the overlay puts its magnifier. */
void hud_draw_badges(draw_list *list, const devices *input, hud_badges shown);

/* The share of the hold that has passed, from 0 to 1. */
void hud_draw_restart_progress(draw_list *list, const devices *input, double share);

void hud_draw_pause_button(draw_list *list);

/* A heading with a prompt below it, for when the game waits but the level should stay in view. */
void hud_draw_banner(draw_list *list, const devices *input, const char *heading,
                     const char *prompt);

/* The same with its top at y, and not at the bottom. Returns the heading's top-left corner. */
SDL_Point hud_draw_banner_at(draw_list *list, const devices *input, const char *heading,
                             const char *prompt, int y);

#endif
