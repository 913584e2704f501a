#include "view/event_art.h"

#include "core/events.h"
#include "ui/theme.h"
#include "view/cell_art.h"

static const SDL_Color cream = {255, 241, 208, 255};
static const SDL_Color fur = {212, 138, 72, 255};
static const SDL_Color mint = {134, 235, 180, 255};
static const SDL_Color coral = {255, 142, 134, 255};

static void emit_sparks(const effect_context *ctx, vec2 at, SDL_Color colour, double count)
{
    effects_emit(ctx, TUNE_EFFECTS_BURST, at,
                 (particle_burst){PARTICLE_SPARK, colour, count, ANGLE_UP, FULL_CIRCLE,
                                  6 + count / 2, 0.42});
}

static void emit_ring(const effect_context *ctx, vec2 at, SDL_Color colour)
{
    if (effects_strength(ctx->tuning, TUNE_EFFECTS_BURST) > 0) {
        particles_emit(&ctx->effects->particles, at,
                       (particle_burst){PARTICLE_RING, colour, 1, .seconds = 0.24});
    }
}

static void emit_dust_both_ways(const effect_context *ctx, vec2 from, double count, double speed)
{
    effects_emit_dust(ctx, from, count, effects_angle_behind(1), speed);
    effects_emit_dust(ctx, from, count, effects_angle_behind(-1), speed);
}

static void on_jump(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    if (cy_state_body(ctx->before).grounded) {
        emit_dust_both_ways(ctx, ctx->feet, 1.5, 5);
    }
}

static void on_air_jump(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    effects_emit(ctx, TUNE_EFFECTS_DUST, ctx->feet,
                 (particle_burst){PARTICLE_SMALL_PUFF, cream, 6, ANGLE_DOWN, 170, 8, 0.3});
}

static void on_wall_jump(const effect_context *ctx, const cy_event *event)
{
    const vec2 at = effects_point_on_body(ctx, event->value, 0.2);
    effects_emit_dust(ctx, at, 2, ANGLE_UP, 5);
    effects_emit_dust(ctx, at, 2, ANGLE_DOWN, 7);
}

static void on_land(const effect_context *ctx, const cy_event *event)
{
    const double impact = effects_impact(event);
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        effects_emit_dust(ctx, effects_point_on_body(ctx, direction * 0.6, 0), 1 + 3 * impact,
                          effects_angle_behind(-direction), 4 + 8 * impact);
    }
    effects_emit(ctx, TUNE_EFFECTS_DUST, ctx->feet,
                 (particle_burst){PARTICLE_CHIP, effects_dust_colour(ctx), 6 * impact * impact,
                                  ANGLE_UP, 110, 11, 0.34});
    effects_shake(ctx, impact > 0.9 ? 1.4 : 0);
}

static void on_head_bump(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    effects_emit(
        ctx, TUNE_EFFECTS_DUST, effects_point_on_body(ctx, 0, 1),
        (particle_burst){PARTICLE_CHIP, effects_dust_colour(ctx), 3, ANGLE_DOWN, 150, 5, 0.3});
}

static void on_dash(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    const double angle = effects_angle_behind(cy_state_body(ctx->after).facing);
    effects_emit(ctx, TUNE_EFFECTS_TRAIL, effects_point_on_body(ctx, 0, 0.4),
                 (particle_burst){PARTICLE_PUFF, cream, 4, angle, 70, 9, 0.28});
    effects_shake(ctx, 1.2);
}

static void on_grab(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    effects_emit_dust(ctx, effects_point_on_body(ctx, cy_state_body(ctx->after).facing, 0.9), 2,
                      ANGLE_UP, 2);
}

static void on_coin(const effect_context *ctx, const cy_event *event)
{
    emit_sparks(ctx, vec2_of(event->at), EFFECT_GOLD, 6);
    emit_ring(ctx, vec2_of(event->at), EFFECT_GOLD);
}

static void on_checkpoint(const effect_context *ctx, const cy_event *event)
{
    const vec2 flag = vec2_plus_pixels(vec2_of(event->at), 0, -TILE_PIXELS);
    emit_sparks(ctx, flag, mint, 12);
    emit_ring(ctx, flag, mint);
}

static void on_spring(const effect_context *ctx, const cy_event *event)
{
    emit_dust_both_ways(ctx, vec2_of(event->at), 2, 7);
}

static void on_bumper(const effect_context *ctx, const cy_event *event)
{
    emit_sparks(ctx, vec2_of(event->at), cream, 8);
    effects_shake(ctx, 1.6);
}

static void on_crumble(const effect_context *ctx, const cy_event *event)
{
    const vec2 at = vec2_of(event->at);
    const SDL_Color colour = *cell_art_of(CY_CELL_CRUMBLE)->dust;
    effects_emit(ctx, TUNE_EFFECTS_DUST, (vec2){at.x, at.y + 0.5},
                 (particle_burst){PARTICLE_CHIP, colour, 2, ANGLE_DOWN, 160, 3, 0.4});
}

static void on_death(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    const vec2 middle = effects_point_on_body(ctx, 0, 0.5);
    effects_emit(ctx, TUNE_EFFECTS_BURST, middle,
                 (particle_burst){PARTICLE_PUFF, fur, 10, ANGLE_UP, FULL_CIRCLE, 20, 0.45});
    effects_emit(ctx, TUNE_EFFECTS_BURST, middle,
                 (particle_burst){PARTICLE_PUFF, cream, 8, ANGLE_RIGHT, FULL_CIRCLE, 13, 0.45});
    effects_emit(ctx, TUNE_EFFECTS_BURST, middle,
                 (particle_burst){PARTICLE_CHIP, mint, 6, ANGLE_UP, 140, 16, 0.5});
    emit_ring(ctx, middle, cream);
    effects_shake(ctx, 3.5);
}

static void on_respawn(const effect_context *ctx, const cy_event *event)
{
    (void)event;
    emit_sparks(ctx, effects_point_on_body(ctx, 0, 0.5), cream, 6);
}

static void on_goal(const effect_context *ctx, const cy_event *event)
{
    const vec2 at = vec2_of(event->at);
    const SDL_Color colours[] = {EFFECT_GOLD, mint, coral, cream};
    for (size_t i = 0; i < SDL_arraysize(colours); i++) {
        effects_emit(ctx, TUNE_EFFECTS_BURST, at,
                     (particle_burst){PARTICLE_CONFETTI, colours[i], 12, ANGLE_UP, 100, 30, 1.8});
    }
    emit_sparks(ctx, (vec2){at.x, at.y - 2}, EFFECT_GOLD, 12);
}

static const event_art table[EVENT_KIND_COUNT] = {
    [CY_EVENT_JUMP] = {.emit = on_jump,
                       .stretch = 0.26,
                       .sound = {SOUND_JUMP, 1, 0},
                       .mark_colour = &THEME_TEXT},
    [CY_EVENT_COYOTE] = {.mark_colour = &THEME_ORANGE},
    [CY_EVENT_BUFFERED] = {.mark_colour = &THEME_CYAN},
    [CY_EVENT_AIR_JUMP] = {.emit = on_air_jump},
    [CY_EVENT_WALL_JUMP] = {.emit = on_wall_jump},
    [CY_EVENT_LAND] = {.emit = on_land, .stretch = -0.08, .sound = {SOUND_LAND, 0.35F, 2}},
    [CY_EVENT_BUMP] = {.emit = on_head_bump, .stretch = -0.2, .sound = {SOUND_BUMP, 0.5F, 0}},
    [CY_EVENT_NUDGE] = {.mark_colour = &THEME_GREEN},
    [CY_EVENT_DASH] = {.emit = on_dash,
                       .stretch = -0.2,
                       .sound = {SOUND_DASH, 1, 0},
                       .mark_colour = &THEME_VIOLET},
    [CY_EVENT_SPRING] = {.emit = on_spring, .stretch = 0.42, .sound = {SOUND_SPRING, 1, 0}},
    [CY_EVENT_COIN] = {.emit = on_coin,
                       .sound = {SOUND_COIN, 1, 0},
                       .is_tune = true,
                       .mark_colour = &THEME_YELLOW},
    [CY_EVENT_CHECKPOINT] = {.emit = on_checkpoint,
                             .sound = {SOUND_CHECKPOINT, 1, 0},
                             .is_tune = true,
                             .mark_colour = &THEME_GREEN},
    [CY_EVENT_DEATH] = {.emit = on_death, .sound = {SOUND_DEATH, 1, 0}, .mark_colour = &THEME_RED},
    [CY_EVENT_RESPAWN] = {.emit = on_respawn, .stretch = 0.26, .sound = {SOUND_RESPAWN, 1, 0}},
    [CY_EVENT_GOAL] = {.emit = on_goal,
                       .sound = {SOUND_GOAL, 1, 0},
                       .is_tune = true,
                       .mark_colour = &THEME_GREEN},
    [CY_EVENT_DROP] = {.sound = {SOUND_SCRAPE, 1.5F, 0}},
    [CY_EVENT_WALL_GRAB] = {.emit = on_grab, .sound = {SOUND_GRAB, 1, 0}},
    [CY_EVENT_LEDGE_GRAB] = {.emit = on_grab, .sound = {SOUND_GRAB, 1, 0}},
    [CY_EVENT_LEDGE_CLIMB] = {.sound = {SOUND_SCRAPE, 1.5F, 0}},
    [CY_EVENT_LADDER] = {.sound = {SOUND_GRAB, 1, 0}},
    [CY_EVENT_CROUCH] = {.stretch = -0.2},
    [CY_EVENT_SLIDE] = {.sound = {SOUND_SCRAPE, 1.5F, 0}},
    [CY_EVENT_CRUMBLE] = {.emit = on_crumble, .sound = {SOUND_CRUMBLE, 1, 0}},
    [CY_EVENT_BUMPER] = {.emit = on_bumper, .stretch = -0.2, .sound = {SOUND_BUMPER, 1, 0}},
    [CY_EVENT_COYOTE_MISSED] = {.mark_colour = &THEME_RED},
    [CY_EVENT_BUFFER_MISSED] = {.mark_colour = &THEME_RED},
};

const event_art *event_art_of(cy_event_kind kind)
{
    return &table[kind];
}
