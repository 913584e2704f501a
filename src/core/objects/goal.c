/* The goal, which ends the run. */
#include "core/objects/behaviour.h"

static const char *goal_add_to_world(cy_world *world, int32_t column, int32_t row)
{
    world->goal_count++;
    world->goal_column_sum += column;
    (void)row;
    return NULL;
}

static bool goal_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    const box area = box_of_cell(column, row);
    if (!item_is_touched(c, area)) {
        return false;
    }
    touch->at = box_middle(area);
    return true;
}

static touch_result goal_touch(step_context *c, cy_vec at)
{
    c->state->phase = PHASE_FINISHED;
    step_report_at(c, CY_EVENT_GOAL, at, 0);
    return TOUCH_ENDS_MOVE;
}

CORE_INTERNAL const cell_behaviour goal_behaviour = {
    .add_to_world = goal_add_to_world,
    .test_touch = goal_test_touch,
    .touch = goal_touch,
    .order = ORDER_GOAL,
};
