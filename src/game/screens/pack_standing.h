/* Where a finished level leaves the player in its pack: what comes next, and the pack's total. */
#ifndef GAME_SCREENS_PACK_STANDING_H
#define GAME_SCREENS_PACK_STANDING_H

#include "game/screens/level_rows.h"

enum {
    PACK_STANDING_HEIGHT = 36
};

typedef struct pack_standing {
    bool has_next;    /* a later level is not known to be broken */
    bool shows_total; /* it is the pack's last level, or the pack is finished */
    int32_t pack;     /* its index in the list, if it does */
    pack_totals totals;
} pack_standing;

/* By what is known so far. It asks for the levels that could change that. */
pack_standing pack_standing_find(level_rows *rows, level_batch *wanted);

void pack_standing_draw(const pack_standing *standing, const screen_context *with, SDL_Rect area);

#endif
