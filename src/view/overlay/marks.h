/* What the lab draws in the level: jump arcs, trails, and the places where an assist acted. */
#ifndef VIEW_OVERLAY_MARKS_H
#define VIEW_OVERLAY_MARKS_H

#include "analysis/trail.h"
#include "view/overlay/pen.h"

/* Dots at equal times, so that their spacing shows the speed, and a mark where it ends. */
void marks_draw_arc(const pen *p, const trail *arc, SDL_Color colour);

/* The path of the feet, and a cross if it ends in a death. */
void marks_draw_path(const pen *p, const trail *path, SDL_Color colour);

/* The latest saves and near misses among the events, each with its margin. */
void marks_draw_assists(const pen *p, timeline_events events);

/* The colour that stands for a kind of event, here and on the timeline. */
SDL_Color marks_colour(cy_event_kind kind);

#endif
