/* Draws a report's route, its tight presses and its traps in the level, and finds them again. */
#ifndef EDITOR_PLAYTEST_ROUTE_OVERLAY_H
#define EDITOR_PLAYTEST_ROUTE_OVERLAY_H

#include "game/playtest/playtester.h"
#include "view/overlay/debug_draw.h"

/* The route in the colours of its windows; or, without one, the place nearest to the goal. */
void route_overlay_draw_route(const debug_draw *dd, dated_report newest, bool is_thin);

/* The tags of the tight presses, and of the traps. */
void route_overlay_draw_tags(const debug_draw *dd, const level_playtest *known);

void route_overlay_draw_way_in(const debug_draw *dd, const route_trace *way_in);

/* The end of the piece of the route that is under a pixel, or NULL. */
const trace_point *route_overlay_point_at(const debug_draw *dd, const playtest_report *report,
                                          SDL_Point pixel);

/* The trap whose tag is under a pixel, or NULL. */
const trap *route_overlay_trap_at(const debug_draw *dd, const playtest_report *report,
                                  SDL_Point pixel);

#endif
