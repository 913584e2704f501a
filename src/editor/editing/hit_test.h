/* What the pointer is on in a level: an object, one of its handles, or an edge of the grid. */
#ifndef EDITOR_EDITING_HIT_TEST_H
#define EDITOR_EDITING_HIT_TEST_H

#include "content/level/level.h"
#include "view/viewport.h"

typedef struct level_pointer {
    vec2 at;
    double reach; /* tiles, within which a handle is hit */
    bool is_fine; /* objects go by quarters of a tile, and not by whole ones */
} level_pointer;

typedef enum edge {
    EDGE_LEFT = 1,
    EDGE_TOP = 2,
    EDGE_RIGHT = 4,
    EDGE_BOTTOM = 8
} edge;

typedef uint32_t edge_set; /* edge bits */

enum {
    NO_STOP = -1
};

/* A column and a row, perhaps outside the level. */
SDL_Point hit_cell(vec2 at);
bool hit_is_in_level(const level *lvl, vec2 at);

/* Where the file puts it. A walker may have dropped from there. */
box entity_box(const cy_entity *entity);

/* Whether it is a region, such as a room or a wind, inside which cells are still to be edited. */
bool entity_is_area(const level_entity *entity);

/* The smallest entity in the pointed cell, so that a room hides nothing; or NO_ENTITY. */
int32_t hit_entity(const level *lvl, vec2 at, uint32_t tick);

/* The two edges that meet at the pointed corner of an entity, or none. */
edge_set hit_corner(const cy_entity *entity, level_pointer pointer);

/* The index in its path of the pointed stop, or NO_STOP. */
int32_t hit_stop(const cy_entity *entity, vec2 at);

/* The edges of the grid that the pointer is just outside. */
edge_set hit_level_edges(const level *lvl, level_pointer pointer);

#endif
