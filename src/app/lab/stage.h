/*
 * What the lab adds to the level itself: arcs, trails, the other slot's ghost, marks and the
 * overlay.
 */
#ifndef APP_LAB_STAGE_H
#define APP_LAB_STAGE_H

#include "analysis/trail.h"
#include "analysis/twin.h"
#include "app/lab/desk.h"
#include "view/overlay/pen.h"
#include "view/scene.h"
#include "view/ui/paint.h"

typedef struct stage_layers {
    bool arcs, marks, ghost, overlay;
    bool trails; /* the last attempt, as it was and as it would be */
    bool fork;   /* the new trail starts at the present, not at the attempt's start */
} stage_layers;

/* Starts zeroed. Only the twin lasts from frame to frame; the rest is room to work in. */
typedef struct stage {
    twin twin;
    trail first, second;
} stage;

typedef struct stage_frame {
    pen pen; /* its list is overwritten */
    painter *painter;
    scene *scene;
    canvas *canvas;
    double alpha;
    const timeline *run;
    const desk *desk;
} stage_frame;

void stage_draw(stage *s, const stage_frame *frame, stage_layers layers);

#endif
