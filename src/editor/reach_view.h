/* Reach shading (F4): what the solver can get to from the spawn, kept up to date while it shows. */
#ifndef EDITOR_REACH_VIEW_H
#define EDITOR_REACH_VIEW_H

#include "editor/solver_thread.h"
#include "view/viewport.h"

typedef struct app app;

/* Starts zeroed, and hidden. */
typedef struct reach_shading {
    bool shown;
    scout *scout;   /* NULL until it is first shown */
    bool has_level; /* the scout has a copy of the present one */
    bool is_sent;   /* ... and has been sent out with this tuning */
    uint64_t tuning_hash;
    scout_report report; /* its marks may be those of the search before, until there are newer */
} reach_shading;

void reach_close(reach_shading *r);
void reach_level_changed(reach_shading *r);

/* True if it used the event. */
bool reach_event(reach_shading *r, const SDL_Event *event);

void reach_update(app *a);
void reach_draw(app *a, const viewport *view);

#endif
