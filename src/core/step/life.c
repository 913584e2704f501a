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

/* Finds the body a place between ticks, keeping its speed and whatever it is doing. */
static void state_settle(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                         cy_vec feet)
{
    step_context c = {.world = world,
                      .rule = tuning->rule,
                      .version = tuning->version,
                      .state = state,
                      .player = &state->player};
    feet.x = int_clamp(feet.x, 0, world->width * CY_ONE);
    feet.y = int_clamp(feet.y, -ENTITY_MAX_OVERHANG, (world->height + 4) * CY_ONE);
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

static void reset_kinds(cy_state *state, const cy_world *from, const cy_world *to)
{
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.reset != NULL) {
            hooks.reset(state, from, to);
        }
    }
}

void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning)
{
    reset_kinds(state, from, to);
    state_settle(state, to, tuning, state->player.position);
}

void life_begin(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet)
{
    reset_kinds(state, world, world);
    cy_state_place(state, world, tuning, feet);
}

void cy_state_kill(cy_state *state)
{
    if (state->phase == PHASE_ALIVE) {
        state->phase = PHASE_DEAD;
        state->dead_ticks = 0;
        state->deaths++;
        state->player.velocity = (cy_vec){0, 0};
    }
}

void life_die(step_context *c)
{
    cy_state_kill(c->state);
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
