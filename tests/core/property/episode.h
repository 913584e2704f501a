/* A random level, tuning and five seconds of play, all following from a seed. */
#ifndef TESTS_CORE_PROPERTY_EPISODE_H
#define TESTS_CORE_PROPERTY_EPISODE_H

#include "core/state.h"

enum {
    EPISODE_TICKS = 600,
    EPISODE_WIDTH = 24,
    EPISODE_HEIGHT = 16,
    EPISODE_MAX_ENTITIES = 12,
    EPISODE_MAX_BOXES = 3,
    EPISODE_MAX_PATH = 2
};

/* What happens before and during one tick. */
typedef struct episode_turn {
    cy_frame_input input;
    cy_vec impulse;    /* from outside, if not zero */
    tuning_key slider; /* that moves, or TUNE_COUNT */
    cy_fixed slider_value;
    cy_box boxes[EPISODE_MAX_BOXES]; /* the host's */
    int box_count;
    cy_fixed squeeze;
} episode_turn;

typedef struct episode {
    uint8_t cells[EPISODE_HEIGHT][EPISODE_WIDTH];
    cy_vec spawn;
    cy_entity entities[EPISODE_MAX_ENTITIES];
    cy_vec paths[EPISODE_MAX_ENTITIES][EPISODE_MAX_PATH];
    int entity_count;
    cy_tuning tuning;
    episode_turn turns[EPISODE_TICKS];
    int shift_columns, shift_rows; /* for the shifted copy of the run */
    int snapshot_tick;
} episode;

void episode_generate(episode *e, uint64_t seed);

/* The level as it is for a sign of 1 or mirrored for -1, then moved right and down. */
cy_world *episode_world(const episode *e, int sign, int columns, int rows);

#endif
