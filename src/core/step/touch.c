/* The cells that act when the body touches them: hazards, coins, springs, checkpoints and goals. */
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"
#include "core/step/body.h"

enum {
    TOUCH_REACH = CY_ONE / 4 /* hazards and items this near are shown to the overlay */
};

/* What the body touches. It is all found before any of it acts, so left and right are alike. */
typedef struct touches {
    bool hazard, goal, spring, checkpoint;
    cy_vec goal_at, spring_at, checkpoint_at;
} touches;

static cy_vec spike_direction(cy_cell cell)
{
    return (cy_vec){(cell == CY_CELL_SPIKE_RIGHT) - (cell == CY_CELL_SPIKE_LEFT),
                    (cell == CY_CELL_SPIKE_DOWN) - (cell == CY_CELL_SPIKE_UP)};
}

/* Whether what the spikes stand on ends on that side. Thorns stand on nothing. */
static bool base_ends(const cy_world *world, int32_t column, int32_t row, cy_vec outwards)
{
    const cy_vec points = spike_direction(world_cell(world, column, row));
    const cy_vec base = {column - points.x, row - points.y};
    const uint32_t footing = TRAIT_SOLID | TRAIT_ONE_WAY;
    return (world_traits_at(world, base.x, base.y) & footing) != 0 &&
           (world_traits_at(world, base.x + outwards.x, base.y + outwards.y) & footing) == 0;
}

/*
 * Spikes fill the half of the cell at their base. A row of hazards has no safe gaps in it, and
 * leaves no lip to stand on at a brink.
 */
static cy_fixed hazard_margin(const step_context *c, int32_t column, int32_t row, cy_vec outwards)
{
    const cy_cell cell = world_cell(c->world, column, row);
    const cy_vec points = spike_direction(cell);
    const int32_t alignment = points.x * outwards.x + points.y * outwards.y;
    if (alignment > 0) {
        return CY_ONE / 2 + c->rule[TUNE_TOUCH_SPIKE_INSET];
    }
    const bool continues = world_cell(c->world, column + outwards.x, row + outwards.y) == cell;
    return alignment < 0 || continues || base_ends(c->world, column, row, outwards)
               ? 0
               : c->rule[TUNE_TOUCH_SPIKE_INSET];
}

static bool hazard_hurts(step_context *c, int32_t column, int32_t row, cy_cell cell)
{
    box area = box_of_cell(column, row);
    area.left += hazard_margin(c, column, row, (cy_vec){-1, 0});
    area.right -= hazard_margin(c, column, row, (cy_vec){1, 0});
    area.top += hazard_margin(c, column, row, (cy_vec){0, -1});
    area.bottom -= hazard_margin(c, column, row, (cy_vec){0, 1});

    const cy_vec points = spike_direction(cell);
    const cy_vec own = c->player->velocity;
    const cy_vec drift = step_drift(c);
    const bool spared = c->rule[TUNE_TOUCH_SPIKE_LENIENCY] != 0 &&
                        points.x * (own.x + drift.x) + points.y * (own.y + drift.y) > 0;
    const bool hurts = !spared && box_overlaps(area, player_box(c->player));
    step_probe_box(c, PROBE_HAZARD, area, hurts);
    return hurts;
}

static bool item_is_touched(step_context *c, box area)
{
    const bool touched = box_overlaps(area, player_box(c->player));
    step_probe_box(c, PROBE_ITEM, area, touched);
    return touched;
}

static void coin_look(step_context *c, int32_t column, int32_t row)
{
    const int32_t number = world_coin_number(c->world, column, row);
    const box area =
        box_grown(box_of_cell(column, row), c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN);
    if (!state_has_coin(c->state, number) && item_is_touched(c, area)) {
        c->state->coins_taken[number / 32] |= 1U << (number % 32);
        c->state->coins++;
        step_report_at(c, CY_EVENT_COIN, box_middle(area), number);
    }
}

static bool vec_equals(cy_vec a, cy_vec b)
{
    return a.x == b.x && a.y == b.y;
}

/* Of two checkpoints touched at once: the one that is set, else the lower, else the one ahead. */
static void checkpoint_consider(const step_context *c, touches *found, cy_vec feet)
{
    const cy_vec best = found->checkpoint_at;
    const bool is_further =
        feet.y != best.y ? feet.y > best.y : int_sign(feet.x - best.x) == c->player->facing;
    if (!found->checkpoint || vec_equals(feet, c->state->checkpoint) ||
        (is_further && !vec_equals(best, c->state->checkpoint))) {
        found->checkpoint = true;
        found->checkpoint_at = feet;
    }
}

/* A column of checkpoint cells is one checkpoint that cannot be jumped over. */
static cy_vec checkpoint_foot(const cy_world *world, int32_t column, int32_t row)
{
    while (world_cell(world, column, row) == CY_CELL_CHECKPOINT) {
        row++;
    }
    return (cy_vec){column * CY_ONE + CY_ONE / 2, row * CY_ONE};
}

static void cell_look(step_context *c, touches *found, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(c->world, column, row);
    const box area = box_of_cell(column, row);
    const cy_vec middle = box_middle(area);
    if ((cell_type_of(cell)->traits & TRAIT_HAZARD) != 0) {
        found->hazard |= hazard_hurts(c, column, row, cell);
    } else if (cell == CY_CELL_COIN) {
        coin_look(c, column, row);
    } else if (cell == CY_CELL_GOAL && item_is_touched(c, area)) {
        found->goal = true;
        found->goal_at = middle;
    } else if (cell == CY_CELL_CHECKPOINT && item_is_touched(c, area)) {
        checkpoint_consider(c, found, checkpoint_foot(c->world, column, row));
    } else if (cell == CY_CELL_SPRING &&
               item_is_touched(c, (box){area.left, middle.y, area.right, area.bottom})) {
        found->spring = true;
        found->spring_at = middle;
    }
}

/*
 * A body that the spring has just launched is still in it, and far faster than this. One with no
 * room to rise out of it would be launched on every tick.
 */
static bool spring_launch(step_context *c, cy_vec at)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_SPRING_SPEED];
    const cy_fixed depth = p->position.y - at.y;
    if (p->velocity.y <= -speed / 2 || body_sweep(c, SIDE_UP, depth).distance < depth) {
        return false;
    }
    dash_end_for_jump(c);
    player_launch(p, (cy_vec){p->velocity.x, -speed});
    player_refill(p);
    p->stamina_used = 0;
    step_report_at(c, CY_EVENT_SPRING, at, 0);
    return true;
}

static bool touches_act(step_context *c, const touches *found)
{
    cy_state *state = c->state;
    if (found->checkpoint && !vec_equals(found->checkpoint_at, state->checkpoint)) {
        state->checkpoint = found->checkpoint_at;
        const cy_vec middle = {state->checkpoint.x, state->checkpoint.y - CY_ONE / 2};
        step_report_at(c, CY_EVENT_CHECKPOINT, middle, 0);
    }
    if (found->goal) {
        state->phase = PHASE_FINISHED;
        step_report_at(c, CY_EVENT_GOAL, found->goal_at, 0);
        return false;
    }
    if (found->hazard) {
        life_die(c);
        return false;
    }
    return !found->spring || !spring_launch(c, found->spring_at);
}

static bool cells_look(step_context *c, box area)
{
    touches found = {0};
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t column = fixed_cell(area.left); column <= fixed_cell(area.right - 1);
             column++) {
            cell_look(c, &found, column, row);
        }
    }
    return touches_act(c, &found);
}

NOINLINE bool touch_update(step_context *c)
{
    const box reach = box_grown(player_box(c->player), touch_reach(c));
    obstacles_cover(&c->obstacles, reach);
    bool continues = true;
    if (c->entities.count > 0) {
        const box body = player_box(c->player);
        triggers_look(c, body);
        continues = !bumpers_look(c);
        c->last_touch = body;
    }
    if ((c->obstacles.traits & (TRAIT_HAZARD | TRAIT_ITEM)) != 0) {
        continues &= cells_look(c, c->probe_log != NULL ? box_grown(reach, TOUCH_REACH) : reach);
    }
    return continues;
}
