/*
 * The debug overlay: the rays and boxes that the last step tested, and the controller's timers. It
 * draws the step's own probes and casts no rays itself.
 */
#ifndef VIEW_OVERLAY_OVERLAY_H
#define VIEW_OVERLAY_OVERLAY_H

#include "base/number.h"
#include "content/tuning/units.h"
#include "core/tick_report.h"
#include "view/overlay/debug_draw.h"

/* The tick that the overlay shows. */
typedef struct overlay_source {
    const cy_world *world;
    const cy_tuning *tuning;
    const cy_state *state;
    const cy_probes *seen;
    const tick_report *report;
    units units; /* of its figures */
} overlay_source;

/* Colours each cell by its kind, for a map's own art, on which an outline alone is lost. */
void overlay_tint_cells(const debug_draw *dd, const overlay_source *source);

void overlay_fill_solids(const debug_draw *dd, const overlay_source *source, SDL_Color colour);

/* The surfaces that the body collides with, whatever the art shows, and the objects' boxes. */
void overlay_draw_collision(const debug_draw *dd, const overlay_source *source);

/* Rays, tried boxes, nudges, the body before and after its move, and its velocity. */
void overlay_draw_probes(const debug_draw *dd, const overlay_source *source);

/* One of the report's tries, in the level; and filling an area, with the tries that led to it. */
void overlay_draw_try(const debug_draw *dd, const overlay_source *source, int32_t index);
void overlay_draw_try_close_up(draw_list *list, SDL_Rect area, int scale,
                               const overlay_source *source, int32_t index);

/* A magnified inset and the readout of speeds and timers, at the top of the view. */
typedef struct overlay_panels {
    viewport inset; /* a whole multiple of the art, on its grid of pixels */
    SDL_Rect readout;
    SDL_Rect hud; /* the strip in which the game shows its counters and timer */
} overlay_panels;

/*
 * Picks places that are clear of the player, whose feet are drawn at the given position, and of so
 * many pixels at the bottom of the view.
 */
overlay_panels overlay_layout_panels(const debug_draw *dd, const overlay_source *source, vec2 feet,
                                     int covered_height);

/* The caller has already drawn the scene through the inset. */
void overlay_draw_inset(const debug_draw *dd, const overlay_source *source, const viewport *inset);
void overlay_draw_readout(const debug_draw *dd, const overlay_source *source, SDL_Rect area);

/* The readout's words, which the tick inspector shares. A move is any but CY_MOVE_FREE. */
const char *overlay_move_name(cy_move move);
const char *overlay_side_arrow(side which);
number_text overlay_gravity_text(const tick_report *report, units shown);

/* A figure in these units, about as exact as so many decimals are in tiles and seconds. */
number_text overlay_figure_text(units shown, tuning_unit unit, double value, int decimals);

#endif
