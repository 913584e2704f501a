#include "view/sound/event_sounds.h"

#include <math.h>

#include "core/events.h"
#include "view/cell_art.h"
#include "view/event_art.h"

enum {
    COIN_STREAK_TICKS = CY_TICK_RATE
};

static const double pitch_spread = 1.2; /* semitones either way */
static const double gain_spread = 0.15;
static const float coin_scale[] = {0, 2, 4, 7, 9, 12}; /* semitones */

/* A stride is the tiles from one footstep to the next, and a pace is footsteps per second. */
static const double running_stride = 2.25;
static const double climbing_stride = 1;
static const double slowest_pace = 3;
static const double fastest_pace = 12;

static void add(sound_requests *requests, sound_request request)
{
    for (int i = 0; i < requests->count; i++) {
        if (requests->list[i].sound == request.sound) {
            return;
        }
    }
    requests->list[requests->count++] = request;
}

static sound_request varied(event_sounds *sounds, sound_request request)
{
    request.semitones += (float)noise_next(&sounds->random, -pitch_spread, pitch_spread);
    request.gain *= 1 + (float)noise_next(&sounds->random, -gain_spread, gain_spread);
    return request;
}

/* The sound in an event's row, adjusted where it depends on more than the event's kind. */
static sound_request sound_of(event_sounds *sounds, const cy_event *event, const cy_events *events)
{
    sound_request request = event_art_of(event->kind)->sound;
    if (event->kind == CY_EVENT_JUMP && events_find(events, CY_EVENT_AIR_JUMP) != NULL) {
        request.sound = SOUND_AIR_JUMP;
    } else if (event->kind == CY_EVENT_JUMP && events_find(events, CY_EVENT_WALL_JUMP) != NULL) {
        request.semitones += 3;
    } else if (event->kind == CY_EVENT_LAND || event->kind == CY_EVENT_BUMP) {
        /* The row has the softest impact. The hardest has a gain of 1, and a landing is deeper. */
        const float impact = (float)event_impact(event);
        request.gain += (1 - request.gain) * impact;
        request.semitones -= event->kind == CY_EVENT_LAND ? 4 * impact : 0;
    } else if (event->kind == CY_EVENT_COIN) {
        request.semitones += coin_scale[sounds->coin_streak];
        sounds->coin_streak =
            int_min(sounds->coin_streak + 1, (int32_t)SDL_arraysize(coin_scale) - 1);
        sounds->streak_ticks = COIN_STREAK_TICKS;
    }
    return request;
}

typedef struct footsteps {
    sound_request request;
    double pace; /* 0 is silent */
} footsteps;

static double pace_of(cy_fixed speed, double stride)
{
    const double pace = fabs(fixed_to_double(speed)) / stride;
    return int_abs(speed) > CY_ONE / 2 ? fmin(fmax(pace, slowest_pace), fastest_pace) : 0;
}

static footsteps footsteps_of(const player *p)
{
    const cy_body body = player_body(p);
    const player_activity activity = player_activity_of(p);
    if (activity.mode == MODE_LADDER || activity.mode == MODE_WALL_GRAB) {
        const sound step = activity.mode == MODE_LADDER ? SOUND_STEP_HARD : SOUND_STEP;
        return (footsteps){{step, 0.8F, 2}, pace_of(body.velocity.y, climbing_stride)};
    }
    const bool walking = activity.mode == MODE_FREE && body.grounded;
    const bool skidding =
        body.velocity.x * body.facing < -2 * CY_ONE || activity.stance == STANCE_SLIDE;
    if (activity.wall_sliding || (walking && skidding)) {
        return (footsteps){{SOUND_SCRAPE, 1, 0}, fastest_pace};
    }
    const cell_art *ground = cell_art_of(activity.ground);
    const bool hard = ground->hard_footsteps || activity.platform != NO_ENTITY;
    const float gain = activity.stance == STANCE_STAND ? 1 : 0.5F;
    return (footsteps){{hard ? SOUND_STEP_HARD : SOUND_STEP, gain, ground->footstep_semitones},
                       walking ? pace_of(body.velocity.x, running_stride) : 0};
}

static void add_footstep(event_sounds *sounds, sound_requests *requests, const player *p)
{
    const footsteps steps = footsteps_of(p);
    sounds->step_phase = steps.pace > 0 ? sounds->step_phase + steps.pace / CY_TICK_RATE : 0.5;
    if (sounds->step_phase >= 1) {
        sounds->step_phase -= 1;
        add(requests, varied(sounds, steps.request));
    }
}

/* A door has no event, so it is found by comparing the two states. */
static bool has_door_moved(const played_tick *tick)
{
    for (int32_t i = 0; i < tick->world->entity_count; i++) {
        if (tick->world->entities[i].kind == CY_ENTITY_DOOR &&
            cy_entity_is_active(tick->world, i, tick->before) !=
                cy_entity_is_active(tick->world, i, tick->after)) {
            return true;
        }
    }
    return false;
}

sound_requests event_sounds_tick(event_sounds *sounds, const played_tick *tick)
{
    const cy_events *events = tick->events;
    sound_requests requests = {0};
    sounds->streak_ticks = int_max(sounds->streak_ticks - 1, 0);
    sounds->coin_streak = sounds->streak_ticks > 0 ? sounds->coin_streak : 0;
    for (int32_t i = 0; i < events->count; i++) {
        const cy_event *event = &events->list[i];
        const sound_request request = sound_of(sounds, event, events);
        if (request.gain > 0) {
            add(&requests,
                event_art_of(event->kind)->is_musical ? request : varied(sounds, request));
        }
    }
    if (has_door_moved(tick)) {
        add(&requests, varied(sounds, (sound_request){SOUND_DOOR, 1, 0}));
    }
    if (state_phase(tick->after) == PHASE_ALIVE) {
        add_footstep(sounds, &requests, state_player(tick->after));
    }
    return requests;
}
