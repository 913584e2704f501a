#include "view/sound/event_sounds.h"

#include <math.h>

#include "core/events.h"
#include "view/scene/effects/effects.h"

enum {
    COIN_RUN_TICKS = CY_TICK_RATE
};

static const float pitch_spread = 1.2F; /* semitones either way */
static const float gain_spread = 0.15F;
static const float coin_scale[] = {0, 2, 4, 7, 9, 12};

/* Tiles from one footfall to the next, and the bounds of their pace in footfalls a second. */
static const double running_stride = 2.25;
static const double climbing_stride = 1;
static const double slowest_pace = 3;
static const double fastest_pace = 12;

static void add(sound_requests *notes, sound_request note)
{
    for (int i = 0; i < notes->count; i++) {
        if (notes->list[i].sound == note.sound) {
            return;
        }
    }
    notes->list[notes->count++] = note;
}

static float roll(event_sounds *score)
{
    score->rolls = (score->rolls + 1) % INT16_MAX;
    return (float)(2 * scatter_share(score->rolls, 1) - 1);
}

static void add_varied(event_sounds *score, sound_requests *notes, sound_request note)
{
    note.semitones += pitch_spread * roll(score);
    note.gain *= 1 + gain_spread * roll(score);
    add(notes, note);
}

static void add_coin(event_sounds *score, sound_requests *notes)
{
    add(notes, (sound_request){SOUND_COIN, 1, coin_scale[score->coin_run]});
    score->coin_run = int_min(score->coin_run + 1, (int32_t)SDL_arraysize(coin_scale) - 1);
    score->coin_wait = COIN_RUN_TICKS;
}

/* The sounds that are noises rather than tunes, and so may vary. Otherwise the gain is 0. */
static sound_request noise_of(const cy_event *event, const cy_events *events)
{
    const float impact = (float)effects_impact(event);
    switch (event->kind) {
    case CY_EVENT_JUMP:
        if (events_find(events, CY_EVENT_AIR_JUMP) != NULL) {
            return (sound_request){SOUND_AIR_JUMP, 1, 0};
        }
        return (sound_request){SOUND_JUMP, 1,
                               events_find(events, CY_EVENT_WALL_JUMP) != NULL ? 3 : 0};
    case CY_EVENT_LAND:
        return (sound_request){SOUND_LAND, 0.35F + 0.65F * impact, 2 - 4 * impact};
    case CY_EVENT_BUMP:
        return (sound_request){SOUND_BUMP, 0.5F + 0.5F * impact, 0};
    case CY_EVENT_WALL_GRAB:
    case CY_EVENT_LEDGE_GRAB:
    case CY_EVENT_LADDER:
        return (sound_request){SOUND_GRAB, 1, 0};
    case CY_EVENT_SLIDE:
    case CY_EVENT_LEDGE_CLIMB:
    case CY_EVENT_DROP:
        return (sound_request){SOUND_SCRAPE, 1.5F, 0};
    case CY_EVENT_DASH:
        return (sound_request){SOUND_DASH, 1, 0};
    case CY_EVENT_SPRING:
        return (sound_request){SOUND_SPRING, 1, 0};
    case CY_EVENT_BUMPER:
        return (sound_request){SOUND_BUMPER, 1, 0};
    case CY_EVENT_CRUMBLE:
        return (sound_request){SOUND_CRUMBLE, 1, 0};
    case CY_EVENT_DEATH:
        return (sound_request){SOUND_DEATH, 1, 0};
    case CY_EVENT_RESPAWN:
        return (sound_request){SOUND_RESPAWN, 1, 0};
    default:
        return (sound_request){0};
    }
}

typedef struct gait {
    sound_request note;
    double pace; /* notes a second; 0 is silent */
} gait;

static double pace_of(cy_fixed speed, double stride)
{
    const double pace = fabs(fixed_to_double(speed)) / stride;
    return int_abs(speed) > CY_ONE / 2 ? fmin(fmax(pace, slowest_pace), fastest_pace) : 0;
}

static gait gait_of(const player *p)
{
    if (p->mode == MODE_LADDER || p->mode == MODE_WALL_GRAB) {
        const sound hold = p->mode == MODE_LADDER ? SOUND_STEP_HARD : SOUND_STEP;
        return (gait){{hold, 0.8F, 2}, pace_of(p->velocity.y, climbing_stride)};
    }
    const bool walking = p->mode == MODE_FREE && p->grounded;
    const bool skidding = p->velocity.x * p->facing < -2 * CY_ONE || p->stance == STANCE_SLIDE;
    if (p->wall_sliding || (walking && skidding)) {
        return (gait){{SOUND_SCRAPE, 1, 0}, fastest_pace};
    }
    const bool icy = p->ground == CY_CELL_ICE;
    const bool hard = icy || p->ground == CY_CELL_ONE_WAY || p->platform != NO_ENTITY;
    return (gait){
        {hard ? SOUND_STEP_HARD : SOUND_STEP, p->stance == STANCE_STAND ? 1 : 0.5F, icy ? 9 : 0},
        walking ? pace_of(p->velocity.x, running_stride) : 0};
}

static void add_footfall(event_sounds *score, sound_requests *notes, const player *p)
{
    const gait going = gait_of(p);
    score->stride = going.pace > 0 ? score->stride + going.pace / CY_TICK_RATE : 0.5;
    if (score->stride >= 1) {
        score->stride -= 1;
        add_varied(score, notes, going.note);
    }
}

sound_requests event_sounds_tick(event_sounds *score, const cy_state *state,
                                 const cy_events *events)
{
    sound_requests notes = {0};
    score->coin_wait = int_max(score->coin_wait - 1, 0);
    score->coin_run = score->coin_wait > 0 ? score->coin_run : 0;
    for (int32_t i = 0; i < events->count; i++) {
        const cy_event *event = &events->list[i];
        const sound_request noise = noise_of(event, events);
        if (noise.gain > 0) {
            add_varied(score, &notes, noise);
        } else if (event->kind == CY_EVENT_COIN) {
            add_coin(score, &notes);
        } else if (event->kind == CY_EVENT_CHECKPOINT) {
            add(&notes, (sound_request){SOUND_CHECKPOINT, 1, 0});
        } else if (event->kind == CY_EVENT_GOAL) {
            add(&notes, (sound_request){SOUND_GOAL, 1, 0});
        }
    }
    if (state->phase == PHASE_ALIVE) {
        add_footfall(score, &notes, &state->player);
    }
    return notes;
}
