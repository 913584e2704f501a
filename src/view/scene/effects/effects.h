/* Particles and screen shake, and the emitters that event_art.c builds its effects from. */
#ifndef VIEW_SCENE_EFFECTS_EFFECTS_H
#define VIEW_SCENE_EFFECTS_EFFECTS_H

#include "view/scene/effects/particles.h"

/* Zeroed, it is at rest. */
typedef struct effects {
    particle_system particles;
    double shake; /* pixels */
    uint32_t tick;
} effects;

/* The tick that is setting off effects. */
typedef struct effect_context {
    effects *effects;
    const cy_tuning *tuning;
    const cy_state *before, *after;
    SDL_Color theme_dust;
    vec2 feet; /* the sprite's, which on a slope are lower than the body's */
} effect_context;

/* A particle_burst's angles. */
enum {
    ANGLE_RIGHT = 0,
    ANGLE_DOWN = 90,
    ANGLE_LEFT = 180,
    ANGLE_UP = 270,
    FULL_CIRCLE = 360
};

#define EFFECT_GOLD ((SDL_Color){255, 238, 138, 255})

/* Moves the particles and calms the shake. Call it before the tick's emitters. */
void effects_tick(effects *fx);

/* How far the shake moves the camera now, in tiles: always whole pixels. */
vec2 effects_shake_offset(const effects *fx);

/* Emits particles, as many more or fewer as an effects.* value of the tuning asks. */
void effects_emit(const effect_context *ctx, tuning_key strength, vec2 from, particle_burst burst);
void effects_emit_dust(const effect_context *ctx, vec2 from, double count, double angle,
                       double speed);
void effects_shake(const effect_context *ctx, double pixels);

/* The dust that no event announces: from running, skidding, wall slides and crumbling blocks. */
void effects_emit_continuous(const effect_context *ctx);

/* The colour of dust from whatever the player stands on, or has just left. */
SDL_Color effects_dust_colour(const effect_context *ctx);

/* Across is -1 at the body's left side and 1 at its right; up is 0 at its feet and 1 at its top. */
vec2 effects_point_on_body(const effect_context *ctx, double across, double up);

/* The angle that points backwards from a direction of travel, -1 or 1, and a little up. */
double effects_angle_behind(int32_t direction);

/* How hard a landing or head bump was, from 0 to 1. */
double effects_impact(const cy_event *event);

/* An effects.* value of the tuning: 1 is normal and 0 is off. */
static inline double effects_strength(const cy_tuning *tuning, tuning_key key)
{
    return fixed_to_double(tuning->value[key]);
}

/* An event's age counts up from 1, and stays 0 while the event has not happened. */
static inline int32_t age_after_tick(int32_t age)
{
    return age > 0 && age < INT32_MAX ? age + 1 : age;
}

#endif
