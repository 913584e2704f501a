/* Where on a floor a hop may start, standing or at a run. */
#ifndef ANALYSIS_PLAYTEST_HOPS_TAKE_OFFS_H
#define ANALYSIS_PLAYTEST_HOPS_TAKE_OFFS_H

#include "analysis/playtest/hops/script_player.h"

enum {
    MAX_TAKE_OFFS = 8
};

typedef struct take_off {
    hop before;           /* all up to the take-off */
    script_player player; /* a tick before it */
} take_off;

typedef struct take_off_list {
    int32_t direction;
    controls pace; /* of the run-up and the flight */
    bool stands, jumps;
    int32_t count;
    take_off items[MAX_TAKE_OFFS];
} take_off_list;

/* These fill a list that has its direction and kind, for a hop towards the point `nearest`. */
void take_offs_list_standing(const hop_task *t, int32_t floor, const cy_state *start,
                             cy_fixed nearest, take_off_list *list);

/* The latest comes first: the last tick of coyote time, or where the run is stopped. */
void take_offs_list_running(const hop_task *t, int32_t floor, const cy_state *start,
                            cy_fixed nearest, take_off_list *list);

/* About how long a held jump rises. */
int32_t jump_rise_ticks(const cy_tuning *tuning);

/* For how long a hop stands before it moves, so that its first press can come that much earlier. */
int32_t hop_lead_ticks(const playtest_task *task, int32_t floor, bool runs);

/* From where a run towards a point on a floor begins, as a distance from the floor's left end. */
cy_fixed run_up_offset(const playtest_task *task, box extent, cy_fixed x, int32_t direction);

/*
 * The nearest such distance at which a standing jump may start. That is a quarter of a second's
 * walk back from a brink, since to stop any nearer takes timing too.
 */
cy_fixed standing_offset(const playtest_task *task, int32_t floor, cy_fixed offset);

#endif
