#include "view/scene/player/player_animation.h"

#include <math.h>

#include "view/event_art.h"

enum {
    TRAIL_SPACING = 6, /* ticks */
    TRAIL_TICKS = 26,
    HURT_TICKS = 9 /* after a death the sprite flashes for this long, and then vanishes */
};

static const SDL_Color no_tint = {255, 255, 255, 255};
static const SDL_Color flash_colour = {255, 241, 208, 255};
static const SDL_Color trail_colour = {47, 174, 148, 200};

static const double hard_landing_squash = 0.32;
static const double stretch_damping = 0.9; /* the share that is kept each tick */
static const double min_stretch = 0.03;
static const double lean_easing = 0.15;
static const double lean_per_speed = 0.008;
static const double max_lean = 0.16;
static const double drop_gravity = 60; /* tiles/s² */

void player_animation_start(player_animation *anim, const cy_world *world, const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    *anim = (player_animation){.visible = state_phase(state) != PHASE_DEAD};
    anim->history =
        (pose_history){.tick = cy_state_tick(state),
                       .distance_walked = fixed_to_double(body.position.x) * body.facing,
                       .finished = state_phase(state) == PHASE_FINISHED};
    anim->sprite = player_sprite_of(world, state_player(state), &anim->history);
}

static void apply_event(player_animation *anim, const cy_event *event)
{
    const double stretch = event_art_of(event->kind)->stretch;
    if (stretch != 0) {
        anim->stretch = stretch;
    }
    if (event->kind == CY_EVENT_AIR_JUMP) {
        anim->history.air_jump_age = 1;
    } else if (event->kind == CY_EVENT_LAND) {
        anim->stretch -= hard_landing_squash * event_impact(event);
        anim->history.land_age = 1;
        anim->history.air_jump_age = 0;
    }
}

static void advance_history(pose_history *history, const cy_state *state)
{
    history->tick++;
    history->distance_walked +=
        fabs(fixed_to_double(cy_state_body(state).velocity.x)) / CY_TICK_RATE;
    history->land_age = age_after_tick(history->land_age);
    history->air_jump_age = age_after_tick(history->air_jump_age);
    history->finished = state_phase(state) == PHASE_FINISHED;
}

static void update_trail(player_animation *anim, const cy_state *state, double strength)
{
    const player_activity activity = player_activity_of(state_player(state));
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const double fade = strength > 0 ? 1 / (TRAIL_TICKS * strength) : 1;
        anim->trail[i].opacity = fmax(0, anim->trail[i].opacity - fade);
    }
    if (strength > 0 && state_phase(state) == PHASE_ALIVE && activity.mode == MODE_DASH &&
        activity.mode_ticks % TRAIL_SPACING == 1) {
        anim->trail[anim->trail_next] = (afterimage){anim->sprite, 1};
        anim->trail[anim->trail_next].sprite.feet = vec2_snapped(anim->sprite.feet);
        anim->trail_next = (anim->trail_next + 1) % TRAIL_LENGTH;
    }
}

/* The run stops at the goal, even in mid-air, so the sprite falls to the ground by itself. */
static void drop_to_ground(player_animation *anim, const cy_world *world, const player *p)
{
    const double height = player_height_above_ground(world, p);
    anim->drop_speed += drop_gravity / CY_TICK_RATE;
    anim->drop = fmin(anim->drop + anim->drop_speed / CY_TICK_RATE, height);
    if (height > 0) {
        anim->sprite.feet.y = fixed_to_double(player_body(p).position.y) + anim->drop;
    }
    if (anim->drop < height) {
        anim->sprite.pose = pose_looped(ANIMATION_APEX, anim->history.tick);
    }
}

static void lean_and_stretch(player_animation *anim, const cy_tuning *tuning, const cy_state *state)
{
    const player_activity activity = player_activity_of(state_player(state));
    const bool leans = state_phase(state) == PHASE_ALIVE && activity.mode == MODE_FREE &&
                       activity.stance == STANCE_STAND && !activity.wall_sliding;
    const double lean =
        leans ? fixed_to_double(cy_state_body(state).velocity.x) * lean_per_speed : 0;
    anim->lean += (SDL_clamp(lean, -max_lean, max_lean) - anim->lean) * lean_easing;
    anim->sprite.lean = anim->lean * tuning_number(tuning, TUNE_EFFECTS_LEAN);

    const double taller = exp(anim->stretch * tuning_number(tuning, TUNE_EFFECTS_SQUASH));
    anim->sprite.scale.y *= taller;
    anim->sprite.scale.x /= taller;
    anim->stretch = fabs(anim->stretch) < min_stretch ? 0 : anim->stretch * stretch_damping;
}

void player_animation_tick(player_animation *anim, const cy_world *world, const cy_tuning *tuning,
                           const cy_state *state, const cy_events *events)
{
    advance_history(&anim->history, state);
    for (int32_t i = 0; i < events->count; i++) {
        apply_event(anim, &events->list[i]);
    }
    anim->sprite = player_sprite_of(world, state_player(state), &anim->history);
    lean_and_stretch(anim, tuning, state);
    update_trail(anim, state, tuning_number(tuning, TUNE_EFFECTS_TRAIL));

    anim->flashing = state_phase(state) == PHASE_DEAD;
    anim->visible = !anim->flashing || state_status(state).dead_ticks < HURT_TICKS;
    if (anim->flashing) {
        anim->sprite.pose = pose_looped(ANIMATION_HURT, 0);
    }
    if (anim->history.finished) {
        drop_to_ground(anim, world, state_player(state));
    } else {
        anim->drop = anim->drop_speed = 0;
    }
}

void player_animation_draw(const draw_context *ctx, const player_animation *anim,
                           const player_sprite *sprite)
{
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const afterimage *image = &anim->trail[(anim->trail_next + i) % TRAIL_LENGTH];
        if (image->opacity > 0) {
            SDL_Color colour = trail_colour;
            colour.a = (Uint8)(colour.a * image->opacity);
            player_sprite_draw(ctx, &image->sprite, ctx->sheets->silhouette, colour);
        }
    }
    if (anim->visible) {
        player_sprite_draw(ctx, sprite,
                           anim->flashing ? ctx->sheets->silhouette : ctx->sheets->player,
                           anim->flashing ? flash_colour : no_tint);
    }
}
