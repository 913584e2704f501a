/*
 * The classic rules in double precision, written from their description and sharing no code or
 * constant with the core. It knows a floor with at most one step down in it, and no walls.
 */
#ifndef TESTS_CORE_MODEL_H
#define TESTS_CORE_MODEL_H

#include <stdbool.h>

/* Tiles and seconds, with y down. Set the first two groups, and leave the rest zero. */
typedef struct model {
    bool is_swept;
    double floor_y;
    double ledge_x, lower_floor_y; /* to the right of ledge_x the floor is the lower one */

    double x, y; /* the middle of the feet */

    double vx, vy;
    double last_fall; /* how far it moved down in the last tick */
    double apex;
    bool grounded, held_jump, is_cut;
    int coyote_left, buffer_left; /* ticks, counting this one */

    /* Why the last tick cannot be held against a fixed-point one, if it cannot. */
    bool was_near_tie; /* a test came out so nearly even that rounding could turn it */
    bool met_corner;   /* the body reached the ledge's corner, which is not modelled */

    bool jumped; /* on the last tick */
} model;

/* Sideways input is from -1 to 1. */
void model_tick(model *m, double input_x, bool holds_jump);

#endif
