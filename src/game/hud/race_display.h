/* What the HUD shows of a race: the last split, the par to beat, and whose the ghost is. */
#ifndef GAME_HUD_RACE_DISPLAY_H
#define GAME_HUD_RACE_DISPLAY_H

#include "game/session/session.h"
#include "ui/draw.h"

/* The split goes at the right edge, with its top at y. */
void race_display_draw(draw_list *list, const session *s, const viewport *view, int y);

#endif
