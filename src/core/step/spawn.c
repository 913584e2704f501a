/* Puts the body into a world between ticks: at the start, at a place, or from another world. */
#include <string.h>

#include "core/objects/behaviour.h"
#include "core/step/body.h"
#include "core/step/contacts.h"

/* Towards the goal, so that a mirrored level plays mirrored even before the first input. */
static int32_t facing_from(const cy_world *world, cy_vec feet)
{
    const int64_t goals_x =
        world->goal_column_sum * CY_ONE + (int64_t)world->goal_count * CY_ONE / 2;
    return goals_x < (int64_t)feet.x * world->goal_count ? -1 : 1;
}

static cy_vec clamp_to_level(const cy_world *world, cy_vec feet)
{
    const int32_t lowest = (world->height + 4) * CY_ONE;
    return (cy_vec){int_clamp(feet.x, 0, world->width * CY_ONE),
                    int_clamp(feet.y, -ENTITY_MAX_OVERHANG, lowest)};
}

/* Finds the body a place between ticks, keeping its speed and whatever it is doing. */
static void state_settle(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                         cy_vec feet)
{
    step_context c;
    c.world = world;
    c.rule = tuning->rule;
    c.state = state;
    c.player = &state->player;
    c.events = NULL;
    c.probe_log = NULL;
    feet = clamp_to_level(world, feet);
    obstacles_init(&c.obstacles, world, state, true, (box){feet.x, feet.y, feet.x, feet.y});
    body_place(&c, feet);
    contacts_settle(&c);
    c.entities = world_entities_near(world, c.player->position);
    contacts_find_platform(&c);
}

void state_start(cy_state *state, const cy_world *world, const cy_tuning *tuning)
{
    memset(state, 0, sizeof *state);
    state->checkpoint = world->spawn;
    cy_state_place(state, world, tuning, world->spawn);
}

void cy_state_place(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet)
{
    memset(&state->player, 0, sizeof state->player);
    state->player.facing = facing_from(world, feet);
    state->phase = PHASE_ALIVE;
    state->dead_ticks = 0;
    state_settle(state, world, tuning, feet);
}

void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning)
{
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.transfer != NULL) {
            hooks.transfer(state, from, to);
        }
    }
    state_settle(state, to, tuning, state->player.position);
}
