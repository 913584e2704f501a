/* The choice of which ghost to race, as a row of a menu offers it. */
#ifndef GAME_SCREENS_GHOST_ROW_H
#define GAME_SCREENS_GHOST_ROW_H

#include "game/screens/screen.h"

/* Goes round the choices by left, right or choosing. Returns whether the options changed. */
bool ghost_row_turn(options *settings, nav_action nav, bool offers_par);

void ghost_row_draw(const screen *self, int row, bool offers_par);

#endif
