#include "core/step/life.h"

#include "core/step/entities.h"

enum {
    SKY_LIMIT = -4096 * CY_ONE /* endless air jumps stop rising here, before numbers overflow */
};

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

NOINLINE void life_await_respawn(step_context *c, const cy_tuning *tuning)
{
    cy_state *state = c->state;
    if (++state->dead_ticks < c->rule[TUNE_RESPAWN_TIME]) {
        return;
    }
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        if (hooks.respawn != NULL) {
            hooks.respawn(state);
        }
    }
    cy_state_place(state, c->world, tuning, state->checkpoint);
    step_report(c, CY_EVENT_RESPAWN, 0);
    c->entities = world_entities_near(c->world, c->player->position);
    c->last_touch = box_nowhere();
    entities_track(c, player_box(c->player));
}
