/*
 * When each object was last defeated, taken, opened, flipped or brought back. A state says only
 * what an object is now, so the animation from one look to the other is timed from here.
 */
#ifndef VIEW_SCENE_OBJECT_CHANGES_H
#define VIEW_SCENE_OBJECT_CHANGES_H

#include "core/state.h"

typedef struct object_change {
    bool is_active; /* as cy_entity_is_active has it */
    uint32_t tick;  /* the run's, when that last changed */
    int32_t age;    /* 1 on that tick, and counting up; 0 if no change was seen */
} object_change;

/* Counts an age up, unless it is 0 for never. */
static inline int32_t age_after_tick(int32_t age)
{
    return age > 0 && age < INT32_MAX ? age + 1 : age;
}

/* Both take an array with an item for each of the world's entities. */

/* Every object as it is in the state, with no change under way. */
void object_changes_reset(object_change *changes, const cy_world *world, const cy_state *state);

void object_changes_tick(object_change *changes, const cy_world *world, const cy_state *state);

#endif
