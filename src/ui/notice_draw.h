/* How a notice looks at each place. */
#ifndef UI_NOTICE_DRAW_H
#define UI_NOTICE_DRAW_H

#include "ui/draw.h"
#include "ui/notices.h"

/* On the canvas, below the HUD's counters. */
void notice_draw_top(draw_list *list, const char *text);

/* Centred on a point, above it, and wrapped to a width. */
void notice_draw_status(draw_list *list, SDL_Point bottom, int width, int scale, const char *text,
                        severity kind);

/* At the top of an area. A warning or error shows its file, its line and a caret. */
void notice_draw_banner(draw_list *list, SDL_Rect area, int scale, const notice *banner);

#endif
