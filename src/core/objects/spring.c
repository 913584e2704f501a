/* Springs: the lower half of the cell launches the body straight up. */
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"
#include "core/step/body.h"

static bool spring_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    const box cell = box_of_cell(column, row);
    const cy_vec middle = box_middle(cell);
    if (!item_is_touched(c, (box){cell.left, middle.y, cell.right, cell.bottom})) {
        return false;
    }
    touch->at = middle;
    return true;
}

/* A tap that the buffer still holds counts as jump held, and is spent. */
static cy_fixed spring_launch_speed(step_context *c)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_SPRING_SPEED];
    const bool is_held = step_holds(c, CY_BUTTON_JUMP) ||
                         window_is_open(p->buffer_age, c->rule[TUNE_JUMP_BUFFER_TIME]);
    if (!is_held || !rule_has_held_spring(c->rule)) {
        return speed;
    }
    p->buffer_age = 0;
    return fixed_mul(speed, c->rule[TUNE_SPRING_JUMP_SCALE]);
}

/*
 * It ignores a body that rises at over half its speed, as one that it has just launched does, and
 * one with no room to rise out of it. Either would be launched on every tick.
 */
static touch_result spring_touch(step_context *c, cy_vec at)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_SPRING_SPEED];
    const cy_fixed depth = p->position.y - at.y;
    if (p->velocity.y <= -speed / 2 || body_sweep(c, SIDE_UP, depth).distance < depth) {
        return TOUCH_NO_EFFECT;
    }
    dash_end_for_jump(c);
    player_launch(p, (cy_vec){p->velocity.x, -spring_launch_speed(c)});
    player_refill(p);
    p->stamina_used = 0;
    step_report_at(c, CY_EVENT_SPRING, at, 0);
    return TOUCH_ENDS_MOVE;
}

CORE_INTERNAL const cell_behaviour spring_behaviour = {
    .test_touch = spring_test_touch,
    .touch = spring_touch,
    .order = ORDER_SPRING,
};
