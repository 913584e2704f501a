/* Shades what the solver can get to from the spawn, and keeps that up to date while it shows. */
#ifndef EDITOR_REACH_VIEW_H
#define EDITOR_REACH_VIEW_H

#include "editor/solver_thread.h"
#include "game/tool.h"
#include "ui/theme.h"

#define SHADING_REACHED THEME_GREEN
#define SHADING_MISSED THEME_RED

/* Starts zeroed, and so hidden, but for the context. */
typedef struct reach_view {
    const tool_context *with;
    bool shown;
    solver_thread *solver; /* NULL until it is first shown */
    bool is_started;       /* with the level and tuning below */
    uint32_t level_revision;
    uint64_t tuning_hash;
    reach_report report; /* its marks may be the last search's, until there are newer */
} reach_view;

void reach_view_close(reach_view *r);
void reach_view_toggle(reach_view *r);

/* Returns whether its picture changed. */
bool reach_view_update(reach_view *r);
void reach_view_draw(const reach_view *r, const viewport *view);

#endif
