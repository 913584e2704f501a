/* Names the move that a pickup has just unlocked, and says how to make it. */
#ifndef GAME_HUD_UNLOCK_BANNER_H
#define GAME_HUD_UNLOCK_BANNER_H

#include "game/graphics.h"
#include "game/hud/prompt.h"

/* Zeroed, there is none. */
typedef struct unlock_banner {
    cy_ability ability;
    bool is_low; /* as the pickup was high on the screen */
    int32_t ticks_left;
} unlock_banner;

/* One tick later, given that tick's events and what the canvas shows. */
unlock_banner unlock_banner_tick(unlock_banner before, const cy_world *world,
                                 const cy_events *events, const viewport *view);

void unlock_banner_draw(graphics *g, const devices *input, unlock_banner shown, ability_set usable);

#endif
