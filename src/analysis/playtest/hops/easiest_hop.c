#include "analysis/playtest/hops/easiest_hop.h"

#include "analysis/playtest/hops/common_hops.h"
#include "analysis/playtest/hops/retime.h"
#include "analysis/playtest/hops/take_offs.h"
#include "core/events.h"

enum {
    QUICK_WORK = 100000, /* steps, after which no further hop is measured unless there is none */
    FULL_WORK = 400000,
    PHASES = 48, /* of a mover's cycle, at which hops are tried */
    LEAST_PHASE_TICKS = CY_TICK_RATE / 8,
    PHASES_PER_HARD_TRY = 4,

    /* An example depends on the whole search, so it must be clearly wider to replace a common hop.
     */
    EXAMPLE_MARGIN = 1
};

static const controls dash_directions[] = {
    CONTROL_UP,   CONTROL_UP | CONTROL_RIGHT,  CONTROL_RIGHT, CONTROL_DOWN | CONTROL_RIGHT,
    CONTROL_DOWN, CONTROL_DOWN | CONTROL_LEFT, CONTROL_LEFT,  CONTROL_UP | CONTROL_LEFT};

typedef struct hop_search {
    const hop_task *t;
    const hop_request *request;
    measured_hop *best;
    int32_t period; /* of the movers nearby, or 0 */
    uint64_t until; /* the task's ticks */
    int32_t margin;
    bool has_last_resort;
    hop last_resort; /* it stands at the brink */
} hop_search;

static bool wants_more(const hop_search *s)
{
    const int32_t narrowest = s->best->windows.narrowest;
    return narrowest < WINDOW_MAX_TICKS && (narrowest < 0 || s->t->task->ticks < s->until) &&
           task_keep_going(s->t->task);
}

/* A floor's ends, as a plan gives distances. */
static box plan_extent(const playtest_task *task, int32_t floor)
{
    const box extent = floor_extent(task, floor, 0);
    return floor_of(task, floor)->entity != NO_ENTITY ? box_moved(extent, -extent.left, 0) : extent;
}

/* A search's example may creep up to the very edge, which is no easier than to time a run. */
static bool stands_at_brink(const hop_search *s, const hop *h)
{
    const playtest_task *task = s->t->task;
    const int32_t floor = s->request->floor;
    hop_plan plan;
    hop_plan_of(s->t, h, &plan);
    const cy_fixed offset = plan.start_x - plan_extent(task, floor).left;
    const cy_fixed start = standing_offset(task, floor, offset) - offset;
    const bool runs_away =
        int_sign(start) == plan.direction && int_abs(plan.take_off_x - plan.start_x) > CY_ONE / 8;
    return int_abs(start) > CY_ONE / 8 && !runs_away && script_has_timed_action(&plan.flight);
}

static void measure(hop_search *s, hop *found)
{
    const int32_t narrowest = s->best->windows.narrowest;
    const measure_options options = {
        narrowest < 0 ? narrowest : int_min(narrowest + s->margin, WINDOW_MAX_TICKS - 1),
        s->request->effort >= EFFORT_FULL, s->period > 0};
    hop_windows windows;
    if (wants_more(s) && hop_measure(s->t, found, options, &windows)) {
        s->best->windows = windows;
        hop_plan_of(s->t, found, &s->best->plan);
    }
}

static bool offer(void *context, hop *found)
{
    hop_search *s = context;
    hop_simplify(s->t, found);
    if (s->request->floor == NO_FLOOR || !stands_at_brink(s, found)) {
        measure(s, found);
    } else if (!s->has_last_resort) {
        s->has_last_resort = true;
        s->last_resort = *found;
    }
    return wants_more(s);
}

/* Lets the body wait on its floor until the next phase. False after the last, or if it is lost. */
static bool wait_for_next_phase(const hop_search *s, cy_state *state)
{
    playtest_task *task = s->t->task;
    const int32_t ticks = int_max(s->period / PHASES, LEAST_PHASE_TICKS);
    for (int32_t tick = 0; s->period > 0 && tick < ticks; tick++) {
        task_step(task, state, 0, NULL);
    }
    return s->period > 0 && floor_of(task, s->request->floor)->kind == FLOOR_FIRM &&
           cy_state_tick(state) - cy_state_tick(s->request->start) < (uint32_t)s->period &&
           place_of(task, state).floor == s->request->floor;
}

static void try_common_hops(hop_search *s, int32_t least_air_presses, int32_t most_air_presses)
{
    cy_state state = *s->request->start;
    const common_hops asked = {
        s->t, s->request->floor, &state, least_air_presses, most_air_presses, offer, s};
    for (int32_t phase = 0; wants_more(s); phase++) {
        if (least_air_presses == 0 || phase % PHASES_PER_HARD_TRY == 0) {
            common_hops_try(&asked);
        }
        if (!wait_for_next_phase(s, &state)) {
            break;
        }
    }
}

/* Tries a plan after a standing start, or after a full run-up in its direction. */
static void try_run_up(hop_search *s, hop_plan plan, const cy_state *state, bool stands)
{
    const playtest_task *task = s->t->task;
    const int32_t floor = s->request->floor;
    const box extent = plan_extent(task, floor);
    const cy_fixed x = int_clamp(plan.take_off_x, extent.left, extent.right);
    const cy_fixed offset = stands ? standing_offset(task, floor, x - extent.left)
                                   : run_up_offset(task, extent, x, plan.direction);
    plan.direction = stands ? 0 : plan.direction;
    hop made = {.start = *state};
    if (wants_more(s) && (stands || plan.direction != 0) &&
        floor_put_body(task, floor, offset, &made.start)) {
        script_player start;
        script_player_start(&start, &made.start);
        if (hop_plan_apply(s->t, &plan, &start, hop_lead_ticks(task, floor, !stands),
                           s->period == 0, &made.script)) {
            offer(s, &made);
        }
    }
}

static void try_run_ups(hop_search *s, const hop *example)
{
    hop_plan plan;
    hop_plan_of(s->t, example, &plan);
    cy_state state = *s->request->start;
    do {
        try_run_up(s, plan, &state, true);
        try_run_up(s, plan, &state, false);
    } while (wants_more(s) && s->request->effort >= EFFORT_FULL && wait_for_next_phase(s, &state));
}

/* Replaces all from the first wall jump on with a climb from wall to wall. */
static bool turn_into_wall_jumps(const hop_task *t, hop *h)
{
    script_player p;
    script_player_start(&p, &h->start);
    int32_t contact = 0;
    for (cy_events events = {0}; events_find(&events, CY_EVENT_WALL_JUMP) == NULL;) {
        contact = player_timers_of(state_player(&p.state)).wall_age == 1 ? contact : p.tick;
        if (script_step(t, &p, &h->script, &events) != PLAY_GOES_ON) {
            return false;
        }
    }
    script_sort(&h->script);
    while (h->script.count > 0 && h->script.list[h->script.count - 1].tick > contact) {
        h->script.count--;
    }
    h->script.end = 0;
    const int32_t last_tick = h->script.count > 0 ? h->script.list[h->script.count - 1].tick : 0;
    if (!script_add(&h->script, (action){int_max(contact - WINDOW_MAX_TICKS / 4, last_tick + 1),
                                         ACTION_WALL_JUMPS, 0, 0})) {
        return false;
    }
    action *climb = &h->script.list[h->script.count - 1];
    for (; climb->ticks <= WINDOW_MAX_TICKS / 2; climb->ticks += WINDOW_MAX_TICKS / 6) {
        if (hop_arrives(t, h)) {
            return true;
        }
    }
    return false;
}

static void try_hop(hop_search *s, hop *h)
{
    if (s->request->floor != NO_FLOOR) {
        try_run_ups(s, h);
    }
    offer(s, h);
}

/* Tries each dash turned by an eighth either way. */
static void try_other_dashes(hop_search *s, const hop *example)
{
    const size_t count = SDL_arraysize(dash_directions);
    for (int32_t i = 0; i < example->script.count; i++) {
        for (size_t way = 0; example->script.list[i].kind == ACTION_DASH && way < count; way++) {
            const controls held = example->script.list[i].held;
            if (dash_directions[(way + 1) % count] != held &&
                dash_directions[(way + count - 1) % count] != held) {
                continue;
            }
            hop changed = *example;
            changed.script.list[i].held = dash_directions[way];
            script_player before;
            if (wants_more(s) && hop_play_to_action(s->t, &changed, i, &before) &&
                script_repair(s->t, &before, &changed.script, i)) {
                try_hop(s, &changed);
            }
        }
    }
}

static void try_example(hop_search *s, const hop *example)
{
    hop simple = *example;
    if (!wants_more(s) || !hop_arrives(s->t, &simple)) {
        return;
    }
    hop_simplify(s->t, &simple);
    hop_add_pauses(s->t, &simple);
    hop climb = simple;
    if (turn_into_wall_jumps(s->t, &climb)) {
        try_hop(s, &climb);
    }
    try_hop(s, &simple);
    if (s->request->effort >= EFFORT_FULL) {
        try_other_dashes(s, &simple);
    }
}

void easiest_hop_find(const hop_task *t, const hop_request *request, measured_hop *best)
{
    const bool is_full = request->effort >= EFFORT_FULL;
    const uint64_t work = is_full ? FULL_WORK : QUICK_WORK;
    const cy_state *example =
        request->example_count > 0 ? &request->examples[0]->start : request->start;
    hop_search s = {t, request, best, hop_mover_period(t, state_feet(example)),
                    .until = t->task->ticks + work / 2};
    for (int32_t i = 0; i < request->example_count; i++) {
        if (!script_has_timed_action(&request->examples[i]->script)) {
            try_example(&s, request->examples[i]);
        }
    }
    if (request->floor != NO_FLOOR && request->effort < EFFORT_SEARCH) {
        try_common_hops(&s, 0, 0);
        if (is_full) {
            try_common_hops(&s, 1, 1);
            try_common_hops(&s, 2, 2);
        }
    }
    s.until = t->task->ticks + work / 2;
    s.margin = EXAMPLE_MARGIN;
    for (int32_t i = 0; i < request->example_count; i++) {
        try_example(&s, request->examples[i]);
    }
    if (s.has_last_resort && best->windows.narrowest < 0) {
        measure(&s, &s.last_resort);
    }
}
