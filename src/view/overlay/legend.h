/* The overlay's legend: a strip along the bottom of the view that says what each colour means. */
#ifndef VIEW_OVERLAY_LEGEND_H
#define VIEW_OVERLAY_LEGEND_H

#include "ui/draw.h"

/* It has as many lines as the view's width calls for. */
SDL_Rect legend_area(const font *f, SDL_Rect view, int scale);
void legend_draw(draw_list *list, SDL_Rect view, int scale);

#endif
