/* A fixed pool of short-lived specks. When it is full, a new one takes the oldest one's place. */
#ifndef VIEW_SCENE_EFFECTS_PARTICLES_H
#define VIEW_SCENE_EFFECTS_PARTICLES_H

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
    int age, life;     /* ticks; it is over when they are equal */
} particle;

typedef struct particles {
    particle pool[PARTICLES_MAX];
    int next;
    int32_t rolls; /* random numbers drawn so far */
} particles;

/* A number of particles thrown from one place. */
typedef struct spray {
    particle_kind kind;
    SDL_Color colour;
    double count;  /* a fraction is a chance of one more */
    double angle;  /* degrees clockwise from the right */
    double spread; /* degrees, over which they are fanned out evenly */
    double speed;  /* tiles/s, at most */
    double seconds;
} spray;

void particles_spray(particles *all, vec2 from, spray how);
void particles_tick(particles *all);
int particles_count(const particles *all);
void particles_draw(const easel *e, const particles *all, double alpha);

#endif
