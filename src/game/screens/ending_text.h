/* The ending's closing words and credits, wrapped to its panel and split into pages. */
#ifndef GAME_SCREENS_ENDING_TEXT_H
#define GAME_SCREENS_ENDING_TEXT_H

#include "game/listed_pack.h"
#include "ui/menu_style.h"

/* Each page is a panel to the right of the coyote, as high as it needs to be. */
enum {
    ENDING_PANEL_LEFT = 334,
    ENDING_PANEL_TOP = 14,
    ENDING_PANEL_WIDTH = 292
};

static inline SDL_Rect ending_panel(int height)
{
    return (SDL_Rect){ENDING_PANEL_LEFT, ENDING_PANEL_TOP, ENDING_PANEL_WIDTH, height};
}

typedef enum ending_text {
    ENDING_WORDS,
    ENDING_CREDITS
} ending_text;

int ending_text_count_pages(const font *f, const listed_pack *entry, ending_text which);
void ending_text_draw(draw_list *list, const listed_pack *entry, ending_text which, int page);

#endif
