/* Guides for sizing a level: a running jump from the pointed ledge, and the screen's frame there.
 */
#ifndef EDITOR_VIEW_GUIDES_H
#define EDITOR_VIEW_GUIDES_H

#include "view/overlay/debug_draw.h"

void guides_draw(const debug_draw *dd, const cy_world *world, const cy_tuning *tuning,
                 vec2 pointed);

/* The frame of a screen with its top left at a place. */
void guides_draw_screen(const debug_draw *dd, vec2 corner);

#endif
