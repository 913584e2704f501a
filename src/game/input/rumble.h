/* What the gamepad's motors make of a tick's events. */
#ifndef GAME_INPUT_RUMBLE_H
#define GAME_INPUT_RUMBLE_H

#include "coyote.h"

typedef struct rumble {
    uint16_t heavy, light; /* the two motors' strengths */
    uint32_t milliseconds; /* 0 for none */
} rumble;

/* The longest that any of the events asks for. */
rumble rumble_of_events(const cy_events *events);

#endif
