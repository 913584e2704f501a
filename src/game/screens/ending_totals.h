/* The ending's page of totals: the sum of each level's latest finish, and the medals held. */
#ifndef GAME_SCREENS_ENDING_TOTALS_H
#define GAME_SCREENS_ENDING_TOTALS_H

#include "game/screens/level_rows.h"

void ending_totals_draw(level_rows *rows, int32_t pack_index);

#endif
