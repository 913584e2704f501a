#include "view/scene/scene_state.h"

#include <math.h>

#include "view/event_art.h"
#include "view/object_art.h"

/* Tiles; no move goes this far in a tick, so the body must have been teleported. */
static const double teleport_distance = 4;

/* Tiles; anything less is floating-point error. */
static const double min_movement = 1e-9;

/* Makes both ticks the same, so that nothing is interpolated across a jump in position. */
static void reset_interpolation(scene_state *s, camera cam)
{
    s->current.tick = cy_state_tick(&s->run);
    s->current.camera = cam;
    s->current.feet = s->animation.sprite.feet;
    s->previous = s->current;
}

void scene_state_cut(scene_state *s, const cy_tuning *tuning, const cy_state *state)
{
    s->run = *state;
    s->clock = cy_state_tick(state);
    s->effects = (effects){0};
    SDL_zeroa(s->recent);
    object_changes_reset(s->changes, s->world, state);
    s->current.wipe = 0;
    player_animation_start(&s->animation, s->world, state);
    reset_interpolation(s, camera_scrub(&s->current.camera, s->world, tuning, state));
}

void scene_state_start(scene_state *s, const cy_tuning *tuning, const cy_state *state)
{
    s->current.camera = camera_start(s->world, tuning, state);
    scene_state_cut(s, tuning, state);
    s->previous.wipe = s->current.wipe = s->reduced_motion ? 0 : wipe_tick(1, tuning, state);
}

static bool was_teleported(const cy_state *before, const cy_state *after, const cy_events *events)
{
    const vec2 from = vec2_of(state_feet(before));
    const vec2 to = vec2_of(state_feet(after));
    return (state_phase(before) == PHASE_DEAD && state_phase(after) != PHASE_DEAD &&
            cy_state_tick(after) > cy_state_tick(before)) ||
           events_find(events, CY_EVENT_RESPAWN) != NULL ||
           hypot(to.x - from.x, to.y - from.y) > teleport_distance;
}

static void remember_events(scene_state *s, const cy_events *events)
{
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        s->recent[kind].age = age_after_tick(s->recent[kind].age);
    }
    for (int32_t i = 0; i < events->count; i++) {
        s->recent[events->list[i].kind] = (recent_event){events->list[i], 1};
    }
}

void scene_state_tick(scene_state *s, const cy_tuning *tuning, const cy_state *state,
                      cy_frame_input held, const cy_events *events)
{
    static const cy_events none = {0};
    events = events != NULL ? events : &none;
    const bool teleported = was_teleported(&s->run, state, events);
    if (teleported) {
        player_animation_start(&s->animation, s->world, state);
        object_changes_reset(s->changes, s->world, state);
        s->effects.shake = 0;
    }
    object_changes_tick(s->changes, s->world, state);
    player_animation_tick(&s->animation, s->world, tuning, state, events);
    remember_events(s, events);
    effects_tick(&s->effects);
    event_art_emit((effect_context){&s->effects, s->world, tuning, &s->run, state, s->theme_dust,
                                    s->channel_colours, s->animation.sprite.feet, NULL},
                   events);
    s->run = *state;
    s->clock++;

    s->previous = s->current;
    s->current = (interpolated_values){
        cy_state_tick(state), camera_follow(&s->previous.camera, s->world, tuning, state, held),
        s->animation.sprite.feet,
        s->reduced_motion ? 0 : wipe_tick(s->previous.wipe, tuning, state)};
    if (teleported) {
        reset_interpolation(s, camera_start(s->world, tuning, state));
    } else if (s->reduced_motion && camera_is_sliding(&s->current.camera)) {
        reset_interpolation(s, camera_end_slide(&s->current.camera));
    }
}

/* Time often stands still during an edit, so nothing is left half done. */
void scene_state_follow_edit(scene_state *s, const cy_tuning *tuning, const cy_state *state)
{
    object_changes_reset(s->changes, s->world, state);
    scene_state_tick(s, tuning, state, (cy_frame_input){0}, NULL);
    reset_interpolation(s, camera_end_slide(&s->current.camera));
}

frame_time scene_state_time(const scene_state *s, double alpha)
{
    return (frame_time){s->previous.tick, s->current.tick, alpha};
}

viewport scene_state_viewport(const scene_state *s, double alpha)
{
    vec2 corner =
        vec2_lerp(camera_corner(&s->previous.camera), camera_corner(&s->current.camera), alpha);
    if (!s->reduced_motion) {
        const vec2 shake = effects_shake_offset(&s->effects);
        corner = (vec2){corner.x + shake.x, corner.y + shake.y};
    }
    return (viewport){{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, corner, TILE_PIXELS};
}

/* The feet relative to an origin: the corner of the platform that carries them, or else 0, 0. */
static vec2 relative_feet(const scene_state *s, double alpha, vec2 *origin)
{
    const int32_t platform = player_activity_of(state_player(&s->run)).platform;
    const vec2 feet = vec2_lerp(s->previous.feet, s->current.feet, alpha);
    *origin = (vec2){0, 0};
    if (platform >= 0 && platform < s->world->entity_count) {
        *origin = object_position(s->world, platform, scene_state_time(s, alpha));
    }
    return (vec2){feet.x - origin->x, feet.y - origin->y};
}

/*
 * Feet that stand still are put a whole number of pixels from what they stand on. Otherwise the
 * two would round apart as the camera moves, and the sprite would jitter.
 */
player_sprite scene_state_player(const scene_state *s, double alpha)
{
    vec2 origin;
    const vec2 from = relative_feet(s, 0, &origin);
    const vec2 to = relative_feet(s, 1, &origin);
    const vec2 now = relative_feet(s, alpha, &origin);
    const vec2 still = vec2_snapped(to);
    player_sprite sprite = s->animation.sprite;
    sprite.feet = (vec2){origin.x + (fabs(to.x - from.x) < min_movement ? still.x : now.x),
                         origin.y + (fabs(to.y - from.y) < min_movement ? still.y : now.y)};
    return sprite;
}

double scene_state_wipe(const scene_state *s, double alpha)
{
    return s->previous.wipe + (s->current.wipe - s->previous.wipe) * alpha;
}
