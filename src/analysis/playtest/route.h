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

/* Steps a state through a leg, or until its run ends, and appends what was played. */
bool route_play_leg(route *played, route_leg leg, solver_task *task, cy_state *state);

/* Makes a recording of a route, by playing it. False without memory. */
bool route_record(const route *rt, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning, replay *recording);

/* What a change of controls costs a player, as the ticks that are worth spending to avoid it. */
uint32_t route_change_effort(controls before, controls after);

/* How hard a route is to play: its ticks, with long waits discounted, plus all its changes. */
uint32_t route_effort(const route *rt);

#endif
