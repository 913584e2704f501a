/* Chooses the sounds of a tick: those of its events, from event_art, of doors and of footsteps. */
#ifndef VIEW_SOUND_EVENT_SOUNDS_H
#define VIEW_SOUND_EVENT_SOUNDS_H

#include "core/state.h"
#include "view/noise.h"
#include "view/sound/sound_bank.h"

/* What is remembered from tick to tick. It starts zeroed. */
typedef struct event_sounds {
    noise_sequence random;
    double step_phase;    /* a footstep sounds when it reaches 1 */
    int32_t coin_streak;  /* coins taken in quick succession; each is a note higher */
    int32_t streak_ticks; /* until that streak ends */
} event_sounds;

/* Each sound comes at most once in a tick. */
typedef struct sound_requests {
    int count;
    sound_request list[SOUND_COUNT];
} sound_requests;

/* One step of a run. */
typedef struct played_tick {
    const cy_world *world;
    const cy_state *before, *after;
    const cy_events *events;
} played_tick;

sound_requests event_sounds_tick(event_sounds *sounds, const played_tick *tick);

#endif
