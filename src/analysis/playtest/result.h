/* What a playtest has found. */
#ifndef ANALYSIS_PLAYTEST_RESULT_H
#define ANALYSIS_PLAYTEST_RESULT_H

#include "analysis/playtest/marks.h"
#include "analysis/playtest/moves.h"
#include "analysis/playtest/route.h"

/* The questions that a playtest can answer. */
typedef enum playtest_part {
    PART_ROUTE = 1,
    PART_REACH = 2, /* coins, checkpoints and ground */
    PART_TRAPS = 4,
    PART_WINDOWS = 8, /* without it, the route is the first that was found, and not the easiest */
    PART_NEEDS = 16,
    PART_ALL = 31
} playtest_part;

/* How the search for the goal, the coins and the checkpoints ended. */
typedef enum search_ending {
    ENDING_COMPLETE,  /* it found everything */
    ENDING_EXHAUSTED, /* it found nothing more that was worth trying */
    ENDING_STOPPED,   /* by keep_going */
    ENDING_MEMORY     /* it had to leave out states, or a hop that was too long to measure */
} search_ending;

typedef struct cell_list {
    grid_cell *cells; /* in reading order */
    size_t count;
} cell_list;

typedef enum trap_kind {
    TRAP_STUCK,     /* the player can get there, and can then neither finish nor die */
    TRAP_CHECKPOINT /* a respawn, or the spawn, from which no route was found */
} trap_kind;

typedef struct trap {
    trap_kind kind;
    cy_vec feet;
    route way_in; /* from the spawn; empty if the trap is the spawn */
    box cells;    /* round its ground, with the last column and row included */
} trap;

/* The part of the route between two checkpoints, or the spawn or the goal. */
typedef struct route_section {
    uint32_t first_tick, last_tick;
    cy_vec from, to;
    const timed_move *hardest; /* NULL if no window is under WINDOW_MAX_TICKS */
} route_section;

/* A route as a list of jumps between floors, which can be followed after a change. */
typedef struct route_guide route_guide;

typedef struct playtest_result {
    uint32_t known_parts; /* playtest_part bits; one that was cut short has what was found so far */
    search_ending ending;
    uint64_t states;

    bool has_goal; /* or a target */
    bool solved;
    bool goal_is_walled_off;
    cy_vec goal, closest; /* if there is a goal: its foot, and the feet when nearest to it */
    route route;          /* if solved */
    int32_t route_deaths; /* 0, unless no route was found without one */
    route_guide *guide;   /* if solved; it is free of the world, and may be taken over */

    size_t coin_count, checkpoint_count;
    cell_list unreached_coins, unreached_checkpoints;
    uint8_t *marks; /* reach_mark bits for each cell; NULL without PART_REACH or PART_TRAPS */

    trap *traps; /* none in a level without a goal */
    size_t trap_count;

    timed_move *moves; /* each press and release of the route that has a window, in order */
    size_t move_count;
    const timed_move *hardest; /* NULL if no window is under WINDOW_MAX_TICKS */
    route_section *sections;
    size_t section_count;

    uint32_t needs; /* bit 1 << optional_move for each without which no route was found */
} playtest_result;

void playtest_result_free(playtest_result *result);
void route_guide_free(route_guide *guide);

/* "stuck" or "checkpoint". */
const char *trap_kind_name(trap_kind kind);

#endif
