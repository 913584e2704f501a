/* What the lab draws in the level: jump arcs, trails, and the points where an assist acted. */
#ifndef VIEW_OVERLAY_MARKS_H
#define VIEW_OVERLAY_MARKS_H

#include "analysis/trajectory.h"
#include "view/overlay/debug_draw.h"

/* Dots at equal times, so that their spacing shows the speed, and a mark where it ends. */
void marks_draw_arc(const debug_draw *dd, const trajectory *arc, SDL_Color colour);

/* The path of the feet, and a cross if it ends in a death. */
void marks_draw_path(const debug_draw *dd, const trajectory *path, SDL_Color colour);

/* Tags the latest assists and near misses among the events, each with how late or early it was. */
void marks_draw_assists(const debug_draw *dd, timeline_events events);

/* The colour that stands for a kind of event, here and on the timeline. */
SDL_Color marks_colour(cy_event_kind kind);

#endif
