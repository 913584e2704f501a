/* Decides what a tick sounds like. No two jumps or steps are quite the same. */
#ifndef VIEW_SOUND_EVENT_SOUNDS_H
#define VIEW_SOUND_EVENT_SOUNDS_H

#include "core/state.h"
#include "view/sound/mixer.h"

/* What it remembers from tick to tick. It starts zeroed. */
typedef struct event_sounds {
    int32_t rolls;     /* random numbers drawn so far */
    double stride;     /* share of the way to the next footfall */
    int32_t coin_run;  /* coins taken in quick succession, which climb a scale */
    int32_t coin_wait; /* ticks until that run ends */
} event_sounds;

/* Each sound comes at most once in a tick. */
typedef struct sound_requests {
    int count;
    sound_request list[SOUND_COUNT];
} sound_requests;

sound_requests event_sounds_tick(event_sounds *score, const cy_state *state,
                                 const cy_events *events);

#endif
