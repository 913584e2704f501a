/* Shades ground as safe, a trap's or unreached, and outlines the items that were missed. */
#ifndef EDITOR_PLAYTEST_GROUND_SHADING_H
#define EDITOR_PLAYTEST_GROUND_SHADING_H

#include "game/playtest/playtester.h"
#include "view/overlay/debug_draw.h"

/* Each has a pattern of its own, so that none is told by its colour alone. */
typedef enum ground_shade {
    SHADE_NONE,
    SHADE_SAFE,     /* a line, perhaps with a glow */
    SHADE_TRAP,     /* hatching */
    SHADE_UNREACHED /* a broken line */
} ground_shade;

#define SHADING_HEIGHT 0.5 /* tiles, above the ground */

void ground_shading_draw(const debug_draw *dd, dated_report whole, bool has_glow);

/* A sample for a legend, with the ground at the area's bottom. */
void ground_shading_draw_sample(const debug_draw *dd, SDL_Rect area, ground_shade shade);

#endif
