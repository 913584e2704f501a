/* What the lab draws in the level: jump arcs, trails, and the points where an assist acted. */
#ifndef VIEW_OVERLAY_MARKS_H
#define VIEW_OVERLAY_MARKS_H

#include "content/tuning/units.h"
#include "view/overlay/label_space.h"

/* Dots at equal times, so that their spacing shows the speed, and a mark where it ends. */
void marks_draw_arc(const debug_draw *dd, const trajectory *arc, SDL_Color colour);

/* The path of the feet, and a cross if it ends in a death. */
void marks_draw_path(const debug_draw *dd, const trajectory *path, SDL_Color colour);

/* The parts of the path that rise in a jump that was cut. */
void marks_draw_cuts(const debug_draw *dd, const trajectory *path);

/*
 * Tags the latest assists and near misses among the events, each with how late or early it was, and
 * the latest cuts on a path, which may be NULL. The tags go where the space is free.
 */
void marks_draw_tags(const debug_draw *dd, timeline_events events, const trajectory *cut_path,
                     units shown, label_space *space);

/* The colour that stands for a kind of event, here and on the timeline. */
SDL_Color marks_colour(cy_event_kind kind);

#endif
