/* Checkpoints. A column of them is one, which cannot be jumped over and respawns at its foot. */
#include "core/objects/behaviour.h"
#include "core/objects/room.h"

static cy_vec checkpoint_foot(const cy_world *world, int32_t column, int32_t row)
{
    while (world_cell(world, column, row) == CY_CELL_CHECKPOINT) {
        row++;
    }
    return (cy_vec){column * CY_ONE + CY_ONE / 2, row * CY_ONE};
}

/* Of two checkpoints touched at once: the one that is set, else the lower, else the one ahead. */
static bool checkpoint_is_preferred(const step_context *c, cy_vec foot, cy_vec other)
{
    const bool is_further =
        foot.y != other.y ? foot.y > other.y : int_sign(foot.x - other.x) == c->player->facing;
    return vec_equals(foot, c->state->checkpoint) ||
           (is_further && !vec_equals(other, c->state->checkpoint));
}

static bool checkpoint_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    if (!item_is_touched(c, box_of_cell(column, row))) {
        return false;
    }
    const cy_vec foot = checkpoint_foot(c->world, column, row);
    if (touch->behaviour == NULL || checkpoint_is_preferred(c, foot, touch->at)) {
        touch->at = foot;
    }
    return true;
}

static touch_result checkpoint_touch(step_context *c, cy_vec foot)
{
    c->state->room_needs_respawn = false;
    if (!vec_equals(foot, c->state->checkpoint)) {
        c->state->checkpoint = foot;
        step_report_at(c, CY_EVENT_CHECKPOINT, (cy_vec){foot.x, foot.y - CY_ONE / 2}, 0);
    }
    return TOUCH_NO_EFFECT;
}

static bool is_at_checkpoint(const cy_world *world, cy_vec foot)
{
    return world_cell(world, fixed_cell(foot.x), fixed_cell(foot.y - 1)) == CY_CELL_CHECKPOINT;
}

/* A respawn that is at neither the spawn nor a checkpoint was set by a room. */
static void checkpoint_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                                const cy_world *to)
{
    const cy_vec foot = before->checkpoint;
    const bool is_from_room = !vec_equals(foot, from->spawn) && !is_at_checkpoint(from, foot);
    const bool is_kept = is_at_checkpoint(to, foot) ||
                         (is_from_room && room_at(to, (cy_vec){foot.x, foot.y - 1}) != NO_ENTITY);
    state->checkpoint = is_kept ? foot : to->spawn;
}

CORE_INTERNAL const cell_behaviour checkpoint_behaviour = {
    .test_touch = checkpoint_test_touch,
    .touch = checkpoint_touch,
    .order = ORDER_CHECKPOINT,
    .state = {.transfer = checkpoint_transfer},
};
