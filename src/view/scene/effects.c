#include "view/scene/effects.h"

#include <math.h>

typedef struct particle_type {
    double gravity; /* tiles/s² */
    double damping; /* the share of the speed that is kept each tick */
    SDL_Rect first;
    int frames;
    bool is_themed; /* it is in the theme's devices sheet, and not in the effects sheet */
} particle_type;

static const particle_type types[] = {
    [PARTICLE_PUFF] = {-5, 0.94, {0, 0, 16, 16}, 6, false},
    [PARTICLE_SMALL_PUFF] = {-5, 0.94, {32, 0, 16, 16}, 4, false},
    [PARTICLE_CHIP] = {45, 0.995, {96, 0, 16, 16}, 4, false},
    [PARTICLE_DEBRIS] = {60, 0.995, {128, 48, 8, 8}, 8, true},
    [PARTICLE_SPARK] = {0, 0.93, {0, 16, 16, 16}, 6, false},
    [PARTICLE_RING] = {0, 0, {0, 32, 32, 32}, 6, false},
    [PARTICLE_CONFETTI] = {12, 0.965, {96, 16, 16, 16}, 6, false}};

static const double radians_per_degree = 3.14159265358979323846 / 180;
static const double shake_damping = 0.9; /* the share that is kept each tick */

void effects_emit(effects *fx, vec2 from, particle_burst burst)
{
    const int count = (int)(burst.count + noise_next(&fx->random, 0, 1));
    for (int i = 0; i < count; i++) {
        const double offset = (i + noise_next(&fx->random, 0.2, 0.8)) / count - 0.5;
        const double angle = (burst.angle + burst.spread * offset) * radians_per_degree;
        const double speed = burst.speed * noise_next(&fx->random, 0.55, 1);
        fx->pool[fx->next] = (particle){
            .kind = burst.kind,
            .colour = burst.colour,
            .at = from,
            .velocity = {cos(angle) * speed, sin(angle) * speed},
            .life = 1 + (int)(burst.seconds * CY_TICK_RATE * noise_next(&fx->random, 0.75, 1))};
        fx->next = (fx->next + 1) % PARTICLES_MAX;
    }
}

static vec2 position_after(const particle *p, double ticks)
{
    return (vec2){p->at.x + p->velocity.x * ticks / CY_TICK_RATE,
                  p->at.y + p->velocity.y * ticks / CY_TICK_RATE};
}

void effects_tick(effects *fx)
{
    fx->tick++;
    fx->shake = fx->shake < 0.5 ? 0 : fx->shake * shake_damping;
    for (int i = 0; i < PARTICLES_MAX; i++) {
        particle *p = &fx->pool[i];
        if (p->age < p->life) {
            const particle_type *type = &types[p->kind];
            p->at = position_after(p, 1);
            p->velocity.x *= type->damping;
            p->velocity.y = p->velocity.y * type->damping + type->gravity / CY_TICK_RATE;
            p->age++;
        }
    }
}

void effects_draw_particles(const draw_context *ctx, const effects *fx)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const particle *p = &fx->pool[(fx->next + i) % PARTICLES_MAX];
        if (p->age < p->life) {
            const particle_type *type = &types[p->kind];
            const SDL_Rect part = sheet_frame(type->first, p->age * type->frames / p->life);
            context_blit_tinted(ctx, type->is_themed ? ctx->theme->devices : ctx->sheets->effects,
                                part, position_after(p, ctx->time.alpha),
                                (SDL_Rect){-part.w / 2, -part.h / 2, part.w, part.h}, p->colour);
        }
    }
}

vec2 effects_shake_offset(const effects *fx)
{
    const double phase = fx->tick % CY_TICK_RATE;
    return vec2_snapped(vec2_plus_pixels((vec2){0, 0}, fx->shake * sin(phase * 0.9) / 2,
                                         fx->shake * cos(phase * 1.1)));
}

/* In pixels. */
enum {
    WIPE_BAND = 2,
    WIPE_MIN_RADIUS = 30
};

static const SDL_Color wipe_colour = {28, 18, 38, 255};
static const double opening_seconds = 0.3;

/* The iris closes in this last part of the wait to respawn, so that the death is seen first. */
static const double closing_fraction = 0.55;

double wipe_tick(double closed, const cy_tuning *tuning, const cy_state *state)
{
    const double strength = tuning_number(tuning, TUNE_EFFECTS_TRANSITION);
    if (strength <= 0) {
        return 0;
    }
    if (state_phase(state) != PHASE_DEAD) {
        return fmax(0, closed - 1 / (opening_seconds * strength * CY_TICK_RATE));
    }
    const double respawn_ticks = fmax(tuning->rule[TUNE_RESPAWN_TIME], 1);
    const double ticks_left = respawn_ticks - state_status(state).dead_ticks - 1;
    return fmin(fmax(1 - ticks_left / (respawn_ticks * fmin(closing_fraction * strength, 1)), 0),
                1);
}

void wipe_draw(const draw_context *ctx, vec2 middle, double closed)
{
    if (closed <= 0) {
        return;
    }
    const SDL_Point at = viewport_pixel(&ctx->view, middle);
    const int x = SDL_clamp(at.x, 0, CANVAS_WIDTH);
    const int y = SDL_clamp(at.y, 0, CANVAS_HEIGHT);
    const double farthest = hypot(SDL_max(x, CANVAS_WIDTH - x), SDL_max(y, CANVAS_HEIGHT - y));
    const double radius = WIPE_MIN_RADIUS + (farthest - WIPE_MIN_RADIUS) * pow(1 - closed, 1.5);
    for (int top = 0; top < CANVAS_HEIGHT; top += WIPE_BAND) {
        const double rise = top + WIPE_BAND / 2.0 - y;
        const int half_width = (int)sqrt(fmax(radius * radius - rise * rise, 0));
        context_fill_pixels(ctx, wipe_colour, (SDL_Rect){0, top, x - half_width, WIPE_BAND});
        context_fill_pixels(ctx, wipe_colour,
                            (SDL_Rect){x + half_width, top, CANVAS_WIDTH, WIPE_BAND});
    }
}
