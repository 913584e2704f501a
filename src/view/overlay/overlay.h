/*
 * The overlay: what the controller looked at in the last tick, and what it now remembers. It draws
 * the step's own probes and casts nothing.
 */
#ifndef VIEW_OVERLAY_OVERLAY_H
#define VIEW_OVERLAY_OVERLAY_H

#include "core/probes.h"
#include "view/overlay/debug_draw.h"

typedef struct overlay_subject {
    const cy_world *world;
    const cy_tuning *tuning;
    const cy_state *state;
    const probes *seen;
} overlay_subject;

/* Colours each cell by its kind, for a map's own art, on which an outline alone is lost. */
void overlay_tint_cells(const debug_draw *p, const cy_world *world);

/* The surfaces that the body collides with, whatever the art shows. */
void overlay_draw_collision(const debug_draw *p, const overlay_subject *subject);

/* Rays, tried boxes, nudges, the body before and after its move, and its velocity. */
void overlay_draw_probes(const debug_draw *p, const overlay_subject *subject);

/* A card in a corner of the view: a magnified inset above the readout. */
typedef struct overlay_card {
    viewport inset; /* a whole multiple of the art, on its grid of pixels */
    SDL_Rect readout;
} overlay_card;

/* Keeps the card off the player, whose feet are drawn at the given place. */
overlay_card overlay_place_card(const debug_draw *p, const overlay_subject *subject, vec2 feet);

/* The caller has already drawn the scene through the inset. */
void overlay_draw_card(const debug_draw *p, const overlay_subject *subject,
                       const overlay_card *card);

#endif
