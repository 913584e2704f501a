/* Plays a script with the real step, and says whether it gets to the end of its hop. */
#ifndef ANALYSIS_PLAYTEST_HOPS_SCRIPT_PLAYER_H
#define ANALYSIS_PLAYTEST_HOPS_SCRIPT_PLAYER_H

#include "analysis/playtest/hops/script.h"
#include "analysis/playtest/place.h"

typedef struct hop_end {
    place_key place;
    cy_vec feet; /* at which it was once reached; what is aimed at unless it is a floor */
} hop_end;

/* A ladder, spring, bumper or enemy on the way, from which the rest of a hop starts afresh. */
typedef struct hop_waypoint {
    cy_event event;
    cy_vec velocity; /* just after it */
    int32_t after_action;
} hop_waypoint;

/* Scripts are played with the task's hold_ticks, so a change of controls may come late. */
typedef struct hop_task {
    playtest_task *task;
    hop_end end;
    const hop_waypoint *via; /* if not NULL, getting there is arriving too */
} hop_task;

/* A copy is a snapshot, and may go on with a script that differs only in what is still to come. */
typedef struct script_player {
    cy_state state;
    controls held;
    int32_t held_ticks;

    int32_t tick; /* of the script */
    controls steering, aimed;
    bool holds_jump;
    controls dash;
    int32_t dash_end;

    bool jumps_off_walls;
    int32_t wall_delay;    /* as ACTION_WALL_JUMPS gives it */
    int32_t wall_ticks;    /* since a wall came in reach */
    bool awaits_wall_jump; /* the press for it has been made */
    cy_fixed wall_jump_heights[2];

    bool has_flown; /* since the last action */
    int32_t still_ticks;
} script_player;

typedef enum play_result {
    PLAY_GOES_ON,
    PLAY_ARRIVED,
    PLAY_FAILED
} play_result;

void script_player_start(script_player *p, const cy_state *state);

/* Makes ready for another script, from the present state and controls. */
void script_player_restart(script_player *p);

/* Plays one tick. The events may be NULL. */
play_result script_step(const hop_task *t, script_player *p, const script *s, cy_events *events);

/* Plays up to a tick, without giving up before it. */
play_result script_play_until(const hop_task *t, script_player *p, const script *s, int32_t tick);

/* Plays the rest from a snapshot. If it arrives, the script's end is set. */
bool script_arrives(const hop_task *t, const script_player *from, script *s);
bool hop_arrives(const hop_task *t, hop *h);

/* Where the feet must get to, from left to right and from the highest point to the lowest. */
box hop_end_extent(const hop_task *t, uint32_t tick);

#endif
