/* Turns a tick's events into dust, sparkle and shake. Nothing here reaches back into the run. */
#ifndef VIEW_SCENE_EFFECTS_EFFECTS_H
#define VIEW_SCENE_EFFECTS_EFFECTS_H

#include "core/state.h"
#include "view/scene/effects/particles.h"

/* The latest event of a kind. Its age counts ticks from 1, and is 0 if there has been none. */
typedef struct recent_event {
    cy_event event;
    int32_t age;
} recent_event;

/* Zeroed, it is at rest. */
typedef struct effects {
    particles particles;
    double shake; /* pixels */
    uint32_t tick;
    recent_event spring, bumper;
} effects;

/* One tick of a run, and the colours of its ground. */
typedef struct effects_cue {
    const cy_tuning *tuning;
    const cy_state *before, *after;
    const cy_events *events;
    const SDL_Color *swatches;
    vec2 feet; /* the sprite's, which on a slope are lower than the body's */
} effects_cue;

void effects_tick(effects *fx, const effects_cue *cue);

/* How far the shake moves the camera now, in tiles: always whole pixels. */
vec2 effects_shake(const effects *fx);

/* How hard a landing or bump was, from 0 to 1. */
double effects_impact(const cy_event *event);

/* An effects.* value: 1 is normal and 0 off. */
static inline double effects_strength(const cy_tuning *tuning, tuning_key key)
{
    return fixed_to_double(tuning->value[key]);
}

/* An age one tick later. */
static inline int32_t effects_older(int32_t age)
{
    return age > 0 && age < INT32_MAX ? age + 1 : age;
}

#endif
