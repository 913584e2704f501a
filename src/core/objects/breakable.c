/* Breakable blocks. A head breaks one and is stopped; a dash breaks one and goes on. */
#include <string.h>

#include "core/bits.h"
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"
#include "core/objects/numbered_cells.h"
#include "core/step/body.h"

static const char *breakable_add_to_world(cy_world *world, int32_t column, int32_t row)
{
    return numbered_cells_add(&world->breakable, WORLD_MAX_BREAKABLE, column, row)
               ? NULL
               : "there are more than 4,096 breakable blocks";
}

static bool breakable_is_gone(const cy_state *state, const cy_world *world, int32_t column,
                              int32_t row)
{
    return bits_has(state->objects.broken, numbered_cells_find(&world->breakable, column, row));
}

/* Breaks the blocks that the body would meet first within a distance. Returns whether any. */
static bool break_towards(step_context *c, side towards, cy_fixed distance)
{
    const sweep_hit hit = body_sweep(c, towards, distance);
    if ((hit.traits & TRAIT_BREAKABLE) == 0) {
        return false;
    }
    const box body = player_box(c->player);
    const box cells = world_cells_under(c->world, box_towards(body, towards, hit.distance + 1));
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (cy_state_cell(c->state, c->world, column, row) == CY_CELL_BREAKABLE) {
                bits_flip(c->state->objects.broken,
                          numbered_cells_find(&c->world->breakable, column, row));
                step_report_at(c, CY_EVENT_BREAK, box_middle(box_of_cell(column, row)), 0);
            }
        }
    }
    obstacles_gather(&c->obstacles, body);
    return true;
}

/* It looks a tick ahead, so that the dash is stopped only by a block that it began beside. */
static void break_by_dash(step_context *c)
{
    player *p = c->player;
    const cy_vec speed = dash_full_velocity(c);
    const cy_fixed ray = c->rule[TUNE_RAYS_LENGTH];
    if (speed.x != 0 && break_towards(c, side_of(speed.x), int_abs(speed.x) / CY_TICK_RATE + ray)) {
        p->velocity.x = speed.x;
    }
    if (speed.y != 0 && break_towards(c, speed.y < 0 ? SIDE_UP : SIDE_DOWN,
                                      int_abs(speed.y) / CY_TICK_RATE + ray)) {
        p->velocity.y = speed.y;
    }
}

static void breakable_after_move(step_context *c)
{
    if (c->player->mode == MODE_DASH) {
        break_by_dash(c);
    } else if (c->player->mode == MODE_FREE && c->player->head_pushed) {
        break_towards(c, SIDE_UP, c->rule[TUNE_RAYS_LENGTH]);
    }
}

static void breakable_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                               const cy_world *to)
{
    memset(state->objects.broken, 0, sizeof state->objects.broken);
    numbered_cells_transfer(&from->breakable, before->objects.broken, &to->breakable,
                            state->objects.broken);
}

static uint64_t breakable_hash(uint64_t hash, const cy_state *state)
{
    return bits_hash(hash, state->objects.broken, WORLD_MAX_BREAKABLE, TAG_BROKEN);
}

CORE_INTERNAL const cell_behaviour breakable_behaviour = {
    .add_to_world = breakable_add_to_world,
    .is_gone = breakable_is_gone,
    .after_move = breakable_after_move,
    .state = {.transfer = breakable_transfer, .hash = breakable_hash},
};
