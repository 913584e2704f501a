/*
 * The level and the inputs that the cases share: a character runs and jumps at random in a walled
 * room of 256x64 cells with 300 short platforms. A larger level has that room in its bottom-left
 * corner and more like it beyond the walls, so that the run and the picture stay the same.
 */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "content/level/level.h"

enum {
    ROOM_WIDTH = 256,
    ROOM_HEIGHT = 64
};

/* A harder workload: a small level crowded with every object, and a run that uses every move. */
#define GYM_LEVEL GOLDEN "gym.json"
#define GYM_RECORDING GOLDEN "every-move.replay.json"

enum {
    GYM_TICKS = 80 * CY_TICK_RATE /* short of its goal */
};

typedef struct level_shape {
    int32_t rooms_across, rooms_down;
    int32_t entity_count; /* of every kind, all beyond the first room */
} level_shape;

extern const level_shape one_room, ten_rooms, hundred_rooms, few_entities, many_entities;

level workload_level(const level_shape *shape);

/* Writes it in the native format, and returns the path. */
const char *workload_save(const level_shape *shape, const char *path);

/* The game's own level files. */
path_list workload_shipped_levels(void);

/* From low to high, both included. */
int32_t random_between(uint64_t *seed, int32_t low, int32_t high);

/* The same each time. The caller frees them. */
cy_frame_input *workload_inputs(int32_t ticks);

#endif
