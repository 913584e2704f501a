/* The parts of a route map, each in the file of its name. */
#ifndef VIEW_SCHEMATIC_ROUTE_MAP_MAP_PARTS_H
#define VIEW_SCHEMATIC_ROUTE_MAP_MAP_PARTS_H

#include "view/schematic/route_map/map_drawing.h"

/* The title, the caption and the legend. Returns their height. */
int map_heading_draw(const map_drawing *d);

/* The rest draw in one strip. For these two, the list is clipped to it. */
void map_objects_draw(const map_drawing *d, const debug_draw *dd);
void map_route_draw(const map_drawing *d, const debug_draw *dd);

/* What was not reached, and labels for the start, the goal, the traps and the hardest move. */
void map_markers_draw(const map_drawing *d, const debug_draw *dd);

/* A bar for each timed move, under its column. */
void map_plot_draw(const map_drawing *d, const viewport *strip);

#endif
