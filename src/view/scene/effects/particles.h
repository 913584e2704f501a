/* A fixed pool of particles. When it is full, a new one replaces the oldest. */
#ifndef VIEW_SCENE_EFFECTS_PARTICLES_H
#define VIEW_SCENE_EFFECTS_PARTICLES_H

#include "view/noise.h"
#include "view/scene/draw_context.h"

enum {
    PARTICLES_MAX = 256
};

typedef enum particle_kind {
    PARTICLE_PUFF,       /* slows, rises and shrinks */
    PARTICLE_SMALL_PUFF, /* the same, from half size */
    PARTICLE_CHIP,       /* falls */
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

typedef struct particle_system {
    particle pool[PARTICLES_MAX];
    int next;
    noise_sequence random;
} particle_system;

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

void particles_emit(particle_system *system, vec2 from, particle_burst burst);
void particles_tick(particle_system *system);
void particles_draw(const draw_context *ctx, const particle_system *system, double alpha);

#endif
