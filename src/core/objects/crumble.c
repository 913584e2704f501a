/* Crumbling blocks. Only those that are shaking or gone are part of the state. */
#include "core/objects/behaviour.h"

const crumbling_block *state_crumbling(const cy_state *state, int32_t column, int32_t row)
{
    for (int32_t i = 0; i < state->crumbling_count; i++) {
        const crumbling_block *block = &state->crumbling[i];
        if (block->column == column && block->row == row) {
            return block;
        }
    }
    return NULL;
}

/* All of them or none, so that a full list treats left and right alike. */
static void crumble_start_area(step_context *c, box area)
{
    cy_state *state = c->state;
    int32_t count = state->crumbling_count;
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t column = fixed_cell(area.left); column <= fixed_cell(area.right - 1);
             column++) {
            if (world_cell(c->world, column, row) != CY_CELL_CRUMBLE ||
                state_crumbling(state, column, row) != NULL) {
                continue;
            }
            if (count == STATE_MAX_CRUMBLING) {
                return;
            }
            state->crumbling[count++] =
                (crumbling_block){.column = (uint16_t)column, .row = (uint16_t)row};
        }
    }
    for (; state->crumbling_count < count; state->crumbling_count++) {
        const crumbling_block *block = &state->crumbling[state->crumbling_count];
        step_report_at(c, CY_EVENT_CRUMBLE, box_middle(box_of_cell(block->column, block->row)), 0);
    }
}

/* Starts the blocks that the body stands on or holds crumbling. */
static void crumble_start(step_context *c)
{
    const player *p = c->player;
    const box body = player_box(p);
    obstacles_cover(&c->obstacles, body);
    if ((c->obstacles.traits & TRAIT_CRUMBLE) == 0) {
        return;
    }
    if (p->mode == MODE_WALL_GRAB || p->mode == MODE_LEDGE_HANG) {
        crumble_start_area(c, box_moved(body, p->facing, 0));
    } else if (p->velocity.y >= 0) {
        crumble_start_area(c, box_moved(body, 0, 1));
    }
}

/* A block stays away while the body is in its cell, or is crouching and would stand in its row. */
static void crumble_age(step_context *c)
{
    cy_state *state = c->state;
    box body = player_box(c->player);
    if (c->player->stance != STANCE_STAND && step_has_fix(c, FIX_CRUMBLE_LEAVES_ROOM_TO_STAND)) {
        const cy_fixed head = body.bottom - c->rule[TUNE_BODY_HEIGHT];
        body = box_union(body, (box){0, head, c->world->width * CY_ONE, body.bottom});
    }
    uint16_t kept = 0;
    for (int32_t i = 0; i < state->crumbling_count; i++) {
        const int32_t delay = c->rule[TUNE_CRUMBLE_DELAY];
        const int32_t due = delay + c->rule[TUNE_CRUMBLE_RETURN_TIME];
        crumbling_block block = state->crumbling[i];
        block.age = (uint16_t)int_min(block.age + 1, due);
        block.gone = block.gone || block.age >= delay;
        if (block.age < due || box_overlaps(box_of_cell(block.column, block.row), body)) {
            state->crumbling[kept++] = block;
        }
    }
    state->crumbling_count = kept;
}

static bool crumble_is_gone(const cy_state *state, const cy_world *world, int32_t column,
                            int32_t row)
{
    const crumbling_block *block = state_crumbling(state, column, row);
    (void)world;
    return block != NULL && block->gone;
}

static void crumble_respawn(cy_state *state)
{
    state->crumbling_count = 0;
}

static void crumble_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                             const cy_world *to)
{
    state->crumbling_count = 0;
    for (int32_t i = 0; i < before->crumbling_count; i++) {
        const crumbling_block block = before->crumbling[i];
        if (world_cell(to, block.column, block.row) == CY_CELL_CRUMBLE) {
            state->crumbling[state->crumbling_count++] = block;
        }
    }
    (void)from;
}

CORE_INTERNAL const cell_behaviour crumble_behaviour = {
    .is_gone = crumble_is_gone,
    .before_move = crumble_age,
    .after_move = crumble_start,
    .state = {.respawn = crumble_respawn, .transfer = crumble_transfer},
};
