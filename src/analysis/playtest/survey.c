#include "analysis/playtest/survey.h"

#include "base/array.h"

enum {
    CROWD_PER_CELL = 4,   /* so many states in one cell rank the next as one cell further away */
    CELLS_PER_TICK = 4,   /* that a guide covers in about the time of a step */
    LAST_STRETCH = 5,     /* cells from what is sought, within which every grain applies */
    BROAD_WORK = 1000000, /* steps of a round, after which it looks closely only at near misses */
    RETRY_WORK = 1800000, /* steps of later rounds, after which no further one begins */
    LEAST_WORK = 4000000, /* unless all the rounds together took fewer than this */
    TRIAL_WORK = 400000,  /* steps, after which a later round ends unless it has gained something */
    CLOSENESS_UNIT = CY_ONE / 64,
    NO_CHECKPOINT = -1
};

/* The hold of each round, in sixths of the task's. */
static const int32_t round_holds[] = {6, 12, 9, 18, 7, 8, 10, 15, 11, 24, 13, 14};

static uint8_t *marks_at(const survey *s, int32_t column, int32_t row)
{
    return &s->marks[(ptrdiff_t)row * s->field.world->width + column];
}

static void mark(survey *s, int32_t column, int32_t row, reach_mark what)
{
    const cy_world *world = s->field.world;
    if (column >= 0 && column < world->width && row >= 0 && row < world->height &&
        (*marks_at(s, column, row) & what) == 0) {
        *marks_at(s, column, row) |= (uint8_t)what;
        s->marked_at = s->work;
        if (what != REACH_PASSED && world_cell(world, column, row) != CY_CELL_EMPTY) {
            s->gained_at = s->work;
        }
    }
}

bool survey_has_touched(const survey *s, const survey_item *item)
{
    return (*marks_at(s, item->at.column, item->at.row) & REACH_TOUCHED) != 0;
}

static void touch(survey *s, int32_t column, int32_t row)
{
    if ((*marks_at(s, column, row) & REACH_TOUCHED) == 0) {
        mark(s, column, row, REACH_TOUCHED);
        s->guide_is_stale |= !s->seeks_goal;
        s->items_sought -= (*marks_at(s, column, row) & REACH_WALLED_OFF) == 0;
    }
}

/* The stepped state gathers the coins of all the runs, and forgets each checkpoint at once. */
static void note_items(survey *s, cy_state *state)
{
    const cy_world *world = s->field.world;
    if (state->coins != s->coins_marked) {
        s->coins_marked = state->coins;
        for (int32_t coin = 0; coin < world->coin_count; coin++) {
            if (state_has_coin(state, coin)) {
                touch(s, world->coin_cells[coin] % world->width,
                      world->coin_cells[coin] / world->width);
            }
        }
    }
    if (state->checkpoint.x != NO_CHECKPOINT) {
        const int32_t column = fixed_cell(state->checkpoint.x);
        int32_t row = fixed_cell(state->checkpoint.y - 1);
        while (world_cell(world, column, row + 1) == CY_CELL_CHECKPOINT) {
            row++;
        }
        touch(s, column, row);
        state->checkpoint.x = NO_CHECKPOINT;
    }
}

static void note_place(survey *s, const player *p)
{
    const int32_t column = fixed_cell(p->position.x);
    mark(s, column, fixed_cell(p->position.y - 1), REACH_PASSED);
    mark(s, column, fixed_cell(p->position.y - p->height / 2), REACH_PASSED);
    if (p->grounded && p->platform == NO_ENTITY && p->velocity.y >= 0) {
        const box body = player_box(p);
        mark(s, fixed_cell(body.left), fixed_cell(body.bottom), REACH_STOOD);
        mark(s, fixed_cell(body.right - 1), fixed_cell(body.bottom), REACH_STOOD);
    }
    if (s->search.arrival == 0) {
        /* By way of free cells, and then as the crow flies, which also serves for a walled goal. */
        const int64_t across = ((int64_t)p->position.x - s->goal.x) / CLOSENESS_UNIT;
        const int64_t upright = ((int64_t)p->position.y - s->goal.y) / CLOSENESS_UNIT;
        const uint64_t cells = s->seeks_goal ? guide_at_feet(&s->field, p->position) : 0;
        const uint64_t distance = cells << 48 | (uint64_t)(across * across + upright * upright);
        if (distance < s->closest_distance) {
            s->closest_distance = distance;
            s->closest = p->position;
        }
    }
}

static verdict watch(void *context, cy_state *state)
{
    survey *s = context;
    s->work++;
    note_items(s, state);
    if (state->phase == PHASE_DEAD) {
        return VERDICT_DEAD_END;
    }
    note_place(s, &state->player);
    frontier_note(&s->edge, &state->player);
    if (state->phase != PHASE_FINISHED) {
        return VERDICT_GO_ON;
    }
    s->guide_is_stale |= s->seeks_goal;
    s->seeks_goal = false;
    return VERDICT_ARRIVED;
}

static uint32_t rank(const void *context, tree_node *node)
{
    const survey *s = context;
    return guide_at_feet(&s->field, node->feet) * (uint32_t)CROWD_PER_CELL + node->crowd;
}

static grain finest_at(const void *context, const cy_state *state)
{
    const survey *s = context;
    if (guide_at_feet(&s->field, state->player.position) <= LAST_STRETCH) {
        return GRAIN_FINEST;
    }
    return frontier_grain(&s->edge, s->search.quest.task->tuning, &state->player);
}

static bool is_in_focus(const void *context, cy_vec feet)
{
    const survey *s = context;
    return focus_covers(&s->lens, feet);
}

/* The guide must show the distance from the start. */
static bool list_items(survey *s)
{
    const cy_world *world = s->field.world;
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            const cy_cell cell = world_cell(world, column, row);
            const bool is_walled_off = guide_at(&s->field, column, row) == GUIDE_FAR;
            if (cell == CY_CELL_GOAL) {
                s->seeks_goal |= !is_walled_off;
                s->goal = (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
            }
            if (cell != CY_CELL_COIN &&
                (cell != CY_CELL_CHECKPOINT || world_cell(world, column, row + 1) == cell)) {
                continue;
            }
            survey_item *items =
                array_with_room(s->items, &s->item_capacity, s->item_count + 1, sizeof *items);
            if (items == NULL) {
                return false;
            }
            s->items = items;
            items[s->item_count++] = (survey_item){{column, row}, cell == CY_CELL_COIN};
            *marks_at(s, column, row) = is_walled_off ? REACH_WALLED_OFF : 0;
            s->items_sought += !is_walled_off;
        }
    }
    return true;
}

static void aim_guide(survey *s)
{
    const cy_world *world = s->field.world;
    guide_clear(&s->field);
    for (int32_t i = 0; s->seeks_goal && i < world->width * world->height; i++) {
        if (world->cells[i] == CY_CELL_GOAL) {
            guide_add(&s->field, i % world->width, i / world->width);
        }
    }
    for (size_t i = 0; !s->seeks_goal && i < s->item_count; i++) {
        if (!survey_has_touched(s, &s->items[i])) {
            guide_add(&s->field, s->items[i].at.column, s->items[i].at.row);
        }
    }
    guide_spread(&s->field);
    s->guide_is_stale = false;
}

bool survey_start(survey *s, solver_task *task, size_t memory)
{
    const cy_world *world = task->world;
    cy_state start;
    state_start(&start, world, task->tuning);
    start.checkpoint.x = NO_CHECKPOINT;
    const cy_vec feet = start.player.position;
    *s = (survey){.closest = feet, .closest_distance = UINT64_MAX};
    s->marks = calloc((size_t)world->width, (size_t)world->height);
    if (!guide_create(&s->field, world) || !frontier_create(&s->edge, world) ||
        !focus_create(&s->lens, world) || s->marks == NULL) {
        return false;
    }
    guide_clear(&s->field);
    guide_add(&s->field, fixed_cell(feet.x), fixed_cell(feet.y - 1));
    guide_spread(&s->field);
    if (!list_items(s)) {
        return false;
    }
    aim_guide(s);
    const search_quest quest = {task, memory, false, s, watch, rank, finest_at, is_in_focus};
    search_start(&s->search, &quest, &start, 0);
    return true;
}

void survey_free(survey *s)
{
    search_free(&s->search);
    guide_free(&s->field);
    frontier_free(&s->edge);
    focus_free(&s->lens);
    free(s->marks);
    free(s->items);
    *s = (survey){0};
}

static uint64_t cell_count(const survey *s)
{
    return (uint64_t)s->field.world->width * (uint64_t)s->field.world->height;
}

/* The guide and the focus are made again only after work that took longer. */
static bool has_earned(const survey *s, uint64_t since, size_t states)
{
    return (s->work - since) * CELLS_PER_TICK >= cell_count(s) + states;
}

/* While new ground turns up, a rough sweep of it comes before any closer look. */
static void take_bearings(survey *s)
{
    if (s->guide_is_stale && has_earned(s, s->guided_at, search_waiting(&s->search))) {
        s->guided_at = s->work;
        aim_guide(s);
        search_rank_again(&s->search);
    }
    if (s->lens.extent == FOCUS_EVERYWHERE
            ? s->work - s->round_began_at >= BROAD_WORK
            : s->gained_at > s->focused_at && has_earned(s, s->focused_at, s->search.kept.count)) {
        s->lens.extent = FOCUS_NOWHERE;
    }
}

/* False if that brings no shelved state back. */
static bool refocus(survey *s)
{
    if (s->lens.extent == FOCUS_EVERYWHERE) {
        return false;
    }
    s->focused_at = s->work;
    s->search.quest.task->ticks += cell_count(s) / CELLS_PER_TICK; /* so that it can be stopped */
    focus_aim(&s->lens, &s->edge, s->marks, &s->search.kept);
    search_focus_again(&s->search);
    return search_waiting(&s->search) > 0;
}

static bool advance_round(survey *s)
{
    if (s->round > 0 && s->gained_at <= s->round_began_at &&
        s->work - s->round_began_at >= TRIAL_WORK) {
        return false;
    }
    solver_task *task = s->search.quest.task;
    const int32_t hold = task->hold_ticks;
    task->hold_ticks = (hold * round_holds[s->round] + 5) / 6;
    const bool advanced = search_advance(&s->search, GRAIN_FINEST);
    task->hold_ticks = hold;
    return advanced || refocus(s);
}

/*
 * Of the states in one situation only the first is kept, and it may be one that just fails. Slower
 * hands get there in other states, and their routes are open to faster ones too.
 */
static bool begin_round(survey *s)
{
    s->retry_work += s->round > 0 ? s->work - s->round_began_at : 0;
    const bool has_done_enough = s->retry_work >= RETRY_WORK && s->work >= LEAST_WORK;
    if (has_done_enough || s->round + 1 == sizeof round_holds / sizeof round_holds[0] ||
        s->search.short_of_memory) {
        return false;
    }
    s->round++;
    s->round_began_at = s->work;
    s->lens.extent = FOCUS_EVERYWHERE;
    frontier_clear(&s->edge);
    search_restart(&s->search);
    return true;
}

bool survey_advance(survey *s)
{
    take_bearings(s);
    return advance_round(s) || begin_round(s);
}
