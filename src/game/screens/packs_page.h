/* The Levels screen's first page: a row for each pack, then "New pack" and "Back". */
#ifndef GAME_SCREENS_PACKS_PAGE_H
#define GAME_SCREENS_PACKS_PAGE_H

#include "game/screens/level_rows.h"
#include "game/screens/list_menu.h"

/* Lays out the screen's menu. */
void packs_page_open(screen *self, int32_t selected);

/* NULL on the other rows. */
const listed_pack *packs_page_selection(const screen *self);

row_button packs_page_button(const screen *self);

/* Reads one pack in view, and asks for their totals' levels. Returns whether it read one. */
bool packs_page_request(const screen *self, level_rows *rows, level_batch *batch);

void packs_page_draw(const screen *self, level_rows *rows);

#endif
