/* The bubble that shows a sign's text while the player is near it. */
#ifndef GAME_HUD_SIGNS_H
#define GAME_HUD_SIGNS_H

#include "content/level/level.h"
#include "core/state.h"
#include "game/hud/prompt.h"
#include "view/viewport.h"

/* The sign being read. Zeroed, there is none. */
typedef struct sign_bubble {
    int32_t entity;
    int32_t ticks_left;
} sign_bubble;

/*
 * One tick later. The nearest sign in reach is read, and stays up a while after the player has
 * left it, so that it can be read at a run.
 */
sign_bubble sign_bubble_tick(sign_bubble before, const level *lvl, const cy_state *state);

/*
 * Over the sign, or as low as it may go, clear of the arcs and marks round the player. It keeps
 * above the bottom that it is given.
 */
void sign_bubble_draw(draw_list *list, const devices *input, sign_bubble sign_shown,
                      const level *lvl, const cy_state *state, const viewport *view, bool at_bottom,
                      int bottom);

#endif
