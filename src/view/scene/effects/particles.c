#include "view/scene/effects/particles.h"

#include <math.h>

typedef struct behaviour {
    double gravity; /* tiles/s² */
    double kept;    /* of the speed, each tick */
    SDL_Rect first; /* in the effects sheet */
    int frames;
} behaviour;

static const behaviour behaviours[] = {[PARTICLE_PUFF] = {-5, 0.94, {0, 0, 16, 16}, 6},
                                       [PARTICLE_SMALL_PUFF] = {-5, 0.94, {32, 0, 16, 16}, 4},
                                       [PARTICLE_CHIP] = {45, 0.995, {96, 0, 16, 16}, 4},
                                       [PARTICLE_SPARK] = {0, 0.93, {0, 16, 16, 16}, 6},
                                       [PARTICLE_RING] = {0, 0, {0, 32, 32, 32}, 6},
                                       [PARTICLE_CONFETTI] = {12, 0.965, {96, 16, 16, 16}, 6}};

static const double radians_a_degree = 3.14159265358979323846 / 180;

static double roll(particles *all, double low, double high)
{
    all->rolls = (all->rolls + 1) % INT16_MAX;
    return low + (high - low) * scatter_share(all->rolls, 0);
}

void particles_spray(particles *all, vec2 from, spray how)
{
    const int count = (int)(how.count + roll(all, 0, 1));
    for (int i = 0; i < count; i++) {
        const double share = (i + roll(all, 0.2, 0.8)) / count - 0.5;
        const double angle = (how.angle + how.spread * share) * radians_a_degree;
        const double speed = how.speed * roll(all, 0.55, 1);
        all->pool[all->next] =
            (particle){.kind = how.kind,
                       .colour = how.colour,
                       .at = from,
                       .velocity = {cos(angle) * speed, sin(angle) * speed},
                       .life = 1 + (int)(how.seconds * CY_TICK_RATE * roll(all, 0.75, 1))};
        all->next = (all->next + 1) % PARTICLES_MAX;
    }
}

static vec2 place_after(const particle *p, double ticks)
{
    return (vec2){p->at.x + p->velocity.x * ticks / CY_TICK_RATE,
                  p->at.y + p->velocity.y * ticks / CY_TICK_RATE};
}

void particles_tick(particles *all)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        particle *p = &all->pool[i];
        if (p->age < p->life) {
            const behaviour *rule = &behaviours[p->kind];
            p->at = place_after(p, 1);
            p->velocity.x *= rule->kept;
            p->velocity.y = p->velocity.y * rule->kept + rule->gravity / CY_TICK_RATE;
            p->age++;
        }
    }
}

int particles_count(const particles *all)
{
    int count = 0;
    for (int i = 0; i < PARTICLES_MAX; i++) {
        count += all->pool[i].age < all->pool[i].life;
    }
    return count;
}

void particles_draw(const easel *e, const particles *all, double alpha)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const particle *p = &all->pool[(all->next + i) % PARTICLES_MAX];
        if (p->age < p->life) {
            const behaviour *rule = &behaviours[p->kind];
            const SDL_Rect part = sheet_frame(rule->first, p->age * rule->frames / p->life);
            sheet_tint(e->art->effects, p->colour);
            easel_draw(e, e->art->effects, part,
                       vec2_moved(place_after(p, alpha), -part.w / 2.0, -part.h / 2.0));
        }
    }
}
