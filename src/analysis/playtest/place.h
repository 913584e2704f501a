/*
 * A place is where a player can stop and think, together with the keys, switches and pickups that
 * are held. All the states at one place count as equal, since walking and waiting turn each into
 * the others.
 */
#ifndef ANALYSIS_PLAYTEST_PLACE_H
#define ANALYSIS_PLAYTEST_PLACE_H

#include "analysis/playtest/floors.h"

typedef enum place_kind {
    PLACE_NONE,
    PLACE_FLOOR,
    PLACE_RESPAWN,    /* the spawn, or where a death leads */
    PLACE_CHECKPOINT, /* where one would lead, after the touch of a checkpoint */
    PLACE_END         /* the goal or the target */
} place_kind;

typedef struct place_key {
    place_kind kind;
    int32_t floor;  /* or NO_FLOOR */
    grid_cell cell; /* of a respawn's feet */
    unlocks unlocked;
} place_key;

/* A floor counts only while no enemy guards it. */
place_key place_of(const playtest_task *task, const cy_state *state);

/* The kind is PLACE_RESPAWN or PLACE_CHECKPOINT. */
place_key place_of_respawn(const cy_state *state, place_kind kind);

uint64_t place_hash(place_key key);

static inline bool place_equals(place_key a, place_key b)
{
    return a.kind == b.kind && a.floor == b.floor && a.cell.column == b.cell.column &&
           a.cell.row == b.cell.row && unlocks_equal(a.unlocked, b.unlocked);
}

/* Whether it is a floor that can be stood on, or a ladder. */
static inline bool place_is_ground(const playtest_task *task, place_key key)
{
    return key.kind == PLACE_FLOOR && floor_of(task, key.floor)->kind != FLOOR_SPRING_OR_WIND;
}

static inline bool place_is_ladder(const playtest_task *task, place_key key)
{
    return key.kind == PLACE_FLOOR && floor_of(task, key.floor)->kind == FLOOR_LADDER;
}

/* Whether a state is on such a floor, with no timed switch to hurry it. */
static inline bool place_is_stop(const playtest_task *task, place_key key, const cy_state *state)
{
    return place_is_ground(task, key) && state_flip_ticks_until_first_ends(state, task->world) == 0;
}

#endif
