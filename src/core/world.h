/* A level as the step sees it: the grid, the entities, and indexes that keep a tick's cost flat. */
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include <stddef.h>

#include "core/cell_types.h"
#include "core/object_types.h"

enum {
    WORLD_MAX_SIDE = 16384,
    WORLD_MAX_CELLS = 16 * 1024 * 1024,
    WORLD_MAX_COINS = 4096,
    WORLD_MAX_BREAKABLE = 4096,
    WORLD_MAX_ENTITIES = 1024,
    NO_ENTITY = -1,

    WORLD_CELL_PADDING = 8, /* so that eight cells can be read at once from anywhere */

    ENTITY_INDEX_REACH = 8 * CY_ONE /* further than a body can reach or move in a tick */
};

/* A point on an entity's path, and the tick of the outward trip at which it gets there. */
typedef struct waypoint {
    cy_vec place;
    int64_t tick;
} waypoint;

typedef struct world_entity {
    cy_entity_kind kind;
    const object_type *type;
    cy_vec position, size, velocity;
    bool one_way;
    box range;            /* holds the entity at every tick, and all that can stomp it */
    cy_entity definition; /* with its kind's fields, but for the path; all others are zero */

    CORE_PRIVATE const struct object_behaviour *behaviour; /* its type's */
    CORE_PRIVATE const waypoint *route;                    /* one point if it stands still */
    CORE_PRIVATE int64_t start_tick; /* how far into its cycle it is at tick 0 */
    CORE_PRIVATE int32_t route_count;
    CORE_PRIVATE int32_t wait_ticks;
    CORE_PRIVATE int32_t slot; /* its index among those that are not passive, as states name it */
} world_entity;

/* For each square of the level, the entities that a body in it could meet during a tick. */
typedef struct entity_index {
    int32_t shift; /* a square's side is 1 << shift cells */
    int32_t columns, rows;
    uint32_t *starts; /* a square's entries run from its start to the next square's */
    uint16_t *entries;
} entity_index;

typedef struct entity_list {
    const uint16_t *items; /* ascending indexes into the world's entities */
    int32_t count;
} entity_list;

/* The cells of one kind, numbered in reading order so that a state can keep a bit for each. */
typedef struct numbered_cells {
    int32_t *places; /* row * WORLD_MAX_SIDE + column of each, ascending */
    int32_t count;
} numbered_cells;

struct cy_world {
    int32_t width, height;
    uint8_t *cells;  /* followed by WORLD_CELL_PADDING more bytes */
    uint32_t traits; /* of all its cells together */
    cy_vec spawn;
    int32_t coin_count, goal_count, entity_count;
    world_entity *entities;
    const cell_type *cell_types; /* by cy_cell */
    uint32_t object_traits;      /* of all its entities together */
    uint32_t locked_abilities;   /* bit 1 << cy_ability for each that a pickup grants */

    CORE_PRIVATE uint64_t hash;
    CORE_PRIVATE uint32_t id; /* equal for worlds that can share a state */
    CORE_PRIVATE numbered_cells coins, breakable;
    CORE_PRIVATE int64_t goal_column_sum;
    CORE_PRIVATE waypoint *waypoints;
    CORE_PRIVATE entity_index index;

    /* The behaviours of its cells that have work to do on every tick. */
    CORE_PRIVATE const struct cell_behaviour *ticking[CELL_KIND_COUNT];
    CORE_PRIVATE int32_t ticking_count;
};

static inline size_t world_cell_count(const cy_world *world)
{
    return (size_t)world->width * (size_t)world->height;
}

/* Where a cell of the grid is in an array that has an item for each. */
static inline ptrdiff_t world_cell_index(const cy_world *world, int32_t column, int32_t row)
{
    return (ptrdiff_t)row * world->width + column;
}

/* The cells of the grid that an area overlaps, with the last column and row included. */
static inline box world_cells_under(const cy_world *world, box area)
{
    return (box){int_max(fixed_cell(area.left), 0), int_max(fixed_cell(area.top), 0),
                 int_min(fixed_cell(area.right - 1), world->width - 1),
                 int_min(fixed_cell(area.bottom - 1), world->height - 1)};
}

/* Empty outside the grid. */
static inline cy_cell world_cell(const cy_world *world, int32_t column, int32_t row)
{
    if (column < 0 || column >= world->width || row < 0 || row >= world->height) {
        return CY_CELL_EMPTY;
    }
    return (cy_cell)world->cells[world_cell_index(world, column, row)];
}

static inline const cell_type *world_cell_type(const cy_world *world, int32_t column, int32_t row)
{
    return &world->cell_types[world_cell(world, column, row)];
}

static inline uint32_t world_traits_at(const cy_world *world, int32_t column, int32_t row)
{
    return world_cell_type(world, column, row)->traits;
}

/* The places that an entity's corner travels through, from end to end; 1 if it stands still. */
CORE_API int32_t entity_route_count(const world_entity *entity);
CORE_API cy_vec entity_route_point(const world_entity *entity, int32_t index);

CORE_API box world_entity_box(const cy_world *world, int32_t entity, uint32_t tick);

/* Ticks after which the entity's motion repeats; 1 if it stands still. */
CORE_API int64_t world_entity_period(const cy_world *world, int32_t entity);

/* Includes every entity whose range comes within ENTITY_INDEX_REACH of the place. */
CORE_API entity_list world_entities_near(const cy_world *world, cy_vec place);

/* Covers all that can affect a run. Files store it, so a world must keep its hash for good. */
CORE_API uint64_t world_hash(const cy_world *world);

#endif
