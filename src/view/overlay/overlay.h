/*
 * The debug overlay: the rays and boxes that the last step tested, and the controller's timers. It
 * draws the step's own probes and casts no rays itself.
 */
#ifndef VIEW_OVERLAY_OVERLAY_H
#define VIEW_OVERLAY_OVERLAY_H

#include "core/state.h"
#include "view/overlay/debug_draw.h"

/* The tick that the overlay shows. */
typedef struct overlay_source {
    const cy_world *world;
    const cy_tuning *tuning;
    const cy_state *state;
    const cy_probes *seen;
} overlay_source;

/* Colours each cell by its kind, for a map's own art, on which an outline alone is lost. */
void overlay_tint_cells(const debug_draw *dd, const overlay_source *source);

/* The surfaces that the body collides with, whatever the art shows, and the objects' boxes. */
void overlay_draw_collision(const debug_draw *dd, const overlay_source *source);

/* Rays, tried boxes, nudges, the body before and after its move, and its velocity. */
void overlay_draw_probes(const debug_draw *dd, const overlay_source *source);

/* A panel in a corner of the view: a magnified inset above the readout. */
typedef struct overlay_inspector {
    viewport inset; /* a whole multiple of the art, on its grid of pixels */
    SDL_Rect readout;
} overlay_inspector;

/* Picks the corner that is clear of the player, whose feet are drawn at the given position. */
overlay_inspector overlay_layout_inspector(const debug_draw *dd, const overlay_source *source,
                                           vec2 feet);

/* The caller has already drawn the scene through the inset. */
void overlay_draw_inspector(const debug_draw *dd, const overlay_source *source,
                            const overlay_inspector *inspector);

#endif
