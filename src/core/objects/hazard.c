/* Spikes and thorns, which kill. */
#include "core/objects/behaviour.h"

/* Whether what the spikes stand on ends on that side. Thorns stand on nothing. */
static bool base_ends(const cy_world *world, int32_t column, int32_t row, cy_vec outwards)
{
    const cy_vec points = world_cell_type(world, column, row)->direction;
    const cy_vec base = {column - points.x, row - points.y};
    const uint32_t footing = TRAIT_SOLID | TRAIT_ONE_WAY;
    return (world_traits_at(world, base.x, base.y) & footing) != 0 &&
           (world_traits_at(world, base.x + outwards.x, base.y + outwards.y) & footing) == 0;
}

/*
 * How far inside one of the cell's edges the hazard begins. Spikes fill the half of the cell at
 * their base. A row of hazards has no safe gaps in it, and leaves no lip to stand on at a brink.
 */
static cy_fixed hazard_margin(const step_context *c, int32_t column, int32_t row, cy_vec outwards)
{
    const cy_cell cell = world_cell(c->world, column, row);
    const cy_vec points = c->world->cell_types[cell].direction;
    const int32_t alignment = points.x * outwards.x + points.y * outwards.y;
    if (alignment > 0) {
        return CY_ONE / 2 + c->rule[TUNE_TOUCH_SPIKE_INSET];
    }
    const bool continues = world_cell(c->world, column + outwards.x, row + outwards.y) == cell;
    return alignment < 0 || continues || base_ends(c->world, column, row, outwards)
               ? 0
               : c->rule[TUNE_TOUCH_SPIKE_INSET];
}

static bool hazard_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    box area = box_of_cell(column, row);
    area.left += hazard_margin(c, column, row, (cy_vec){-1, 0});
    area.right -= hazard_margin(c, column, row, (cy_vec){1, 0});
    area.top += hazard_margin(c, column, row, (cy_vec){0, -1});
    area.bottom -= hazard_margin(c, column, row, (cy_vec){0, 1});

    const cy_vec points = world_cell_type(c->world, column, row)->direction;
    const cy_vec own = c->player->velocity;
    const cy_vec drift = step_drift(c);
    const bool spared = c->rule[TUNE_TOUCH_SPIKE_LENIENCY] != 0 &&
                        points.x * (own.x + drift.x) + points.y * (own.y + drift.y) > 0;
    const bool hurts = !spared && box_overlaps(area, player_box(c->player));
    step_probe_box(c, PROBE_HAZARD, area, hurts);
    (void)touch;
    return hurts;
}

static touch_result hazard_touch(step_context *c, cy_vec at)
{
    (void)c;
    (void)at;
    return TOUCH_KILLS;
}

CORE_INTERNAL const cell_behaviour hazard_behaviour = {
    .test_touch = hazard_test_touch,
    .touch = hazard_touch,
    .order = ORDER_HAZARD,
};
