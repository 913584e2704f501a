/* One side of a lesson on the canvas: the run in the game's art, and its live numbers. */
#ifndef LESSONS_SIDE_VIEW_H
#define LESSONS_SIDE_VIEW_H

#include "lessons/playback.h"

/* Paints at once, over whatever the graphics' list holds. */
void side_view_draw(const playback *p, rule_side which, SDL_Rect area);

void side_view_draw_numbers(const playback *p, rule_side which, SDL_Rect area);

/* It marks all that belongs to the side. */
SDL_Color side_view_colour(rule_side which);

#endif
