/*
 * The obstacles near the body, and two exact queries on them: how far can a box go, and does a box
 * fit? Cells, platforms and the level's edges all become entries of one short list.
 * Every move of the body is made by one of the two, so it never ends up inside anything.
 */
#ifndef CORE_COLLISION_OBSTACLES_H
#define CORE_COLLISION_OBSTACLES_H

#include "core/state.h"

enum {
    /* Traits that only obstacles have, above the cell_trait bits. */
    TRAIT_PLATFORM = 1 << 16,   /* any solid entity, or a host's box */
    TRAIT_GRIP = 1 << 17,       /* a wall that can be slid down, jumped from and held */
    TRAIT_WHOLE_SIDE = 1 << 18, /* from sweeping all sides: one flat floor is under the whole box */

    /* The largest body, swept the longest distance, covers fewer cells than this. */
    OBSTACLES_MAX_CELLS = 256,
    OBSTACLES_MAX = OBSTACLES_MAX_CELLS + WORLD_MAX_ENTITIES + CY_MAX_BOXES,

    HOST_BOX_MAX_MOVE = 2 * CY_ONE /* in a tick; a box that comes from further away just appears */
};

typedef struct obstacle {
    box area;
    uint32_t traits;
    int32_t source; /* the number of a platform, as in player.platform, or the cy_cell of a slope */
} obstacle;

typedef struct obstacle_list {
    const cy_world *world;
    const cy_state *state;       /* for the tick, the doors and the blocks that are gone */
    const cy_step_options *host; /* NULL unless it has boxes */
    bool has_objects;            /* false spares looking for entities and boxes */
    box spared;                  /* with objects: a door that overlaps this does not close */
    int32_t left_out;            /* with a host: the platform number of a box not to list */

    box covered;     /* the list is complete here; a query beyond it makes a new list */
    uint32_t traits; /* of every cell and platform in the covered area */
    int32_t count;
    obstacle list[OBSTACLES_MAX];
} obstacle_list;

/* What a sweep ran into. Arriving exactly at a surface counts, so a sweep of 0 finds contact. */
typedef struct sweep_hit {
    cy_fixed distance; /* that is free, up to the limit */
    uint32_t traits;   /* of all that is touched there; 0 for nothing */
} sweep_hit;

/* Lists what is in and around an area. */
CORE_INTERNAL void obstacles_gather(obstacle_list *obstacles, box area);

/* Where a platform was on the last tick and is on this one. Both are empty if there is none. */
CORE_INTERNAL cy_box obstacles_platform_move(const obstacle_list *obstacles, int32_t platform);

/* Makes sure that all that overlaps or touches an area is listed. */
static inline void obstacles_cover(obstacle_list *obstacles, box area)
{
    const box *covered = &obstacles->covered;
    if (area.left <= covered->left || area.right >= covered->right || area.top <= covered->top ||
        area.bottom >= covered->bottom) {
        obstacles_gather(obstacles, area);
    }
}

/*
 * Slides a box towards a side. It passes through what it already overlaps, and one-way ledges stop
 * it only going down. A slope's upright back counts as a block.
 */
CORE_INTERNAL sweep_hit obstacles_sweep(obstacle_list *obstacles, box moving, side towards,
                                        cy_fixed limit);

/* The same, for a sweep that is known to lie within the covered area. */
CORE_INTERNAL sweep_hit obstacles_sweep_covered(const obstacle_list *obstacles, box moving,
                                                side towards, cy_fixed limit);

/* The sweeps towards all four sides, indexed by side, for about the cost of one. */
CORE_INTERNAL void obstacles_sweep_all_sides(obstacle_list *obstacles, box body, cy_fixed limit,
                                             sweep_hit hits[4]);

/* Whether a covered area overlaps no obstacle's box, so that all moves in it are free. */
static inline bool obstacles_miss(const obstacle_list *obstacles, box area)
{
    for (int32_t i = 0; i < obstacles->count; i++) {
        if (box_overlaps(obstacles->list[i].area, area)) {
            return false;
        }
    }
    return true;
}

/* The traits of the solids that a box overlaps, and the smallest box round them. */
CORE_INTERNAL uint32_t obstacles_overlap(obstacle_list *obstacles, box area, box *hull);

/* Whether a box overlaps no solid. */
CORE_INTERNAL bool obstacles_leave_room(obstacle_list *obstacles, box area);

/* The highest one-way ledge under a box with its top from `from` to `to`, or else `to`. */
CORE_INTERNAL cy_fixed obstacles_highest_ledge(obstacle_list *obstacles, box area, cy_fixed from,
                                               cy_fixed to);

/* The entity of a listed platform, solid on all sides, that overlaps an area; or NO_ENTITY. */
CORE_INTERNAL int32_t obstacles_platform_at(const obstacle_list *obstacles, box area);

/*
 * The entity of the listed platform that a box stands on, or NO_ENTITY. What is under the box's
 * middle decides; failing that, any platform that its bottom touches.
 */
CORE_INTERNAL int32_t obstacles_platform_under(const obstacle_list *obstacles, box body);

#endif
