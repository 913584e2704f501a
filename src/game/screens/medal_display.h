/* A level's medals, as the results and the list of levels show them. */
#ifndef GAME_SCREENS_MEDAL_DISPLAY_H
#define GAME_SCREENS_MEDAL_DISPLAY_H

#include "base/translate.h"
#include "game/graphics.h"
#include "game/session/run_result.h"

enum {
    MEDAL_ICONS_WIDTH = MEDAL_COUNT * (ICON_PIXELS + 1) - 1,
    MEDAL_CARDS_HEIGHT = LARGE_MEDAL_HEIGHT + 10
};

#define MEDAL_CELEBRATION_SECONDS 2.5

/* What a medal asks for. The par is in ticks, or 0 to leave it unsaid. */
tr_text medal_describe(medal_kind kind, int32_t par_ticks);

/* In a row, each in its own place. */
void medal_icons_draw(graphics *g, medal_set offered, medal_set held, int x, int y);

/* A card for each. New medals drop in by turns, and are still from MEDAL_CELEBRATION_SECONDS on. */
void medal_cards_draw(graphics *g, SDL_Rect area, const run_result *result, double seconds);

#endif
