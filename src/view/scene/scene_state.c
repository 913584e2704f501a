#include "view/scene/scene_state.h"

#include <math.h>

#include "core/events.h"
#include "ui/canvas.h"
#include "view/scene/effects/wipe.h"

/* Further than any move goes in a tick, in tiles: the body was put there. */
static const double teleport_distance = 4;

/* Less than this, in tiles, is rounding and not movement. */
static const double stillness = 1e-9;

static void cut_keyframes(playback *p, camera view)
{
    p->newer.tick = p->state.tick;
    p->newer.camera = view;
    p->newer.feet = p->actor.figure.feet;
    p->older = p->newer;
}

void playback_cut(playback *p, const cy_tuning *tuning, const cy_state *state)
{
    p->state = *state;
    p->clock = state->tick;
    p->effects = (effects){0};
    p->newer.wipe = 0;
    actor_start(&p->actor, p->world, state);
    cut_keyframes(p, camera_drag(&p->newer.camera, p->world, tuning, &state->player));
}

void playback_start(playback *p, const cy_tuning *tuning, const cy_state *state)
{
    p->newer.camera = camera_start(p->world, tuning, &state->player);
    playback_cut(p, tuning, state);
    p->older.wipe = p->newer.wipe = p->reduced_motion ? 0 : wipe_follow(1, tuning, state);
}

static bool was_placed(const cy_state *before, const cy_state *after, const cy_events *events)
{
    const vec2 from = vec2_of(before->player.position);
    const vec2 to = vec2_of(after->player.position);
    return (before->phase == PHASE_DEAD && after->phase != PHASE_DEAD &&
            after->tick > before->tick) ||
           events_find(events, CY_EVENT_RESPAWN) != NULL ||
           hypot(to.x - from.x, to.y - from.y) > teleport_distance;
}

void playback_tick(playback *p, const cy_tuning *tuning, const cy_state *state,
                   const cy_events *events)
{
    static const cy_events none = {0};
    events = events != NULL ? events : &none;
    const bool placed = was_placed(&p->state, state, events);
    if (placed) {
        actor_start(&p->actor, p->world, state);
        p->effects.shake = 0;
    }
    actor_tick(&p->actor, p->world, tuning, state, events);
    effects_tick(&p->effects, &(effects_cue){tuning, &p->state, state, events, p->swatches,
                                             p->actor.figure.feet});
    p->state = *state;
    p->clock++;

    p->older = p->newer;
    p->newer = (keyframe){
        state->tick, camera_follow(&p->older.camera, p->world, tuning, &state->player),
        p->actor.figure.feet, p->reduced_motion ? 0 : wipe_follow(p->older.wipe, tuning, state)};
    if (placed) {
        cut_keyframes(p, camera_start(p->world, tuning, &state->player));
    }
}

moment playback_moment(const playback *p, double alpha)
{
    return (moment){p->older.tick, p->newer.tick, alpha};
}

viewport playback_viewport(const playback *p, double alpha)
{
    vec2 corner = vec2_lerp(p->older.camera.corner, p->newer.camera.corner, alpha);
    if (!p->reduced_motion) {
        const vec2 shake = effects_shake(&p->effects);
        corner = (vec2){corner.x + shake.x, corner.y + shake.y};
    }
    return (viewport){{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, corner, TILE_PIXELS};
}

/* The feet from the corner of the platform that carries them, or else of the level. */
static vec2 footing(const playback *p, double alpha, vec2 *origin)
{
    const int32_t platform = p->state.player.platform;
    const vec2 feet = vec2_lerp(p->older.feet, p->newer.feet, alpha);
    *origin = (vec2){0, 0};
    if (platform >= 0 && platform < p->world->entity_count) {
        *origin = entity_place(p->world, platform, playback_moment(p, alpha));
    }
    return (vec2){feet.x - origin->x, feet.y - origin->y};
}

/*
 * Feet that stand still are put a whole number of pixels from what they stand on. Otherwise the
 * two would round apart as the camera moves, and the figure would shiver.
 */
vec2 playback_feet(const playback *p, double alpha)
{
    vec2 origin;
    const vec2 from = footing(p, 0, &origin);
    const vec2 to = footing(p, 1, &origin);
    const vec2 now = footing(p, alpha, &origin);
    const vec2 still = vec2_snapped(to);
    return (vec2){origin.x + (fabs(to.x - from.x) < stillness ? still.x : now.x),
                  origin.y + (fabs(to.y - from.y) < stillness ? still.y : now.y)};
}
