/* Particles, screen shake and the wipe. view/event_art.c says what sets off the first two. */
#ifndef VIEW_SCENE_EFFECTS_H
#define VIEW_SCENE_EFFECTS_H

#include "view/noise.h"
#include "view/scene/draw_context.h"

enum {
    PARTICLES_MAX = 256
};

typedef enum particle_kind {
    PARTICLE_PUFF,       /* slows, rises and shrinks */
    PARTICLE_SMALL_PUFF, /* the same, from half size */
    PARTICLE_CHIP,       /* falls */
    PARTICLE_DEBRIS,     /* of a breakable block; tumbles and falls */
    PARTICLE_SPARK,      /* slows and twinkles */
    PARTICLE_RING,       /* widens in place */
    PARTICLE_CONFETTI    /* drifts down */
} particle_kind;

typedef struct particle {
    particle_kind kind;
    SDL_Color colour;
    vec2 at, velocity; /* tiles and tiles/s */
    int age, life;     /* ticks; the slot is free when they are equal */
} particle;

/* Zeroed, it is at rest. */
typedef struct effects {
    particle pool[PARTICLES_MAX]; /* a ring, in which a new particle replaces the oldest */
    int next;
    noise_sequence random;
    double shake; /* pixels */
    uint32_t tick;
} effects;

/* A number of particles thrown from one point. */
typedef struct particle_burst {
    particle_kind kind;
    SDL_Color colour;
    double count;   /* a fraction is a chance of one more */
    double angle;   /* degrees clockwise from the right */
    double spread;  /* degrees, over which they are fanned out evenly */
    double speed;   /* tiles/s, at most */
    double seconds; /* of life, at most */
} particle_burst;

void effects_emit(effects *fx, vec2 from, particle_burst burst);

/* Moves the particles and calms the shake. Call it before the tick's bursts are emitted. */
void effects_tick(effects *fx);

void effects_draw_particles(const draw_context *ctx, const effects *fx);

/* How far the shake moves the camera now, in tiles: always whole pixels. */
vec2 effects_shake_offset(const effects *fx);

/*
 * The wipe is an iris that closes on a death and opens on a start or respawn. This is how closed it
 * is one tick later, from 0 (fully open) to 1.
 */
double wipe_tick(double closed, const cy_tuning *tuning, const cy_state *state);

/* Covers the canvas outside a circle. Even when closed it leaves the player in sight. */
void wipe_draw(const draw_context *ctx, vec2 middle, double closed);

#endif
