/*
 * A level's floors: the runs of ground along which a body can walk to and fro. A floor ends where
 * the ground does, and also where walking on means something more: at a door, a key, a switch, a
 * low ceiling or an enemy's path. A ladder or a door's top is a floor too, and so is a platform for
 * each part of its trip on which a rider meets nothing.
 */
#ifndef ANALYSIS_PLAYTEST_FLOORS_H
#define ANALYSIS_PLAYTEST_FLOORS_H

#include "analysis/playtest/task.h"

enum {
    NO_FLOOR = -1
};

typedef enum floor_kind {
    FLOOR_FIRM,
    FLOOR_CRUMBLING,
    FLOOR_LADDER,        /* its cells below the top one */
    FLOOR_SPRING_OR_WIND /* a spring or a strong wind: a body cannot stand there, but may be kept
                            there */
} floor_kind;

typedef struct floor_run {
    floor_kind kind;
    int32_t entity; /* that it is, or NO_ENTITY */
    box cells;      /* of its ground or its entity's range, with the last column and row included */
    int32_t group;  /* the same for floors that meet end to end */
    bool is_patrolled;
    uint32_t first_tick, ticks; /* the part of its entity's cycle for which it counts */
} floor_run;

typedef struct floor_map {
    floor_run *items;
    size_t count, capacity;
    int32_t *cell_floors; /* for each cell, 1 + the floor that it is the ground of, or 0 */
    int32_t entity_floors[WORLD_MAX_ENTITIES]; /* the first of each, which the others follow */
    bool has_spring_or_wind;
} floor_map;

/* For the task's world, body and question. False without memory; free it either way. */
bool floor_map_create(floor_map *map, const playtest_task *task);
void floor_map_free(floor_map *map);

static inline const floor_run *floor_of(const playtest_task *task, int32_t id)
{
    return &task->floors->items[id];
}

/* Whether it lifts a body, or is too fast to walk against. */
bool entity_is_strong_wind(const playtest_task *task, const world_entity *entity);

/* The level of a cell's top at its left or right edge. */
cy_fixed cell_edge_level(const cy_world *world, int32_t column, int32_t row, side edge);

/* These return NO_FLOOR if there is none. */
int32_t floor_of_cell(const playtest_task *task, int32_t column, int32_t row);
int32_t floor_of_entity(const playtest_task *task, int32_t entity, uint32_t tick);
int32_t floor_under_body(const playtest_task *task, const cy_state *state);

/* The row of a floor of cells, in one of its columns. */
int32_t floor_row_at(const playtest_task *task, int32_t id, int32_t column);

/* Whether an enemy that is not defeated comes to this floor. */
bool floor_is_guarded(const playtest_task *task, int32_t id, const cy_state *state);

/* From its left end to its right, and from its highest point to its lowest. */
box floor_extent(const playtest_task *task, int32_t id, uint32_t tick);

/* Adds reach_mark bits to the cells of a floor's ground. */
void floor_mark(const playtest_task *task, int32_t id, uint8_t bits, uint8_t *marks);

/* Puts a body at rest so far from a floor's left end, or halfway up a ladder. False, with no
 * change, if it cannot. */
bool floor_put_body(const playtest_task *task, int32_t id, cy_fixed offset, cy_state *state);

#endif
