#include "view/event_art.h"

#include <math.h>

#include "core/events.h"
#include "ui/theme.h"
#include "view/cell_art.h"

/* A particle_burst's angles. */
enum {
    ANGLE_RIGHT = 0,
    ANGLE_DOWN = 90,
    ANGLE_LEFT = 180,
    ANGLE_UP = 270,
    FULL_CIRCLE = 360
};

static const SDL_Color gold = {255, 238, 138, 255};
static const SDL_Color cream = {255, 241, 208, 255};
static const SDL_Color fur = {212, 138, 72, 255};
static const SDL_Color mint = {134, 235, 180, 255};
static const SDL_Color coral = {255, 142, 134, 255};

/* Falling speeds, in tiles/s, of the softest landing that shows and of the hardest. */
static const double soft_impact = 6;
static const double hard_impact = 40;

static const double min_dust_speed = 6; /* tiles/s from which running raises dust */

double event_impact(const cy_event *event)
{
    const double speed = fabs(fixed_to_double(event->value));
    return fmin(fmax((speed - soft_impact) / (hard_impact - soft_impact), 0), 1);
}

/* Emits particles, as many more or fewer as an effects.* value of the tuning asks. */
static void emit(const effect_context *ctx, tuning_key strength, vec2 from, particle_burst burst)
{
    burst.count *= tuning_number(ctx->tuning, strength);
    effects_emit(ctx->effects, from, burst);
}

/* Of the dust from whatever the player stands on, or has just left. */
static SDL_Color dust_colour(const effect_context *ctx)
{
    const cy_state *state = cy_state_body(ctx->after).grounded ? ctx->after : ctx->before;
    const player_activity activity = player_activity_of(state_player(state));
    const SDL_Color *dust = cell_art_of(activity.ground)->dust;
    if (dust != NULL) {
        return *dust;
    }
    return activity.platform != NO_ENTITY ? gold : ctx->theme_dust;
}

static void emit_dust(const effect_context *ctx, vec2 from, double count, double angle,
                      double speed)
{
    const particle_kind kind = speed > 6 ? PARTICLE_PUFF : PARTICLE_SMALL_PUFF;
    emit(ctx, TUNE_EFFECTS_DUST, vec2_plus_pixels(from, 0, -1),
         (particle_burst){kind, dust_colour(ctx), count, angle, 36, speed, 0.36});
}

static void shake(const effect_context *ctx, double pixels)
{
    ctx->effects->shake =
        fmax(ctx->effects->shake, pixels * tuning_number(ctx->tuning, TUNE_EFFECTS_SHAKE));
}

/* Across is -1 at the body's left side and 1 at its right; up is 0 at its feet and 1 at its top. */
static vec2 point_on_body(const effect_context *ctx, double across, double up)
{
    const cy_body body = cy_state_body(ctx->after);
    return (vec2){ctx->feet.x + across * fixed_to_double(body.size.x / 2),
                  ctx->feet.y - up * fixed_to_double(body.size.y)};
}

/* The angle that points backwards from a direction of travel, -1 or 1, and a little up. */
static double angle_behind(int32_t direction)
{
    return direction > 0 ? ANGLE_LEFT + 20 : ANGLE_RIGHT - 20;
}

static void emit_sparks(const effect_context *ctx, vec2 at, SDL_Color colour, double count)
{
    emit(ctx, TUNE_EFFECTS_BURST, at,
         (particle_burst){PARTICLE_SPARK, colour, count, ANGLE_UP, FULL_CIRCLE, 6 + count / 2,
                          0.42});
}

static void emit_ring(const effect_context *ctx, vec2 at, SDL_Color colour)
{
    if (tuning_number(ctx->tuning, TUNE_EFFECTS_BURST) > 0) {
        effects_emit(ctx->effects, at, (particle_burst){PARTICLE_RING, colour, 1, .seconds = 0.24});
    }
}

static void emit_dust_both_ways(const effect_context *ctx, vec2 from, double count, double speed)
{
    emit_dust(ctx, from, count, angle_behind(1), speed);
    emit_dust(ctx, from, count, angle_behind(-1), speed);
}

static void on_jump(const effect_context *ctx)
{
    if (cy_state_body(ctx->before).grounded) {
        emit_dust_both_ways(ctx, ctx->feet, 1.5, 5);
    }
}

static void on_air_jump(const effect_context *ctx)
{
    emit(ctx, TUNE_EFFECTS_DUST, ctx->feet,
         (particle_burst){PARTICLE_SMALL_PUFF, cream, 6, ANGLE_DOWN, 170, 8, 0.3});
}

static void on_wall_jump(const effect_context *ctx)
{
    const vec2 at = point_on_body(ctx, ctx->event->value, 0.2);
    emit_dust(ctx, at, 2, ANGLE_UP, 5);
    emit_dust(ctx, at, 2, ANGLE_DOWN, 7);
}

static void on_land(const effect_context *ctx)
{
    const double impact = event_impact(ctx->event);
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        emit_dust(ctx, point_on_body(ctx, direction * 0.6, 0), 1 + 3 * impact,
                  angle_behind(-direction), 4 + 8 * impact);
    }
    emit(ctx, TUNE_EFFECTS_DUST, ctx->feet,
         (particle_burst){PARTICLE_CHIP, dust_colour(ctx), 6 * impact * impact, ANGLE_UP, 110, 11,
                          0.34});
    shake(ctx, impact > 0.9 ? 1.4 : 0);
}

static void on_head_bump(const effect_context *ctx)
{
    emit(ctx, TUNE_EFFECTS_DUST, point_on_body(ctx, 0, 1),
         (particle_burst){PARTICLE_CHIP, dust_colour(ctx), 3, ANGLE_DOWN, 150, 5, 0.3});
}

static void on_dash(const effect_context *ctx)
{
    const double angle = angle_behind(cy_state_body(ctx->after).facing);
    emit(ctx, TUNE_EFFECTS_TRAIL, point_on_body(ctx, 0, 0.4),
         (particle_burst){PARTICLE_PUFF, cream, 4, angle, 70, 9, 0.28});
    shake(ctx, 1.2);
}

static void on_grab(const effect_context *ctx)
{
    emit_dust(ctx, point_on_body(ctx, cy_state_body(ctx->after).facing, 0.9), 2, ANGLE_UP, 2);
}

static void on_coin(const effect_context *ctx)
{
    emit_sparks(ctx, vec2_of(ctx->event->at), gold, 6);
    emit_ring(ctx, vec2_of(ctx->event->at), gold);
}

static void on_checkpoint(const effect_context *ctx)
{
    const vec2 flag = vec2_plus_pixels(vec2_of(ctx->event->at), 0, -TILE_PIXELS);
    emit_sparks(ctx, flag, mint, 12);
    emit_ring(ctx, flag, mint);
}

static void on_spring(const effect_context *ctx)
{
    emit_dust_both_ways(ctx, vec2_of(ctx->event->at), 2, 7);
}

static void on_bumper(const effect_context *ctx)
{
    emit_sparks(ctx, vec2_of(ctx->event->at), cream, 8);
    shake(ctx, 1.6);
}

static void on_crumble(const effect_context *ctx)
{
    const vec2 at = vec2_of(ctx->event->at);
    const SDL_Color colour = *cell_art_of(CY_CELL_CRUMBLE)->dust;
    emit(ctx, TUNE_EFFECTS_DUST, (vec2){at.x, at.y + 0.5},
         (particle_burst){PARTICLE_CHIP, colour, 2, ANGLE_DOWN, 160, 3, 0.4});
}

static void on_death(const effect_context *ctx)
{
    const vec2 middle = point_on_body(ctx, 0, 0.5);
    emit(ctx, TUNE_EFFECTS_BURST, middle,
         (particle_burst){PARTICLE_PUFF, fur, 10, ANGLE_UP, FULL_CIRCLE, 20, 0.45});
    emit(ctx, TUNE_EFFECTS_BURST, middle,
         (particle_burst){PARTICLE_PUFF, cream, 8, ANGLE_RIGHT, FULL_CIRCLE, 13, 0.45});
    emit(ctx, TUNE_EFFECTS_BURST, middle,
         (particle_burst){PARTICLE_CHIP, mint, 6, ANGLE_UP, 140, 16, 0.5});
    emit_ring(ctx, middle, cream);
    shake(ctx, 3.5);
}

static void on_respawn(const effect_context *ctx)
{
    emit_sparks(ctx, point_on_body(ctx, 0, 0.5), cream, 6);
}

static void on_goal(const effect_context *ctx)
{
    const vec2 at = vec2_of(ctx->event->at);
    const SDL_Color colours[] = {gold, mint, coral, cream};
    for (size_t i = 0; i < SDL_arraysize(colours); i++) {
        emit(ctx, TUNE_EFFECTS_BURST, at,
             (particle_burst){PARTICLE_CONFETTI, colours[i], 12, ANGLE_UP, 100, 30, 1.8});
    }
    emit_sparks(ctx, (vec2){at.x, at.y - 2}, gold, 12);
}

static void on_stomp(const effect_context *ctx)
{
    emit(ctx, TUNE_EFFECTS_BURST, vec2_of(ctx->event->at),
         (particle_burst){PARTICLE_SMALL_PUFF, cream, 8, ANGLE_DOWN, 250, 18, 0.3});
    emit(ctx, TUNE_EFFECTS_BURST, ctx->feet,
         (particle_burst){PARTICLE_SPARK, gold, 5, ANGLE_UP, 170, 13, 0.4});
    shake(ctx, 1.6);
}

/* Of the key or switch that the event is about. */
static SDL_Color channel_colour(const effect_context *ctx)
{
    return ctx->channel_colours[ctx->world->entities[ctx->event->value].definition.channel];
}

static void on_key(const effect_context *ctx)
{
    emit_sparks(ctx, vec2_of(ctx->event->at), channel_colour(ctx), 12);
    emit_ring(ctx, vec2_of(ctx->event->at), cream);
}

static void on_switch(const effect_context *ctx)
{
    emit_sparks(ctx, vec2_of(ctx->event->at), cream, 4);
    emit_ring(ctx, vec2_of(ctx->event->at), channel_colour(ctx));
}

static void on_refill(const effect_context *ctx)
{
    emit(ctx, TUNE_EFFECTS_BURST, vec2_of(ctx->event->at),
         (particle_burst){PARTICLE_CHIP, mint, 8, ANGLE_UP, FULL_CIRCLE, 11, 0.4});
    emit_ring(ctx, vec2_of(ctx->event->at), mint);
}

static void on_pickup(const effect_context *ctx)
{
    const vec2 at = vec2_of(ctx->event->at);
    emit(ctx, TUNE_EFFECTS_BURST, at,
         (particle_burst){PARTICLE_CONFETTI, mint, 14, ANGLE_UP, 130, 22, 1.2});
    emit_sparks(ctx, at, gold, 18);
    emit_ring(ctx, at, gold);
}

/* In the checkpoint's colour, since a room is one. */
static void on_room(const effect_context *ctx)
{
    emit_sparks(ctx, point_on_body(ctx, 0, 0.5), mint, 3);
}

static void on_break(const effect_context *ctx)
{
    const vec2 at = vec2_of(ctx->event->at);
    emit(ctx, TUNE_EFFECTS_DUST, at,
         (particle_burst){PARTICLE_PUFF, cream, 4, ANGLE_RIGHT, FULL_CIRCLE, 8, 0.28});
    emit(ctx, TUNE_EFFECTS_DUST, at,
         (particle_burst){PARTICLE_DEBRIS, NO_TINT, 5, ANGLE_UP, 150, 15, 0.6});
    shake(ctx, 2);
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
                       .is_musical = true,
                       .mark_colour = &THEME_YELLOW},
    [CY_EVENT_CHECKPOINT] = {.emit = on_checkpoint,
                             .sound = {SOUND_CHECKPOINT, 1, 0},
                             .is_musical = true,
                             .mark_colour = &THEME_GREEN},
    [CY_EVENT_DEATH] = {.emit = on_death, .sound = {SOUND_DEATH, 1, 0}, .mark_colour = &THEME_RED},
    [CY_EVENT_RESPAWN] = {.emit = on_respawn, .stretch = 0.26, .sound = {SOUND_RESPAWN, 1, 0}},
    [CY_EVENT_GOAL] = {.emit = on_goal,
                       .sound = {SOUND_GOAL, 1, 0},
                       .is_musical = true,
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
    [CY_EVENT_STOMP] = {.emit = on_stomp,
                        .stretch = 0.3,
                        .sound = {SOUND_STOMP, 1, 0},
                        .mark_colour = &THEME_PINK},
    [CY_EVENT_KEY] = {.emit = on_key,
                      .sound = {SOUND_KEY, 1, 0},
                      .is_musical = true,
                      .mark_colour = &THEME_YELLOW},
    [CY_EVENT_SWITCH] = {.emit = on_switch,
                         .sound = {SOUND_SWITCH, 1, 0},
                         .mark_colour = &THEME_YELLOW},
    [CY_EVENT_REFILL] = {.emit = on_refill, .sound = {SOUND_REFILL, 1, 0}, .is_musical = true},
    [CY_EVENT_PICKUP] = {.emit = on_pickup,
                         .sound = {SOUND_PICKUP, 1, 0},
                         .is_musical = true,
                         .mark_colour = &THEME_YELLOW},
    [CY_EVENT_ROOM] = {.emit = on_room,
                       .sound = {SOUND_ROOM, 1, 0},
                       .is_musical = true,
                       .mark_colour = &THEME_BLUE},
    [CY_EVENT_BREAK] = {.emit = on_break, .sound = {SOUND_BREAK, 1, 0}},
};

const event_art *event_art_of(cy_event_kind kind)
{
    return &table[kind];
}

/* These counts are below 1, and so are the chance of a puff in each tick. */
static void emit_movement_dust(const effect_context *ctx)
{
    const cy_body body = cy_state_body(ctx->after);
    const player_activity activity = player_activity_of(state_player(ctx->after));
    const double speed = fabs(fixed_to_double(body.velocity.x));
    const int32_t heading = int_sign(body.velocity.x);
    if (activity.wall_sliding) {
        emit_dust(ctx, point_on_body(ctx, body.facing, 0.2), 0.14, ANGLE_UP, 2);
    } else if (body.grounded && speed > 2 && heading != body.facing) {
        emit_dust(ctx, point_on_body(ctx, heading, 0), 0.4, angle_behind(-heading), 6);
    } else if (body.grounded && speed > min_dust_speed) {
        const bool scraping = activity.stance == STANCE_SLIDE || activity.mode == MODE_DASH;
        emit_dust(ctx, point_on_body(ctx, -heading, 0), scraping ? 0.25 : 0.06,
                  angle_behind(heading), 3);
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
            emit(ctx, TUNE_EFFECTS_DUST, middle,
                 (particle_burst){PARTICLE_CHIP, sand, 7, ANGLE_UP, FULL_CIRCLE, 6, 0.55});
        }
        if (now == NULL ? was->gone : now->gone != was->gone) {
            emit(ctx, TUNE_EFFECTS_DUST, middle,
                 (particle_burst){PARTICLE_PUFF, sand, 4, ANGLE_RIGHT, FULL_CIRCLE, 6, 0.28});
        }
    }
}

void event_art_emit(effect_context ctx, const cy_events *events)
{
    for (int32_t i = 0; i < events->count; i++) {
        ctx.event = &events->list[i];
        if (table[ctx.event->kind].emit != NULL) {
            table[ctx.event->kind].emit(&ctx);
        }
    }
    if (state_phase(ctx.after) == PHASE_ALIVE &&
        cy_state_tick(ctx.after) > cy_state_tick(ctx.before)) {
        emit_movement_dust(&ctx);
        emit_crumbling_dust(&ctx);
    }
}
