/* The peer: a character as a body in the Chipmunk physics engine, on the same cells and inputs. */
#ifndef BENCH_CHIPMUNK_H
#define BENCH_CHIPMUNK_H

#include "core/tuning.h"
#include "core/world.h"

typedef struct chipmunk chipmunk;

/* The tuning gives the body's size, its speeds and gravity. */
chipmunk *chipmunk_create(const cy_world *world, const cy_tuning *tuning);
void chipmunk_destroy(chipmunk *peer);

/* Plays from the spawn, and returns the number of jumps made. */
int32_t chipmunk_play(chipmunk *peer, const cy_frame_input *inputs, int32_t ticks);

#endif
