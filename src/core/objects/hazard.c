/* Spikes and thorns, which kill. */
#include "core/objects/hazard.h"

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

static box hazard_box(const step_context *c, int32_t column, int32_t row)
{
    box area = box_of_cell(column, row);
    area.left += hazard_margin(c, column, row, (cy_vec){-1, 0});
    area.right -= hazard_margin(c, column, row, (cy_vec){1, 0});
    area.top += hazard_margin(c, column, row, (cy_vec){0, -1});
    area.bottom -= hazard_margin(c, column, row, (cy_vec){0, 1});
    return area;
}

bool hazard_overlaps(const step_context *c, box area)
{
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t column = fixed_cell(area.left); column <= fixed_cell(area.right - 1);
             column++) {
            if ((world_traits_at(c->world, column, row) & TRAIT_HAZARD) != 0 &&
                box_overlaps(hazard_box(c, column, row), area)) {
                return true;
            }
        }
    }
    return false;
}

bool hazard_forbids_nudge(const step_context *c, box to)
{
    const cy_vec speed = c->player->velocity; /* a fall ends on what the body is nudged onto */
    const cy_vec onwards = vec_with_length((cy_vec){speed.x, int_min(speed.y, 0)}, CY_ONE / 2);
    return hazard_forbids(c, to) || hazard_forbids(c, box_moved(to, onwards.x, onwards.y));
}

static bool hazard_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    const box area = hazard_box(c, column, row);
    const cy_vec points = world_cell_type(c->world, column, row)->direction;
    const cy_vec own = c->player->velocity;
    const cy_vec drift = step_drift(c);
    const bool spared = c->rule[TUNE_TOUCH_SPIKE_LENIENCY] != 0 &&
                        points.x * (own.x + drift.x) + points.y * (own.y + drift.y) > 0;
    const bool hurts = !spared && box_overlaps(area, player_box(c->player));
    step_probe_box(c, CY_PROBE_HAZARD, area, hurts);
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
