/* Advances a level_search, and decides when it starts again and when it gives up. */
#include "analysis/playtest/search/targets.h"

enum {
    CELLS_PER_TICK = 4,   /* that a distance field covers in about the time of a step */
    BROAD_WORK = 1000000, /* steps of a round, after which it looks closely only at near misses */
    RETRY_WORK = 1800000, /* steps of later rounds, after which no further one begins */
    LEAST_WORK = 4000000, /* unless all the rounds together took fewer than this */
    TRIAL_WORK = 400000,  /* steps, after which a later round ends unless it has gained something */
    /* Steps that gain nothing, after which it gives up; more in a level of over so many cells. */
    QUIET_WORK_FOR_END = 16000000,
    QUIET_WORK_FOR_ITEMS = 6000000,
    QUIET_CELLS = 16000
};

/* The hold of each round, in sixths of the task's. */
static const int32_t round_holds[] = {6, 12, 9, 18, 7, 8, 10, 15, 11, 24, 13, 14};

/* The distances and the focus are remade only after more work than remaking them takes. */
static bool is_update_due(const level_search *s, uint64_t since, size_t stages, size_t states)
{
    return (s->work - since) * CELLS_PER_TICK >= stages * world_cell_count(s->world) + states;
}

static size_t count_stale_stages(const level_search *s)
{
    size_t count = 0;
    for (size_t i = 0; i < s->stages.count; i++) {
        count += s->stages.items[i].distances_are_stale;
    }
    return count;
}

/* While new ground turns up, nothing is in focus, so that it is all covered roughly first. */
static void update_heuristics(level_search *s)
{
    const size_t stale = count_stale_stages(s);
    if (stale > 0 &&
        is_update_due(s, s->distances_updated_at, stale, search_open_count(&s->search))) {
        s->distances_updated_at = s->work;
        targets_update_distances(s);
        search_update_ranks(&s->search);
    }
    if (s->focus == FOCUS_EVERYWHERE
            ? s->work - s->round_began_at >= BROAD_WORK
            : s->gained_at > s->focused_at &&
                  is_update_due(s, s->focused_at, s->stages.count, s->search.node_count)) {
        s->focus = FOCUS_NOWHERE;
    }
    s->search.short_of_memory |= s->stages.is_incomplete;
}

/* Updates the focus. False if that brings no deferred state back. */
static bool refocus(level_search *s)
{
    if (s->focus == FOCUS_EVERYWHERE) {
        return false;
    }
    s->focused_at = s->work;
    stages_share_coverage(&s->stages);
    for (size_t i = 0; i < s->stages.count; i++) {
        stage *st = &s->stages.items[i];
        /* This counts as work, so that the task can be stopped between two updates. */
        s->search.problem.task->ticks += world_cell_count(s->world) / CELLS_PER_TICK;
        coverage_update_focus(&st->coverage, &s->search, st->unlocked, ++s->focus_tag, s->marks);
    }
    s->focus = FOCUS_NEAR_MISSES;
    search_update_focus(&s->search);
    return search_open_count(&s->search) > 0;
}

static bool advance_round(level_search *s)
{
    if ((s->round > 0 || s->arrivals_seen > 0) && s->gained_at <= s->round_began_at &&
        s->work - s->round_began_at >= TRIAL_WORK) {
        return false;
    }
    playtest_task *task = s->search.problem.task;
    const int32_t hold = task->hold_ticks;
    task->hold_ticks = (hold * round_holds[s->round] + 5) / 6;
    const bool advanced = expand_next(&s->search);
    task->hold_ticks = hold;
    return advanced || refocus(s);
}

static void clear_round(level_search *s)
{
    s->round_began_at = s->work;
    s->focus = FOCUS_EVERYWHERE;
    /* Keys cannot tilt, so that is left until two rounds have missed something. */
    s->search.tilts = s->search.problem.task->tuning->rule[TUNE_WALK_FOLLOWS_TILT] != 0 &&
                      s->round > 0 && s->round % 2 == 0;
    stages_clear(&s->stages);
    search_forget(&s->search);
}

/*
 * Of the states in a bucket only the first is kept, and it may be one that just fails. Holding each
 * input for longer reaches states that the earlier rounds missed, by routes that are still valid.
 */
static bool begin_retry(level_search *s)
{
    s->retry_work += s->round > 0 ? s->work - s->round_began_at : 0;
    const bool has_done_enough = s->retry_work >= RETRY_WORK && s->work >= LEAST_WORK;
    if (has_done_enough || s->round + 1 == sizeof round_holds / sizeof round_holds[0] ||
        s->search.short_of_memory || s->arrivals_seen > 0) {
        return false;
    }
    s->round++;
    clear_round(s);
    search_resume(&s->search, 0);
    return true;
}

/* A death keeps keys and switches, and a checkpoint's foot may lie where the body has not been. */
static bool leads_somewhere_new(level_search *s, arrival death)
{
    playtest_task *task = s->search.problem.task;
    search_restore(&s->search, death.node);
    cy_state *state = &s->search.state;
    task_step_until_alive(task, state, 0);
    const place_key place = place_of(task, state);
    if (place.kind == PLACE_FLOOR) {
        return !arrivals_contain(&s->arrivals, place);
    }
    return !place_equals(death.place, place_of_respawn(&s->search.root, PLACE_RESPAWN)) ||
           cy_state_tick(&s->search.root) > 0;
}

static bool begin_round_from_respawns(level_search *s)
{
    bool has_begun = false;
    for (; s->arrivals_seen < s->arrivals.count; s->arrivals_seen++) {
        const arrival found = s->arrivals.items[s->arrivals_seen];
        if (found.place.kind == PLACE_RESPAWN && leads_somewhere_new(s, found)) {
            if (!has_begun) {
                s->round = 0;
                s->gained_at = s->work;
                clear_round(s);
            }
            has_begun = true;
            search_resume(&s->search, found.node);
        }
    }
    return has_begun;
}

/* Near misses among platforms and enemies can be tried at ever more phases. */
static bool has_gone_quiet(const level_search *s)
{
    const uint64_t least = s->seeks_end ? QUIET_WORK_FOR_END : QUIET_WORK_FOR_ITEMS;
    return s->work - s->gained_at >
           least * SDL_max(world_cell_count(s->world), QUIET_CELLS) / QUIET_CELLS;
}

bool level_search_advance(level_search *s)
{
    if (s->is_exhausted || !task_keep_going(s->search.problem.task)) {
        return false;
    }
    update_heuristics(s);
    const bool goes_on = !has_gone_quiet(s) && (advance_round(s) || begin_retry(s));
    s->is_exhausted = !goes_on && !begin_round_from_respawns(s);
    return !s->is_exhausted;
}

bool level_search_to_end(level_search *s, uint64_t work)
{
    while (s->seeks_end && s->work < work && level_search_advance(s)) {
    }
    return s->search.arrival != 0;
}

bool level_search_for_route(playtest_task *task, const level_request *request, uint64_t work,
                            route *rt)
{
    level_search s;
    const bool is_found = level_search_start(&s, task, request) && level_search_to_end(&s, work) &&
                          task_check_memory(task, search_route(&s.search, 0, s.search.arrival, rt));
    level_search_free(&s);
    return is_found;
}
