/* What the HUD shows of a race: the last split, the par to beat, and whose the ghost is. */
#ifndef GAME_HUD_RACE_DISPLAY_H
#define GAME_HUD_RACE_DISPLAY_H

#include "game/session/session.h"
#include "ui/draw.h"

/* Over its head, for a run's first seconds. */
void race_display_name_ghost(draw_list *list, const session *s, const viewport *view);

/* At the right edge, with its top at y. Between splits, a par that is being raced stands there. */
void race_display_draw_split(draw_list *list, const session *s, int y);

#endif
