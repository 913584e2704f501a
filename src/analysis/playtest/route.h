/* A route: what to hold, and for how long. */
#ifndef ANALYSIS_PLAYTEST_ROUTE_H
#define ANALYSIS_PLAYTEST_ROUTE_H

#include "analysis/playtest/task.h"
#include "content/replay/replay.h"

enum {
    ROUTE_WAIT_TICKS_PER_EFFORT = 8 /* standing still is far easier than anything else */
};

typedef struct route_leg {
    uint32_t ticks;
    controls held;
} route_leg;

/* Zeroed, it is empty. Legs that follow one another hold different controls. */
typedef struct route {
    route_leg *legs;
    size_t count, capacity;
} route;

void route_free(route *rt);
bool route_append(route *rt, route_leg leg); /* false without memory */
void route_move(route *to, route *from);     /* frees the first, and leaves the second empty */
uint32_t route_ticks(const route *rt);

/* These keep the first ticks, or all but those. */
void route_truncate(route *rt, uint32_t ticks);
void route_skip(route *rt, uint32_t ticks);

/* Whether it leads from the spawn to the task's goal or target, and through nothing avoided. */
bool route_arrives(const route *rt, playtest_task *task);

/* Steps a state through a route. */
void route_play(const route *rt, playtest_task *task, cy_state *state);

/* Makes a recording of a route, by playing it. False without memory. */
bool route_record(const route *rt, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning, replay *recording);

/* What a change of controls costs a player, as the ticks that are worth spending to avoid it. */
uint32_t route_change_effort(controls before, controls after);

#endif
