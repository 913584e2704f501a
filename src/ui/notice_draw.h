/* The banner that tells how a reload went: the worst message, with its line and a caret. */
#ifndef UI_NOTICE_DRAW_H
#define UI_NOTICE_DRAW_H

#include "base/diagnostics.h"
#include "ui/draw.h"

/* At the top of an area. With no error or warning it only says that the level was reloaded. */
void banner_draw(draw_list *list, SDL_Rect area, int scale, const diagnostics *report);

#endif
