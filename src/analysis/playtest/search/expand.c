/*
 * Runs a search. From each kept state it holds each choice of controls in turn, learning what they
 * do only by calling the step, and offers the states on the way to the search.
 */
#include "analysis/playtest/search/search.h"
#include "core/events.h"

enum {
    /* In ticks. */
    LONGEST_FLIGHT = 3 * CY_TICK_RATE,
    LONGEST_LEG = 60 * CY_TICK_RATE,

    COYOTE_JUMP_EFFORT = 20
};

/* One choice of controls, being held from a kept state. */
typedef struct rollout {
    tree_node node; /* as it would be kept now */
    resolution res; /* at which the parent was new */
    uint64_t origin_key, take_off_key;
    bool is_rough;        /* the parent is out of focus */
    bool continues;       /* the parent held the same controls */
    bool falls_to_spring; /* the parent does, and the jump button decides the bounce */
    bool launches;        /* it may start a flight that is followed to its end */

    /* Of the search's present state. */
    cy_vec feet;
    cy_fixed speed_x;
    bool grounded, is_dashing;
} rollout;

static void read_body(rollout *r, const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    r->feet = body.position;
    r->speed_x = body.velocity.x;
    r->grounded = body.grounded;
    r->is_dashing = body.move == CY_MOVE_DASH;
}

static player_activity activity_now(const search *s)
{
    return player_activity_of(state_player(&s->state));
}

/* Whether it bounces in a way whose height depends on the jump button. */
static bool bounces_by_choice(const cy_tuning *tuning, const cy_events *events)
{
    return events_find(events, CY_EVENT_STOMP) != NULL ||
           (rule_has_held_spring(tuning->rule) && events_find(events, CY_EVENT_SPRING) != NULL);
}

/* False if the rollout has died, arrived or met a dead end. */
static bool take_step(search *s, rollout *r)
{
    cy_events events;
    task_step(s->problem.task, &s->state, r->node.held, &events);
    r->launches |= events.count > 0 && bounces_by_choice(s->problem.task->tuning, &events);
    read_body(r, &s->state);
    r->node.ticks++;
    const bool waits = r->node.held == 0 && r->grounded && r->speed_x == 0;
    r->node.effort += !waits || cy_state_tick(&s->state) % ROUTE_WAIT_TICKS_PER_EFFORT == 0;
    s->stepping = &r->node;
    const step_result result = s->problem.check_step(s->problem.context, &s->state, &events);
    s->stepping = NULL;
    if (result == STEP_ARRIVED) {
        search_arrive(s, r->node);
    }
    return result == STEP_CONTINUE && state_phase(&s->state) == PHASE_ALIVE;
}

/*
 * A jump is followed to its end even through known buckets, since one that only just reaches a
 * ledge shares its buckets with many that fall short.
 */
static bool is_in_flight(const search *s, const rollout *r)
{
    const player_activity doing = activity_now(s);
    return doing.mode == MODE_DASH ||
           (r->launches && r->node.ticks < LONGEST_FLIGHT && !r->grounded &&
            doing.mode == MODE_FREE && !doing.wall_sliding);
}

/*
 * States are offered once every hold_ticks, and also where a single tick can decide a jump: on
 * landing, during a run-up and in coyote time.
 */
static bool is_decisive_tick(const search *s, const rollout *r, bool was_grounded)
{
    if (!r->continues && r->node.ticks < s->problem.task->hold_ticks) {
        return false;
    }
    if (r->grounded) {
        return !was_grounded || (r->continues && r->res > RESOLUTION_COARSE && r->speed_x != 0);
    }
    return player_has_footing(state_player(&s->state), s->problem.task->tuning) &&
           activity_now(s).mode == MODE_FREE;
}

/* A dash through open air offers no choice until it ends, so its states are not worth keeping. */
static bool is_dashing_in_open_air(const search *s, const rollout *r)
{
    return r->is_dashing && !r->grounded && player_timers_of(state_player(&s->state)).wall_age != 1;
}

/* Whether holding still could lead to another bucket. */
static bool is_waiting(const search *s, const rollout *r, const bucket_keys *now)
{
    const bool movers_count = !r->is_rough || activity_now(s).platform != NO_ENTITY;
    return (r->node.held & ~CONTROL_GRAB) == 0 &&
           (now->state_key_changes || (movers_count && now->is_near_mover)) &&
           resolution_includes_time(r->res);
}

/* Holds the controls until they have led to another bucket, or plainly will not. */
static void roll_out(search *s, rollout r)
{
    search_restore(s, r.node.parent);
    while (r.node.ticks < LONGEST_LEG) {
        const cy_vec from = r.feet;
        for (int32_t left = s->problem.task->hold_ticks; left-- > 0;) {
            const bool was_grounded = r.grounded;
            if (!take_step(s, &r)) {
                return;
            }
            if (left > 0 && is_decisive_tick(s, &r, was_grounded)) {
                search_offer(s, r.node);
            }
        }
        if (is_dashing_in_open_air(s, &r)) {
            continue;
        }
        const bucket_keys now = search_offer(s, r.node);
        const bool moved = r.feet.x != from.x || r.feet.y != from.y;
        if (moved && is_in_flight(s, &r)) {
            continue;
        }
        const uint64_t key =
            r.is_rough ? bucket_rough_key(s->problem.task, &s->state) : now.keys[r.res];
        if (key != r.origin_key || !(moved || is_waiting(s, &r, &now))) {
            return;
        }
    }
}

/* Of the fine resolutions' many flights, only those that could go furthest are followed. */
static bool is_worth_flying(const rollout *r, player_mode mode)
{
    const controls held = r->node.held;
    const int32_t heading = int_sign(r->speed_x);
    const bool goes_with_speed = heading == 0 || heading == controls_direction(held);
    if ((held & CONTROL_DASH) != 0) {
        return r->res > RESOLUTION_COARSE && !r->grounded && (held & CONTROL_DOWN) == 0 &&
               goes_with_speed;
    }
    if (r->res == RESOLUTION_COARSE) {
        return true;
    }
    return r->grounded ? goes_with_speed : (held & CONTROL_JUMP) != 0 || mode != MODE_FREE;
}

static void roll_out_each(search *s, rollout r, const choices *options, const player *from)
{
    const tree_node parent = s->nodes[r.node.parent];
    const player_mode mode = player_activity_of(from).mode;
    const bool has_footing = player_has_footing(from, s->problem.task->tuning);
    const bool is_coyote_time = has_footing && !r.grounded && mode == MODE_FREE;
    for (int32_t i = 0; i < options->count; i++) {
        const controls held = options->list[i];
        const uint32_t pressed = held & ~(uint32_t)parent.held;
        r.node.held = held;
        r.node.effort = parent.effort + route_change_effort(parent.held, held) +
                        (is_coyote_time && (pressed & CONTROL_JUMP) != 0 ? COYOTE_JUMP_EFFORT : 0);
        r.continues = held == parent.held;
        r.launches = (has_footing || (pressed & (CONTROL_JUMP | CONTROL_DASH)) != 0) &&
                     is_worth_flying(&r, mode);
        if (r.launches && has_footing) {
            r.launches = search_claim_move(s, key_with(r.take_off_key, held), r.res);
        }
        r.launches |= r.falls_to_spring && ((held ^ parent.held) & CONTROL_JUMP) != 0;
        roll_out(s, r);
    }
}

/* What all the rollouts from a node share. The present state must be the node's. */
static rollout rollout_from(const search *s, uint32_t node, resolution res, bool is_rough)
{
    const playtest_task *task = s->problem.task;
    rollout r = {
        .node = {.parent = node, .tag = s->nodes[node].tag}, .res = res, .is_rough = is_rough};
    read_body(&r, &s->state);
    r.falls_to_spring =
        !r.grounded && spring_offers_two_bounces(task->world, task->tuning, &s->state);
    r.origin_key = is_rough ? bucket_rough_key(task, &s->state)
                            : bucket_keys_of(task, &s->state, res).keys[res];
    if (player_has_footing(state_player(&s->state), task->tuning)) {
        r.take_off_key = bucket_take_off_key(task, &s->state, res);
    }
    return r;
}

/* The slower speed may be kept anywhere, but is taken up only at the finer resolutions. */
static choices choices_at_each_pace(const search *s, const rollout *r)
{
    const playtest_task *task = s->problem.task;
    const bool with_rare = r->res == RESOLUTION_FINE;
    choices found = choices_to_move(task->world, task->tuning, &s->state, with_rare);
    const controls before = s->nodes[r->node.parent].held;
    if (pace_has_two_speeds(task->tuning) && ((before & CONTROL_SLOW) != 0 || with_rare ||
                                              (r->res == RESOLUTION_MEDIUM && r->grounded))) {
        choices_add_pace(&found, CONTROL_SLOW);
    }
    if (s->tilts) {
        choices_add_pace(&found, CONTROL_HALF_TILT);
    }
    return found;
}

/* Out of focus, a state is deferred, and tried now only if it is the first in its rough bucket. */
static void expand(search *s, uint32_t node, resolution res)
{
    const playtest_task *task = s->problem.task;
    search_restore(s, node);
    if (s->problem.is_superseded != NULL &&
        s->problem.is_superseded(s->problem.context, &s->state)) {
        return;
    }
    const bool is_rough = !search_is_in_focus(s);
    if (is_rough) {
        search_defer(s, node, res);
        if (res > RESOLUTION_COARSE ||
            !search_claim_move(s, bucket_rough_key(task, &s->state), res)) {
            return;
        }
    } else if (res > RESOLUTION_COARSE && res > search_finest_here(s)) {
        return;
    }
    const player from = *state_player(&s->state);
    const rollout start = rollout_from(s, node, res, is_rough);
    const choices moves = choices_at_each_pace(s, &start);
    choices dashes = choices_to_dash(task->tuning, &s->state);
    if (dashes.count > 0 && !search_claim_move(s, bucket_dash_key(task, &s->state, res), res)) {
        dashes.count = 0;
    }
    roll_out_each(s, start, &moves, &from);
    roll_out_each(s, start, &dashes, &from);
}

bool expand_next(search *s)
{
    uint32_t node = 0;
    resolution res = RESOLUTION_COARSE;
    if (!search_pop(s, &node, &res)) {
        return false;
    }
    expand(s, node, res);
    return true;
}
