/*
 * Text in which {move} and each action's name in braces, such as {jump}, are drawn as the keys or
 * buttons now bound to them. Any other braces are text.
 */
#ifndef GAME_HUD_PROMPT_H
#define GAME_HUD_PROMPT_H

#include "game/hud/key_caps.h"

enum {
    PROMPT_LINE_HEIGHT = FONT_LINE_HEIGHT + 2,
    PROMPT_MAX_LINES = 16 /* the rest of a longer text is left off */
};

/* Its size when wrapped to a width. */
SDL_Point prompt_measure(const font *f, const devices *input, const char *text, int width);

/* Wrapped to the same width, with each line centred on x and the first one's top at y. */
void prompt_draw(draw_list *list, const devices *input, const char *text, int width, SDL_Point at,
                 SDL_Color colour);

#endif
