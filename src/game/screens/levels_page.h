/* The Levels screen's second page: one pack's levels, and the selected one's picture and figures.
 */
#ifndef GAME_SCREENS_LEVELS_PAGE_H
#define GAME_SCREENS_LEVELS_PAGE_H

#include "game/screens/level_rows.h"
#include "game/screens/list_menu.h"

/* Zeroed, it is safe to close. */
typedef struct levels_page {
    int32_t pack;                   /* its index in the list */
    double rows_wait, preview_wait; /* seconds for which each has been wanted and not there */
    int32_t preview_row;            /* or -1 */
    SDL_Texture *preview;           /* may be NULL */
    uint32_t preview_resets;        /* the graphics', when the preview was made */
} levels_page;

/* Lays out the screen's menu, at the level being played or else the first that is not finished. */
void levels_page_open(levels_page *page, screen *self, level_rows *rows, int32_t pack_index);
void levels_page_close(levels_page *page);

row_button levels_page_button(const levels_page *page, const screen *self, level_rows *rows);

/* Keeps a copy of the summary's preview, if it is of the selected level. */
void levels_page_take(levels_page *page, const screen *self, const level_summary *summary);

/* Asks for the selected level, then for those in view, and then for the total's. */
void levels_page_request(levels_page *page, const screen *self, level_rows *rows,
                         level_batch *batch, double seconds);

/* It flushes the draw list, to put the preview over it. */
void levels_page_draw(const levels_page *page, const screen *self, level_rows *rows);

#endif
