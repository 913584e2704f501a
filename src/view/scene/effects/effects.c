#include "view/scene/effects/effects.h"

#include <math.h>

/* Degrees clockwise from the right. */
enum {
    RIGHT = 0,
    DOWN = 90,
    LEFT = 180,
    UP = 270,
    ALL_ROUND = 360
};

static const SDL_Color cream = {255, 241, 208, 255};
static const SDL_Color fur = {212, 138, 72, 255};
static const SDL_Color gold = {255, 238, 138, 255};
static const SDL_Color mint = {134, 235, 180, 255};
static const SDL_Color coral = {255, 142, 134, 255};
static const SDL_Color sand = {246, 203, 130, 255};
static const SDL_Color frost = {184, 242, 247, 255};

/* Falling speeds, in tiles/s, of the softest landing that shows and of the hardest. */
static const double soft_impact = 6;
static const double hard_impact = 40;

static const double shake_kept = 0.9; /* each tick */
static const double dusty_speed = 6;  /* tiles/s from which running raises dust */

double effects_impact(const cy_event *event)
{
    const double speed = fabs(fixed_to_double(event->value));
    return fmin(fmax((speed - soft_impact) / (hard_impact - soft_impact), 0), 1);
}

static void emit(effects *fx, const effects_cue *cue, tuning_key strength, vec2 from, spray how)
{
    how.count *= effects_strength(cue->tuning, strength);
    particles_spray(&fx->particles, from, how);
}

static SDL_Color ground_colour(const effects_cue *cue)
{
    const player *p = cue->after->player.grounded ? &cue->after->player : &cue->before->player;
    switch (p->ground) {
    case CY_CELL_ICE:
        return frost;
    case CY_CELL_CRUMBLE:
    case CY_CELL_ONE_WAY:
        return sand;
    default:
        return p->platform != NO_ENTITY ? gold : cue->swatches[SWATCH_DUST];
    }
}

static void dust(effects *fx, const effects_cue *cue, vec2 from, double count, double angle,
                 double speed)
{
    const particle_kind kind = speed > 6 ? PARTICLE_PUFF : PARTICLE_SMALL_PUFF;
    emit(fx, cue, TUNE_EFFECTS_DUST, vec2_moved(from, 0, -1),
         (spray){kind, ground_colour(cue), count, angle, 36, speed, 0.36});
}

static void sparkle(effects *fx, const effects_cue *cue, vec2 at, SDL_Color colour, double count)
{
    emit(fx, cue, TUNE_EFFECTS_BURST, at,
         (spray){PARTICLE_SPARK, colour, count, UP, ALL_ROUND, 6 + count / 2, 0.42});
}

static void ring(effects *fx, const effects_cue *cue, vec2 at, SDL_Color colour)
{
    if (effects_strength(cue->tuning, TUNE_EFFECTS_BURST) > 0) {
        particles_spray(&fx->particles, at, (spray){PARTICLE_RING, colour, 1, .seconds = 0.24});
    }
}

static void shake(effects *fx, const effects_cue *cue, double pixels)
{
    fx->shake = fmax(fx->shake, pixels * effects_strength(cue->tuning, TUNE_EFFECTS_SHAKE));
}

/* A place on the body: across from -1 at its left to 1, and up from 0 at its feet to 1. */
static vec2 on_body(const effects_cue *cue, double across, double up)
{
    const player *p = &cue->after->player;
    return (vec2){cue->feet.x + across * fixed_to_double(p->half_width),
                  cue->feet.y - up * fixed_to_double(p->height)};
}

/* Backwards from a direction of travel, and a little up. */
static double away_from(int32_t direction)
{
    return direction > 0 ? LEFT + 20 : RIGHT - 20;
}

static void land(effects *fx, const effects_cue *cue, double impact)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        dust(fx, cue, on_body(cue, way * 0.6, 0), 1 + 3 * impact, away_from(-way), 4 + 8 * impact);
    }
    emit(fx, cue, TUNE_EFFECTS_DUST, cue->feet,
         (spray){PARTICLE_CHIP, ground_colour(cue), 6 * impact * impact, UP, 110, 11, 0.34});
    shake(fx, cue, impact > 0.9 ? 1.4 : 0);
}

static void burst(effects *fx, const effects_cue *cue)
{
    const vec2 middle = on_body(cue, 0, 0.5);
    emit(fx, cue, TUNE_EFFECTS_BURST, middle,
         (spray){PARTICLE_PUFF, fur, 10, UP, ALL_ROUND, 20, 0.45});
    emit(fx, cue, TUNE_EFFECTS_BURST, middle,
         (spray){PARTICLE_PUFF, cream, 8, RIGHT, ALL_ROUND, 13, 0.45});
    emit(fx, cue, TUNE_EFFECTS_BURST, middle, (spray){PARTICLE_CHIP, mint, 6, UP, 140, 16, 0.5});
    ring(fx, cue, middle, cream);
    shake(fx, cue, 3.5);
}

static void celebrate(effects *fx, const effects_cue *cue, vec2 at)
{
    const SDL_Color colours[] = {gold, mint, coral, cream};
    for (size_t i = 0; i < SDL_arraysize(colours); i++) {
        emit(fx, cue, TUNE_EFFECTS_BURST, at,
             (spray){PARTICLE_CONFETTI, colours[i], 12, UP, 100, 30, 1.8});
    }
    sparkle(fx, cue, (vec2){at.x, at.y - 2}, gold, 12);
}

static void react_to_move(effects *fx, const effects_cue *cue, const cy_event *event)
{
    const player *p = &cue->after->player;
    switch (event->kind) {
    case CY_EVENT_JUMP:
        if (cue->before->player.grounded) {
            dust(fx, cue, cue->feet, 1.5, away_from(1), 5);
            dust(fx, cue, cue->feet, 1.5, away_from(-1), 5);
        }
        break;
    case CY_EVENT_AIR_JUMP:
        emit(fx, cue, TUNE_EFFECTS_DUST, cue->feet,
             (spray){PARTICLE_SMALL_PUFF, cream, 6, DOWN, 170, 8, 0.3});
        break;
    case CY_EVENT_WALL_JUMP:
        dust(fx, cue, on_body(cue, event->value, 0.2), 2, UP, 5);
        dust(fx, cue, on_body(cue, event->value, 0.2), 2, DOWN, 7);
        break;
    case CY_EVENT_LAND:
        land(fx, cue, effects_impact(event));
        break;
    case CY_EVENT_BUMP:
        emit(fx, cue, TUNE_EFFECTS_DUST, on_body(cue, 0, 1),
             (spray){PARTICLE_CHIP, ground_colour(cue), 3, DOWN, 150, 5, 0.3});
        break;
    case CY_EVENT_DASH:
        emit(fx, cue, TUNE_EFFECTS_TRAIL, on_body(cue, 0, 0.4),
             (spray){PARTICLE_PUFF, cream, 4, away_from(p->facing), 70, 9, 0.28});
        shake(fx, cue, 1.2);
        break;
    case CY_EVENT_LEDGE_GRAB:
    case CY_EVENT_WALL_GRAB:
        dust(fx, cue, on_body(cue, p->facing, 0.9), 2, UP, 2);
        break;
    default:
        break;
    }
}

static void react_to_world(effects *fx, const effects_cue *cue, const cy_event *event)
{
    const vec2 at = vec2_of(event->at);
    switch (event->kind) {
    case CY_EVENT_COIN:
        sparkle(fx, cue, at, gold, 6);
        ring(fx, cue, at, gold);
        break;
    case CY_EVENT_CHECKPOINT:
        sparkle(fx, cue, (vec2){at.x, at.y - 1}, mint, 12);
        ring(fx, cue, (vec2){at.x, at.y - 1}, mint);
        break;
    case CY_EVENT_SPRING:
        fx->spring = (recent_event){*event, 1};
        dust(fx, cue, at, 2, away_from(1), 7);
        dust(fx, cue, at, 2, away_from(-1), 7);
        break;
    case CY_EVENT_BUMPER:
        fx->bumper = (recent_event){*event, 1};
        sparkle(fx, cue, at, cream, 8);
        shake(fx, cue, 1.6);
        break;
    case CY_EVENT_CRUMBLE:
        emit(fx, cue, TUNE_EFFECTS_DUST, (vec2){at.x, at.y + 0.5},
             (spray){PARTICLE_CHIP, sand, 2, DOWN, 160, 3, 0.4});
        break;
    case CY_EVENT_DEATH:
        burst(fx, cue);
        break;
    case CY_EVENT_RESPAWN:
        sparkle(fx, cue, on_body(cue, 0, 0.5), cream, 6);
        break;
    case CY_EVENT_GOAL:
        celebrate(fx, cue, at);
        break;
    default:
        break;
    }
}

/* Counts here are chances for each tick. */
static void scuff(effects *fx, const effects_cue *cue)
{
    const player *p = &cue->after->player;
    const double speed = fabs(fixed_to_double(p->velocity.x));
    const int32_t heading = int_sign(p->velocity.x);
    if (p->wall_sliding) {
        dust(fx, cue, on_body(cue, p->facing, 0.2), 0.14, UP, 2);
    } else if (p->grounded && speed > 2 && heading != p->facing) {
        dust(fx, cue, on_body(cue, heading, 0), 0.4, away_from(-heading), 6);
    } else if (p->grounded && speed > dusty_speed) {
        const bool scraping = p->stance == STANCE_SLIDE || p->mode == MODE_DASH;
        dust(fx, cue, on_body(cue, -heading, 0), scraping ? 0.25 : 0.06, away_from(heading), 3);
    }
}

/* The core reports only the start of a crumble; the fall and the return show in its list. */
static void follow_crumbling(effects *fx, const effects_cue *cue)
{
    for (int32_t i = 0; i < cue->before->crumbling_count; i++) {
        const crumbling_block *was = &cue->before->crumbling[i];
        const crumbling_block *now = state_crumbling(cue->after, was->column, was->row);
        const vec2 middle = {was->column + 0.5, was->row + 0.5};
        if (now != NULL && now->gone && !was->gone) {
            emit(fx, cue, TUNE_EFFECTS_DUST, middle,
                 (spray){PARTICLE_CHIP, sand, 7, UP, ALL_ROUND, 6, 0.55});
        }
        if (now == NULL ? was->gone : now->gone != was->gone) {
            emit(fx, cue, TUNE_EFFECTS_DUST, middle,
                 (spray){PARTICLE_PUFF, sand, 4, RIGHT, ALL_ROUND, 6, 0.28});
        }
    }
}

void effects_tick(effects *fx, const effects_cue *cue)
{
    fx->tick++;
    fx->shake = fx->shake < 0.5 ? 0 : fx->shake * shake_kept;
    fx->spring.age = effects_older(fx->spring.age);
    fx->bumper.age = effects_older(fx->bumper.age);
    particles_tick(&fx->particles);

    for (int32_t i = 0; i < cue->events->count; i++) {
        react_to_move(fx, cue, &cue->events->list[i]);
        react_to_world(fx, cue, &cue->events->list[i]);
    }
    if (cue->after->phase == PHASE_ALIVE && cue->after->tick > cue->before->tick) {
        scuff(fx, cue);
        follow_crumbling(fx, cue);
    }
}

vec2 effects_shake(const effects *fx)
{
    const double phase = fx->tick % CY_TICK_RATE;
    return vec2_snapped(
        vec2_moved((vec2){0, 0}, fx->shake * sin(phase * 0.9) / 2, fx->shake * cos(phase * 1.1)));
}
