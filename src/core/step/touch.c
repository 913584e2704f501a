/* Lets the entities and cells that the body touches act on it. */
#include "core/step/phases.h"

static touch_result cells_touch(step_context *c, box area)
{
    cell_touch touches[ORDER_COUNT] = {0};
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t column = fixed_cell(area.left); column <= fixed_cell(area.right - 1);
             column++) {
            const cell_behaviour *behaviour = world_cell_type(c->world, column, row)->behaviour;
            if (behaviour != NULL && behaviour->test_touch != NULL &&
                behaviour->test_touch(c, column, row, &touches[behaviour->order])) {
                touches[behaviour->order].behaviour = behaviour;
            }
        }
    }
    touch_result result = TOUCH_NO_EFFECT;
    for (int32_t i = 0; i < ORDER_COUNT && result == TOUCH_NO_EFFECT; i++) {
        if (touches[i].behaviour != NULL) {
            result = touches[i].behaviour->touch(c, touches[i].at);
        }
    }
    return result;
}

NOINLINE bool touch_update(step_context *c)
{
    const box body = player_box(c->player);
    const box reach = box_grown(body, touch_reach(c));
    obstacles_cover(&c->obstacles, reach);
    touch_result by_entity = TOUCH_NO_EFFECT;
    touch_result by_cell = TOUCH_NO_EFFECT;
    if (c->entities.count > 0) {
        entities_track(c, body);
        by_entity = entities_touch(c);
        c->last_touch = body;
    }
    if ((c->obstacles.traits & TRAIT_TOUCHABLE) != 0) {
        by_cell = cells_touch(c, c->probe_log != NULL ? box_grown(reach, PROBE_MARGIN) : reach);
    }
    if ((by_entity == TOUCH_KILLS || by_cell == TOUCH_KILLS) && c->state->phase == PHASE_ALIVE) {
        life_die(c);
    }
    return by_entity == TOUCH_NO_EFFECT && by_cell == TOUCH_NO_EFFECT;
}
