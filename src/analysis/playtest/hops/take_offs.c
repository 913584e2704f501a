#include "analysis/playtest/hops/take_offs.h"

#include "analysis/playtest/moves.h"

enum {
    RUN_UP_LENGTH = 9 * CY_ONE,
    BRINK_TICKS = WINDOW_MAX_TICKS / 2,
    LONGEST_RUN = 10 * CY_TICK_RATE,
    TAKE_OFFS_A_RISE = 4
};

/* How far back from the nearest point a standing jump is tried, in quarters of a tile. */
static const int32_t standing_distances[] = {0, 2, 5, 9, 14, 20};

int32_t jump_rise_ticks(const cy_tuning *tuning)
{
    const int32_t *rule = tuning->rule;
    const int32_t ticks =
        fixed_scale(CY_TICK_RATE, rule[TUNE_JUMP_SPEED] + rule[TUNE_JUMP_RUN_BONUS],
                    tuning->value[TUNE_GRAVITY_BASE]);
    return int_clamp(ticks + rule[TUNE_JUMP_SUSTAIN_TIME], CY_TICK_RATE / 10, 2 * CY_TICK_RATE);
}

int32_t hop_lead_ticks(const playtest_task *task, int32_t floor, bool runs)
{
    if (floor_of(task, floor)->kind == FLOOR_CRUMBLING) {
        return 1;
    }
    return runs ? WINDOW_MAX_TICKS / 2 : WINDOW_MAX_TICKS;
}

/* Long enough to be at the top speed for the whole of the widest window. */
static cy_fixed run_up_length(const cy_tuning *tuning)
{
    if (!pace_rewards_run_up(tuning)) {
        return RUN_UP_LENGTH;
    }
    const cy_fixed top = rule_top_speed(tuning->rule);
    return int_max(RUN_UP_LENGTH, pace_run_up_length(tuning, top) +
                                      fixed_scale(top, WINDOW_MAX_TICKS, CY_TICK_RATE));
}

cy_fixed run_up_offset(const playtest_task *task, box extent, cy_fixed x, int32_t direction)
{
    const cy_fixed width = extent.right - extent.left;
    const cy_fixed inset = int_min(task->tuning->rule[TUNE_BODY_WIDTH] / 2, width / 2);
    return int_clamp(x - direction * run_up_length(task->tuning) - extent.left, inset,
                     width - inset);
}

/* How near to one of a floor's ends the feet can safely be stopped. */
static cy_fixed stopping_margin(const playtest_task *task, int32_t floor, int32_t direction)
{
    const floor_run *run = floor_of(task, floor);
    const int32_t column = direction < 0 ? run->cells.left : run->cells.right;
    const bool has_wall =
        run->entity == NO_ENTITY && cell_is_wall(world_cell(task->world, column + direction,
                                                            floor_row_at(task, floor, column) - 1));
    return task->tuning->rule[TUNE_BODY_WIDTH] / 2 +
           (has_wall ? 0 : fixed_scale(pace_slow_speed(task->tuning), BRINK_TICKS, CY_TICK_RATE));
}

cy_fixed standing_offset(const playtest_task *task, int32_t floor, cy_fixed offset)
{
    const box extent = floor_extent(task, floor, 0);
    const cy_fixed width = extent.right - extent.left;
    return int_clamp(offset, int_min(stopping_margin(task, floor, -1), width / 2),
                     int_max(width - stopping_margin(task, floor, 1), width / 2));
}

static bool add_take_off(take_off_list *list, const hop_task *t, const hop *before, int32_t tick)
{
    take_off *added = &list->items[list->count];
    added->before = *before;
    script_player_start(&added->player, &before->start);
    const bool is_ready =
        script_play_until(t, &added->player, &before->script, tick - 1) == PLAY_GOES_ON;
    list->count += is_ready;
    return is_ready;
}

void take_offs_list_standing(const hop_task *t, int32_t floor, const cy_state *start,
                             cy_fixed nearest, take_off_list *list)
{
    const playtest_task *task = t->task;
    const box extent = floor_extent(task, floor, cy_state_tick(start));
    const cy_fixed first = standing_offset(task, floor, nearest - extent.left);
    for (size_t i = 0; i < sizeof standing_distances / sizeof standing_distances[0]; i++) {
        const cy_fixed offset = first - list->direction * standing_distances[i] * (CY_ONE / 4);
        hop before = {.start = *start};
        if (offset == standing_offset(task, floor, offset) &&
            floor_put_body(task, floor, offset, &before.start)) {
            add_take_off(list, t, &before, hop_lead_ticks(task, floor, false));
        }
    }
}

void take_offs_list_running(const hop_task *t, int32_t floor, const cy_state *start,
                            cy_fixed nearest, take_off_list *list)
{
    const box extent = floor_extent(t->task, floor, cy_state_tick(start));
    const cy_fixed from = run_up_offset(
        t->task, extent, int_clamp(nearest, extent.left, extent.right), list->direction);
    hop before = {.start = *start};
    if (!floor_put_body(t->task, floor, from, &before.start)) {
        return;
    }
    const int32_t lead = hop_lead_ticks(t->task, floor, true);
    const controls run = controls_towards(list->direction) | list->pace;
    script_add(&before.script, (action){lead, ACTION_STEER, run, 0});
    script_player p;
    script_player_start(&p, &before.start);
    int32_t last = lead;
    while (p.tick < LONGEST_RUN &&
           script_play_until(t, &p, &before.script, p.tick + 1) == PLAY_GOES_ON) {
        const player *body = state_player(&p.state);
        if (!(list->jumps ? player_has_footing(body, t->task->tuning) : player_is_standing(body))) {
            last = list->jumps ? last : p.tick;
            break;
        }
        if (p.tick > lead + 1 &&
            (p.still_ticks > 0 ||
             (list->jumps && (state_feet(&p.state).x - nearest) * list->direction > 0))) {
            break;
        }
        last = int_max(p.tick, lead);
    }
    const int32_t stride = int_max(jump_rise_ticks(t->task->tuning) / TAKE_OFFS_A_RISE, 1);
    for (int32_t tick = last; tick >= lead && list->count < (list->jumps ? MAX_TAKE_OFFS : 1);
         tick -= stride) {
        add_take_off(list, t, &before, tick);
    }
}
