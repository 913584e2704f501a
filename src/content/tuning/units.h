/* The units in which a tuner reads and types figures. The core and all files use tiles and seconds.
 */
#ifndef CONTENT_TUNING_UNITS_H
#define CONTENT_TUNING_UNITS_H

#include "base/number.h"
#include "core/tuning.h"

typedef enum unit_system {
    UNITS_TILES,  /* and seconds */
    UNITS_PIXELS, /* and seconds */
    UNITS_FRAMES, /* and pixels */
    UNITS_COUNT
} unit_system;

enum {
    UNITS_MAX_TILE_SIZE = 1024, /* the least of both is 1 */
    UNITS_MAX_FRAME_RATE = 1000
};

typedef struct units {
    unit_system system;
    int32_t tile_size;  /* pixels in a tile of the tuner's own game */
    int32_t frame_rate; /* its frames in a second */
} units;

/* As files and the command line name the systems, ending in NULL. */
extern const char *const unit_system_names[UNITS_COUNT + 1];

/* Tiles and seconds, for a game of 16-pixel tiles at 60 frames a second. */
units units_standard(void);

/* Multiplies a figure in tiles and seconds to give it in these units. */
double units_factor(units chosen, tuning_unit unit);

/* Such as "px/frame", in English; otherwise as tuning_unit_name. */
const char *units_name(units chosen, tuning_unit unit);

/* A value in these units, as the shortest decimal that converts back to it. */
number_text units_value_text(units chosen, tuning_unit unit, cy_fixed value);

#endif
