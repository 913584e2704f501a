#include "analysis/playtest/hops/script_player.h"

#include "analysis/playtest/hops/steering.h"
#include "core/events.h"

enum {
    /* In ticks. */
    END_SLACK = CY_TICK_RATE / 4,     /* past a script's end, in which anything may still happen */
    LONGEST_STILL = CY_TICK_RATE / 4, /* longer than a body hangs from a ledge */
    LONGEST_OVERRUN = 5 * CY_TICK_RATE, /* past its last action and its end */
    LONGEST_CLIMB = 30 * CY_TICK_RATE,

    HOPELESS_DEPTH = 3 * CY_ONE /* below the end */
};

void script_player_restart(script_player *p)
{
    p->tick = p->dash_end = p->wall_ticks = p->still_ticks = 0;
    p->steering = p->aimed = p->dash = 0;
    p->holds_jump = (state_buttons(&p->state) & CY_BUTTON_JUMP) != 0;
    p->jumps_off_walls = p->awaits_wall_jump = false;
    p->wall_jump_heights[0] = p->wall_jump_heights[1] = INT32_MAX;
    p->has_flown = false;
}

void script_player_start(script_player *p, const cy_state *state)
{
    p->state = *state;
    p->held = controls_of_state(state);
    p->held_ticks = INT16_MAX;
    script_player_restart(p);
}

/* What is still to come of a script. */
typedef struct upcoming {
    int32_t last_tick;
    int32_t next_jump, next_press; /* in how many ticks */
    bool is_acting;                /* on this tick */
} upcoming;

static void begin_action(script_player *p, action a, int32_t hold_ticks)
{
    switch ((action_kind)a.kind) {
    case ACTION_STEER:
        p->steering = a.held;
        break;
    case ACTION_JUMP:
    case ACTION_RELEASE:
        p->holds_jump = a.kind == ACTION_JUMP;
        break;
    case ACTION_DASH:
        p->dash = a.held;
        p->dash_end = p->tick + int_max(a.ticks, hold_ticks);
        break;
    case ACTION_WALL_JUMPS:
        p->jumps_off_walls = true;
        p->wall_delay = a.ticks;
        break;
    }
    p->has_flown = false;
    p->still_ticks = 0;
}

static upcoming begin_actions(script_player *p, const script *s, int32_t hold_ticks)
{
    upcoming next = {0, INT32_MAX, INT32_MAX, false};
    for (int32_t i = 0; i < s->count; i++) {
        const action a = s->list[i];
        const int32_t wait = a.tick - p->tick;
        next.last_tick = int_max(next.last_tick, a.tick);
        if (wait == 0) {
            begin_action(p, a, hold_ticks);
            next.is_acting = true;
        } else if (wait > 0 && (a.kind == ACTION_JUMP || a.kind == ACTION_DASH)) {
            next.next_press = int_min(next.next_press, wait);
            next.next_jump = a.kind == ACTION_JUMP ? int_min(next.next_jump, wait) : next.next_jump;
        }
    }
    return next;
}

static controls wanted_controls(const hop_task *t, script_player *p, upcoming next)
{
    const int32_t hold = t->task->hold_ticks;
    if (p->jumps_off_walls) {
        steering_jump_off_walls(t, p);
    }
    controls wanted = p->steering;
    if ((wanted & CONTROL_AIM) != 0) {
        if (next.is_acting || hold > AIM_PERIOD || p->tick % AIM_PERIOD == 0 ||
            p->jumps_off_walls) {
            p->aimed = steering_aim(t, p);
        }
        const uint32_t dropped = CONTROL_AIM | (p->aimed == 0 ? CONTROL_PACE : 0U);
        wanted = (controls)((wanted & ~dropped) | p->aimed);
    }
    if (p->tick < p->dash_end) {
        wanted = p->dash | CONTROL_DASH;
    }
    if (p->holds_jump && next.next_jump > hold) {
        wanted |= CONTROL_JUMP;
    }
    /* A change of steering is put off rather than let it delay a press. */
    const bool changes_buttons = ((wanted ^ p->held) & (CONTROL_JUMP | CONTROL_DASH)) != 0;
    const bool must_let_go = (p->held & CONTROL_JUMP) != 0 && next.next_jump < 2 * hold;
    const bool is_in_the_way = !changes_buttons && (next.next_press < hold || must_let_go);
    return p->held_ticks < hold || is_in_the_way ? p->held : wanted;
}

/* After a script's end: whether the body has stopped, landed elsewhere or fallen too far. */
static bool is_hopeless(const hop_task *t, const script_player *p, place_key place)
{
    const playtest_task *task = t->task;
    if (p->still_ticks > LONGEST_STILL) {
        return true;
    }
    if (p->has_flown && place_is_ground(task, place)) {
        return t->end.place.kind != PLACE_FLOOR ||
               floor_of(task, place.floor)->group != floor_of(task, t->end.place.floor)->group;
    }
    return !p->jumps_off_walls && p->has_flown && t->end.place.kind != PLACE_RESPAWN &&
           cy_state_body(&p->state).velocity.y > 0 &&
           state_feet(&p->state).y >
               hop_end_extent(t, cy_state_tick(&p->state)).bottom + HOPELESS_DEPTH;
}

static play_result judge(const hop_task *t, const script_player *p, const script *s,
                         int32_t last_tick)
{
    const place_key place = place_of(t->task, &p->state);
    const bool is_alive = task_outcome(t->task, &p->state) == OUTCOME_ALIVE;
    if (place_equals(t->end.place, t->end.place.kind == PLACE_CHECKPOINT && is_alive
                                       ? place_of_respawn(&p->state, PLACE_CHECKPOINT)
                                       : place)) {
        return PLAY_ARRIVED;
    }
    if (!is_alive) {
        return PLAY_FAILED;
    }
    const int32_t overrun = p->tick - int_max(last_tick + 1, s->end > 0 ? s->end + END_SLACK : 0);
    if (overrun > 0 && (overrun > (p->jumps_off_walls ? LONGEST_CLIMB : LONGEST_OVERRUN) ||
                        is_hopeless(t, p, place))) {
        return PLAY_FAILED;
    }
    return PLAY_GOES_ON;
}

static bool reaches_waypoint(const hop_task *t, const script_player *p, const cy_events *events)
{
    const hop_waypoint *via = t->via;
    const cy_event *found = events->count > 0 ? events_find(events, via->event.kind) : NULL;
    if (found == NULL) {
        return false;
    }
    const cy_vec velocity = cy_state_body(&p->state).velocity;
    const bool rises_alike = int_abs(velocity.y - via->velocity.y) < CY_ONE;
    if (found->kind == CY_EVENT_LADDER || found->kind == CY_EVENT_SPRING) {
        const bool has_two_bounces =
            found->kind == CY_EVENT_SPRING && rule_has_held_spring(t->task->tuning->rule);
        return int_abs(found->at.x - via->event.at.x) <= CY_ONE &&
               (rises_alike || !has_two_bounces);
    }
    /* A bumper must throw the body much the same way. */
    const int64_t dot =
        (int64_t)velocity.x * via->velocity.x + (int64_t)velocity.y * via->velocity.y;
    return found->value == via->event.value &&
           (found->kind == CY_EVENT_STOMP
                ? rises_alike
                : dot >= (int64_t)vec_length(velocity) * vec_length(via->velocity) / 4 * 3);
}

play_result script_step(const hop_task *t, script_player *p, const script *s, cy_events *events)
{
    const upcoming next = begin_actions(p, s, t->task->hold_ticks);
    const controls held = wanted_controls(t, p, next);
    p->held_ticks = held == p->held ? p->held_ticks + 1 : 1;
    p->held = held;
    const cy_vec feet = state_feet(&p->state);
    cy_events own;
    events = events == NULL && (p->jumps_off_walls || t->via != NULL) ? &own : events;
    task_step(t->task, &p->state, held, events);
    p->tick++;
    p->has_flown |= !player_is_standing(state_player(&p->state));
    p->still_ticks = vec_equals(feet, state_feet(&p->state)) ? p->still_ticks + 1 : 0;
    if (p->jumps_off_walls && !steering_follow_wall_jump(p, events)) {
        return PLAY_FAILED;
    }
    if (t->via != NULL && p->tick > s->list[t->via->after_action].tick &&
        reaches_waypoint(t, p, events)) {
        return PLAY_ARRIVED;
    }
    return judge(t, p, s, next.last_tick);
}

play_result script_play_until(const hop_task *t, script_player *p, const script *s, int32_t tick)
{
    while (p->tick < tick) {
        const play_result result = script_step(t, p, s, NULL);
        if (result == PLAY_ARRIVED ||
            (result == PLAY_FAILED && task_outcome(t->task, &p->state) != OUTCOME_ALIVE)) {
            return result;
        }
    }
    return PLAY_GOES_ON;
}

bool script_arrives(const hop_task *t, const script_player *from, script *s)
{
    script_player p = *from;
    play_result result = PLAY_GOES_ON;
    while (result == PLAY_GOES_ON) {
        result = script_step(t, &p, s, NULL);
    }
    if (result == PLAY_ARRIVED) {
        s->end = p.tick;
    }
    return result == PLAY_ARRIVED;
}

bool hop_arrives(const hop_task *t, hop *h)
{
    script_player p;
    script_player_start(&p, &h->start);
    return script_arrives(t, &p, &h->script);
}
