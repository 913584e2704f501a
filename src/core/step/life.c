/* Where a life begins and ends: the start, being placed, another world and death. */
#include <string.h>

#include "core/step/body.h"
#include "core/step/contacts.h"
#include "core/step/phases.h"

enum {
    SKY_LIMIT = -4096 * CY_ONE /* endless air jumps stop rising here, before numbers overflow */
};

/* Towards the goal, so that a mirrored level plays mirrored even before the first input. */
static int32_t facing_from(const cy_world *world, cy_vec feet)
{
    const int64_t goals_x =
        world->goal_column_sum * CY_ONE + (int64_t)world->goal_count * CY_ONE / 2;
    return goals_x < (int64_t)feet.x * world->goal_count ? -1 : 1;
}

/* For work between ticks. A door that overlaps the spared box stays open. */
static void context_start(step_context *c, cy_state *state, const cy_world *world,
                          const cy_tuning *tuning, const cy_step_options *host, box spared)
{
    *c = (step_context){
        .world = world,
        .rule = tuning->rule,
        .version = tuning->version,
        .state = state,
        .player = &state->player,
        .obstacles = {
            .world = world, .state = state, .host = host, .has_objects = true, .spared = spared}};
}

/* Finds the body a place, keeping its speed and whatever it is doing. */
static void settle(step_context *c, cy_vec feet)
{
    const cy_world *world = c->world;
    feet.x = int_clamp(feet.x, 0, world->width * CY_ONE);
    feet.y = int_clamp(feet.y, -ENTITY_MAX_OVERHANG, (world->height + 4) * CY_ONE);
    obstacles_gather(&c->obstacles, (box){feet.x, feet.y, feet.x, feet.y});
    body_place(c, feet);
    contacts_settle(c);
    contacts_find_platform(c);
    c->state->world_id = world->id;
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.place != NULL) {
            hooks.place(c->state, world);
        }
    }
}

static void place_at_rest(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                          const cy_step_options *host, cy_vec feet)
{
    memset(&state->player, 0, sizeof state->player);
    state->player.facing = facing_from(world, feet);
    state->phase = PHASE_ALIVE;
    state->dead_ticks = 0;
    step_context c;
    context_start(&c, state, world, tuning, host, box_nowhere());
    settle(&c, feet);
}

static bool has_triggers(const cy_world *world)
{
    return (world->object_traits & OBJECT_PASSIVE) != 0;
}

void state_start(cy_state *state, const cy_world *world, const cy_tuning *tuning)
{
    memset(state, 0, sizeof *state);
    state->checkpoint = world->spawn;
    place_at_rest(state, world, tuning, NULL, world->spawn);
}

void cy_state_place(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet)
{
    place_at_rest(state, world, tuning, NULL, feet);
    state->triggers_are_stale = has_triggers(world);
}

void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning)
{
    const cy_state before = *state;
    const int32_t platform = before.player.platform;
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.transfer != NULL) {
            hooks.transfer(state, &before, from, to);
        }
    }
    if (cy_state_is_in(&before, from) && world_hash(from) == world_hash(to)) {
        /* Only triggers differ, so the run goes on exactly as it would have. */
        state->player.platform = world_find_entity(to, from, platform);
        state->world_id = to->id;
    } else {
        step_context c;
        context_start(&c, state, to, tuning, NULL, player_box(&state->player));
        obstacles_gather(&c.obstacles, player_box(&state->player));
        body_push_out(&c);
        settle(&c, state->player.position);
        state->triggers_are_stale = has_triggers(to);
    }
    if (platform >= FIRST_HOST_BOX) {
        state->player.platform = platform;
    }
}

void life_begin(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                const cy_step_options *host, cy_vec feet)
{
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.respawn != NULL) {
            hooks.respawn(state);
        }
    }
    place_at_rest(state, world, tuning, host, feet);
}

static void end_life(cy_state *state)
{
    state->phase = PHASE_DEAD;
    state->dead_ticks = 0;
    state->deaths++;
    state->player.velocity = (cy_vec){0, 0};
}

void cy_state_kill(cy_state *state)
{
    if (state->phase == PHASE_ALIVE) {
        end_life(state);
        state->triggers_are_stale = true;
    }
}

void life_die(step_context *c)
{
    end_life(c->state);
    entities_track(c, box_nowhere());
    step_report(c, CY_EVENT_DEATH, 0);
}

void life_check_bounds(step_context *c)
{
    player *p = c->player;
    if (p->position.y - p->height >= c->world->height * CY_ONE) {
        life_die(c);
    } else if (p->position.y < SKY_LIMIT) {
        p->position.y = SKY_LIMIT;
        p->velocity.y = int_max(p->velocity.y, 0);
    }
}
