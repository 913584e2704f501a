/* What the lab draws in the level: arcs, trails, the other slot's ghost, marks and the overlay. */
#ifndef LAB_LEVEL_OVERLAY_H
#define LAB_LEVEL_OVERLAY_H

#include "analysis/trajectory.h"
#include "analysis/tuning_ghost.h"
#include "content/tuning/units.h"
#include "game/graphics.h"
#include "lab/tuning_slots.h"
#include "view/overlay/label_space.h"

typedef struct level_overlay_layers {
    bool arcs, marks, ghost, overlay;
    bool trails;        /* the last attempt, as it was and as it would be */
    bool fork;          /* the new trail starts at the present, not at the attempt's start */
    bool legend;        /* with the overlay */
    int32_t try_number; /* of the stepped mover's try that the overlay picks out, from 1; or 0 */
} level_overlay_layers;

/* Starts zeroed. Only the ghost lasts from frame to frame; the rest is room to work in. */
typedef struct level_overlay {
    tuning_ghost ghost;
    trajectory first, second;
    label_space labels;
} level_overlay;

typedef struct level_overlay_frame {
    debug_draw draw; /* its list is overwritten */
    graphics *graphics;
    double alpha;
    const timeline *run;
    const tuning_slots *slots;
    units units;
} level_overlay_frame;

void level_overlay_draw(level_overlay *s, const level_overlay_frame *frame,
                        level_overlay_layers layers);

#endif
