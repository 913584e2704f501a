/* A second opinion on the level's geometry. It shares no code with the movers. */
#ifndef TESTS_CORE_PROPERTY_GEOMETRY_H
#define TESTS_CORE_PROPERTY_GEOMETRY_H

#include "core/state.h"

/* Tiles. A double holds every fixed-point value, and their halves, exactly. */
typedef struct rect {
    double left, top, right, bottom;
} rect;

rect rect_of_body(const cy_state *state);
rect rect_of_box(cy_rect area);
rect rect_of_entity(const cy_world *world, int entity, uint32_t tick);
rect rect_grown(rect area, double x, double y);
bool rect_overlaps(rect a, rect b);

/* Whether a body that went from one place to another went through a solid that moved likewise. */
bool rect_passes(rect from, rect to, rect was, rect is);

/* Whether the area overlaps a solid cell or lies beyond a side of the level. */
bool geometry_in_cells(const cy_world *world, const cy_state *state, rect area);
bool geometry_in_platform(const cy_world *world, uint32_t tick, rect area);

/* Whether anything that can be stood on is at most this far below. */
bool geometry_supports(const cy_world *world, const cy_state *state, rect area, double depth);

/* Whether the body's middle has a way round the cells that strays at most a detour. */
bool geometry_connects(const cy_world *world, const cy_state *state, rect from, rect to,
                       double detour);

/* Whether the feet went down through a one-way ledge, or the body through a solid platform. */
bool geometry_passes_ledge(const cy_world *world, uint32_t tick, rect from, rect to);
bool geometry_passes_platform(const cy_world *world, uint32_t tick, rect from, rect to);

bool geometry_near_cell(const cy_world *world, cy_cell cell, rect area);
bool geometry_near_entity(const cy_world *world, cy_entity_kind kind, uint32_t tick, rect area);

#endif
