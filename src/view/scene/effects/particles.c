#include "view/scene/effects/particles.h"

#include <math.h>

typedef struct particle_type {
    double gravity; /* tiles/s² */
    double damping; /* the share of the speed that is kept each tick */
    SDL_Rect first; /* in the effects sheet */
    int frames;
} particle_type;

static const particle_type types[] = {[PARTICLE_PUFF] = {-5, 0.94, {0, 0, 16, 16}, 6},
                                      [PARTICLE_SMALL_PUFF] = {-5, 0.94, {32, 0, 16, 16}, 4},
                                      [PARTICLE_CHIP] = {45, 0.995, {96, 0, 16, 16}, 4},
                                      [PARTICLE_SPARK] = {0, 0.93, {0, 16, 16, 16}, 6},
                                      [PARTICLE_RING] = {0, 0, {0, 32, 32, 32}, 6},
                                      [PARTICLE_CONFETTI] = {12, 0.965, {96, 16, 16, 16}, 6}};

static const double radians_per_degree = 3.14159265358979323846 / 180;

void particles_emit(particle_system *system, vec2 from, particle_burst burst)
{
    const int count = (int)(burst.count + noise_next(&system->random, 0, 1));
    for (int i = 0; i < count; i++) {
        const double offset = (i + noise_next(&system->random, 0.2, 0.8)) / count - 0.5;
        const double angle = (burst.angle + burst.spread * offset) * radians_per_degree;
        const double speed = burst.speed * noise_next(&system->random, 0.55, 1);
        system->pool[system->next] = (particle){
            .kind = burst.kind,
            .colour = burst.colour,
            .at = from,
            .velocity = {cos(angle) * speed, sin(angle) * speed},
            .life = 1 + (int)(burst.seconds * CY_TICK_RATE * noise_next(&system->random, 0.75, 1))};
        system->next = (system->next + 1) % PARTICLES_MAX;
    }
}

static vec2 position_after(const particle *p, double ticks)
{
    return (vec2){p->at.x + p->velocity.x * ticks / CY_TICK_RATE,
                  p->at.y + p->velocity.y * ticks / CY_TICK_RATE};
}

void particles_tick(particle_system *system)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        particle *p = &system->pool[i];
        if (p->age < p->life) {
            const particle_type *type = &types[p->kind];
            p->at = position_after(p, 1);
            p->velocity.x *= type->damping;
            p->velocity.y = p->velocity.y * type->damping + type->gravity / CY_TICK_RATE;
            p->age++;
        }
    }
}

void particles_draw(const draw_context *ctx, const particle_system *system, double alpha)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const particle *p = &system->pool[(system->next + i) % PARTICLES_MAX];
        if (p->age < p->life) {
            const particle_type *type = &types[p->kind];
            const SDL_Rect part = sheet_frame(type->first, p->age * type->frames / p->life);
            texture_tint(ctx->sheets->effects, p->colour);
            context_blit(ctx, ctx->sheets->effects, part,
                         vec2_plus_pixels(position_after(p, alpha), -part.w / 2.0, -part.h / 2.0));
        }
    }
}
