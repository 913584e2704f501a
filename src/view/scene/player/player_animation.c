#include "view/scene/player/player_animation.h"

#include <math.h>

#include "view/scene/effects/effects.h"

enum {
    TRAIL_SPACING = 6, /* ticks */
    TRAIL_TICKS = 26,
    HURT_TICKS = 9 /* the figure flashes for this long before it bursts */
};

static const SDL_Color plain = {255, 255, 255, 255};
static const SDL_Color flash = {255, 241, 208, 255};
static const SDL_Color trail_colour = {47, 174, 148, 200};

static const double stretch_kept = 0.9; /* each tick */
static const double stretch_unseen = 0.03;
static const double lean_easing = 0.15;
static const double lean_per_speed = 0.008;
static const double max_lean = 0.16;
static const double settling_gravity = 60; /* tiles/s² */

void actor_start(actor *a, const cy_world *world, const cy_state *state)
{
    *a = (actor){.visible = state->phase != PHASE_DEAD};
    a->memory =
        (pose_memory){.tick = state->tick,
                      .stride = fixed_to_double(state->player.position.x) * state->player.facing,
                      .finished = state->phase == PHASE_FINISHED};
    a->figure = figure_of(world, &state->player, &a->memory);
}

static void react(actor *a, const cy_event *event)
{
    switch (event->kind) {
    case CY_EVENT_JUMP:
    case CY_EVENT_RESPAWN:
        a->stretch = 0.26;
        break;
    case CY_EVENT_AIR_JUMP:
        a->memory.air_jump_age = 1;
        break;
    case CY_EVENT_SPRING:
        a->stretch = 0.42;
        break;
    case CY_EVENT_LAND:
        a->stretch = -0.08 - 0.32 * effects_impact(event);
        a->memory.land_age = 1;
        a->memory.air_jump_age = 0;
        break;
    case CY_EVENT_BUMP:
    case CY_EVENT_BUMPER:
    case CY_EVENT_CROUCH:
    case CY_EVENT_DASH:
        a->stretch = -0.2;
        break;
    default:
        break;
    }
}

static void remember(pose_memory *memory, const cy_state *state)
{
    memory->tick++;
    memory->stride += fabs(fixed_to_double(state->player.velocity.x)) / CY_TICK_RATE;
    memory->land_age = effects_older(memory->land_age);
    memory->air_jump_age = effects_older(memory->air_jump_age);
    memory->finished = state->phase == PHASE_FINISHED;
}

static void leave_trail(actor *a, const cy_state *state, double strength)
{
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const double fade = strength > 0 ? 1 / (TRAIL_TICKS * strength) : 1;
        a->trail[i].strength = fmax(0, a->trail[i].strength - fade);
    }
    if (strength > 0 && state->phase == PHASE_ALIVE && state->player.mode == MODE_DASH &&
        state->player.mode_ticks % TRAIL_SPACING == 1) {
        a->trail[a->trail_next] = (afterimage){a->figure, 1};
        a->trail[a->trail_next].figure.feet = vec2_snapped(a->figure.feet);
        a->trail_next = (a->trail_next + 1) % TRAIL_LENGTH;
    }
}

static void settle(actor *a, const cy_world *world, const player *p)
{
    const double height = pose_drop(world, p);
    a->drop_speed += settling_gravity / CY_TICK_RATE;
    a->drop = fmin(a->drop + a->drop_speed / CY_TICK_RATE, height);
    if (height > 0) {
        a->figure.feet.y = fixed_to_double(p->position.y) + a->drop;
    }
    if (a->drop < height) {
        a->figure.pose = pose_looped(ANIMATION_APEX, a->memory.tick);
    }
}

static void deform(actor *a, const cy_tuning *tuning, const cy_state *state)
{
    const player *p = &state->player;
    const bool leans = state->phase == PHASE_ALIVE && p->mode == MODE_FREE &&
                       p->stance == STANCE_STAND && !p->wall_sliding;
    const double lean = leans ? fixed_to_double(p->velocity.x) * lean_per_speed : 0;
    a->lean += (SDL_clamp(lean, -max_lean, max_lean) - a->lean) * lean_easing;
    a->figure.lean = a->lean * effects_strength(tuning, TUNE_EFFECTS_LEAN);

    const double taller = exp(a->stretch * effects_strength(tuning, TUNE_EFFECTS_SQUASH));
    a->figure.scale.y *= taller;
    a->figure.scale.x /= taller;
    a->stretch = fabs(a->stretch) < stretch_unseen ? 0 : a->stretch * stretch_kept;
}

void actor_tick(actor *a, const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                const cy_events *events)
{
    remember(&a->memory, state);
    for (int32_t i = 0; i < events->count; i++) {
        react(a, &events->list[i]);
    }
    a->figure = figure_of(world, &state->player, &a->memory);
    deform(a, tuning, state);
    leave_trail(a, state, effects_strength(tuning, TUNE_EFFECTS_TRAIL));

    a->flashing = state->phase == PHASE_DEAD;
    a->visible = !a->flashing || state->dead_ticks < HURT_TICKS;
    if (a->flashing) {
        a->figure.pose = pose_looped(ANIMATION_HURT, 0);
    }
    if (a->memory.finished) {
        settle(a, world, &state->player);
    } else {
        a->drop = a->drop_speed = 0;
    }
}

void actor_draw(const easel *e, const actor *a, vec2 feet)
{
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const afterimage *image = &a->trail[(a->trail_next + i) % TRAIL_LENGTH];
        if (image->strength > 0) {
            SDL_Color colour = trail_colour;
            colour.a = (Uint8)(colour.a * image->strength);
            figure_draw(e, &image->figure, e->art->silhouette, colour);
        }
    }
    if (a->visible) {
        figure now = a->figure;
        now.feet = feet;
        figure_draw(e, &now, a->flashing ? e->art->silhouette : e->art->figure,
                    a->flashing ? flash : plain);
    }
}
