#include "view/scene/effects/effects.h"

#include <math.h>

#include "view/cell_art.h"

/* Falling speeds, in tiles/s, of the softest landing that shows and of the hardest. */
static const double soft_impact = 6;
static const double hard_impact = 40;

static const double shake_damping = 0.9; /* the share that is kept each tick */
static const double min_dust_speed = 6;  /* tiles/s from which running raises dust */

double effects_impact(const cy_event *event)
{
    const double speed = fabs(fixed_to_double(event->value));
    return fmin(fmax((speed - soft_impact) / (hard_impact - soft_impact), 0), 1);
}

void effects_emit(const effect_context *ctx, tuning_key strength, vec2 from, particle_burst burst)
{
    burst.count *= effects_strength(ctx->tuning, strength);
    particles_emit(&ctx->effects->particles, from, burst);
}

SDL_Color effects_dust_colour(const effect_context *ctx)
{
    const cy_state *state = cy_state_body(ctx->after).grounded ? ctx->after : ctx->before;
    const player_activity activity = player_activity_of(state_player(state));
    const SDL_Color *dust = cell_art_of(activity.ground)->dust;
    if (dust != NULL) {
        return *dust;
    }
    return activity.platform != NO_ENTITY ? EFFECT_GOLD : ctx->theme_dust;
}

void effects_emit_dust(const effect_context *ctx, vec2 from, double count, double angle,
                       double speed)
{
    const particle_kind kind = speed > 6 ? PARTICLE_PUFF : PARTICLE_SMALL_PUFF;
    effects_emit(ctx, TUNE_EFFECTS_DUST, vec2_plus_pixels(from, 0, -1),
                 (particle_burst){kind, effects_dust_colour(ctx), count, angle, 36, speed, 0.36});
}

void effects_shake(const effect_context *ctx, double pixels)
{
    ctx->effects->shake =
        fmax(ctx->effects->shake, pixels * effects_strength(ctx->tuning, TUNE_EFFECTS_SHAKE));
}

vec2 effects_point_on_body(const effect_context *ctx, double across, double up)
{
    const cy_body body = cy_state_body(ctx->after);
    return (vec2){ctx->feet.x + across * fixed_to_double(body.size.x / 2),
                  ctx->feet.y - up * fixed_to_double(body.size.y)};
}

double effects_angle_behind(int32_t direction)
{
    return direction > 0 ? ANGLE_LEFT + 20 : ANGLE_RIGHT - 20;
}

/* These counts are below 1, and so are the chance of a puff in each tick. */
static void emit_movement_dust(const effect_context *ctx)
{
    const cy_body body = cy_state_body(ctx->after);
    const player_activity activity = player_activity_of(state_player(ctx->after));
    const double speed = fabs(fixed_to_double(body.velocity.x));
    const int32_t heading = int_sign(body.velocity.x);
    if (activity.wall_sliding) {
        effects_emit_dust(ctx, effects_point_on_body(ctx, body.facing, 0.2), 0.14, ANGLE_UP, 2);
    } else if (body.grounded && speed > 2 && heading != body.facing) {
        effects_emit_dust(ctx, effects_point_on_body(ctx, heading, 0), 0.4,
                          effects_angle_behind(-heading), 6);
    } else if (body.grounded && speed > min_dust_speed) {
        const bool scraping = activity.stance == STANCE_SLIDE || activity.mode == MODE_DASH;
        effects_emit_dust(ctx, effects_point_on_body(ctx, -heading, 0), scraping ? 0.25 : 0.06,
                          effects_angle_behind(heading), 3);
    }
}

/* A block's fall and return have no event, so they are found by comparing the two states. */
static void emit_crumbling_dust(const effect_context *ctx)
{
    const SDL_Color sand = *cell_art_of(CY_CELL_CRUMBLE)->dust;
    const crumbling_list blocks = state_crumbling_blocks(ctx->before);
    for (int32_t i = 0; i < blocks.count; i++) {
        const crumbling_block *was = &blocks.items[i];
        const crumbling_block *now = state_crumbling(ctx->after, was->column, was->row);
        const vec2 middle = {was->column + 0.5, was->row + 0.5};
        if (now != NULL && now->gone && !was->gone) {
            effects_emit(ctx, TUNE_EFFECTS_DUST, middle,
                         (particle_burst){PARTICLE_CHIP, sand, 7, ANGLE_UP, FULL_CIRCLE, 6, 0.55});
        }
        if (now == NULL ? was->gone : now->gone != was->gone) {
            effects_emit(
                ctx, TUNE_EFFECTS_DUST, middle,
                (particle_burst){PARTICLE_PUFF, sand, 4, ANGLE_RIGHT, FULL_CIRCLE, 6, 0.28});
        }
    }
}

void effects_emit_continuous(const effect_context *ctx)
{
    if (state_phase(ctx->after) == PHASE_ALIVE &&
        cy_state_tick(ctx->after) > cy_state_tick(ctx->before)) {
        emit_movement_dust(ctx);
        emit_crumbling_dust(ctx);
    }
}

void effects_tick(effects *fx)
{
    fx->tick++;
    fx->shake = fx->shake < 0.5 ? 0 : fx->shake * shake_damping;
    particles_tick(&fx->particles);
}

vec2 effects_shake_offset(const effects *fx)
{
    const double phase = fx->tick % CY_TICK_RATE;
    return vec2_snapped(vec2_plus_pixels((vec2){0, 0}, fx->shake * sin(phase * 0.9) / 2,
                                         fx->shake * cos(phase * 1.1)));
}
