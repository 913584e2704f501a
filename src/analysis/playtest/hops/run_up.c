#include "analysis/playtest/hops/run_up.h"

#include "analysis/playtest/hops/retime.h"

enum {
    REPAIR_LEAD = CY_TICK_RATE / 6, /* by how much a repair may bring the take-off forward */
    LONGEST_STALL = CY_TICK_RATE / 4,
    STANDING_SPEED = CY_ONE,
    MOVER_REACH = 3 * CY_ONE,
    CYCLES_TO_MEET = 3,
    LONGEST_PERIOD = 120 * CY_TICK_RATE
};

static cy_fixed origin_of(const playtest_task *task, int32_t platform, const cy_state *state)
{
    return platform != NO_ENTITY ? cy_entity_position(task->world, platform, cy_state_tick(state)).x
                                 : 0;
}

static int32_t platform_of(const cy_state *state)
{
    return player_activity_of(state_player(state)).platform;
}

cy_fixed body_plan_x(const playtest_task *task, const cy_state *state)
{
    return state_feet(state).x - origin_of(task, platform_of(state), state);
}

static bool is_plain_run(action a)
{
    return a.kind == ACTION_STEER &&
           (a.held & ~(CONTROL_SIDEWAYS | CONTROL_AIM | CONTROL_PACE)) == 0;
}

void hop_plan_of(const hop_task *t, const hop *h, hop_plan *plan)
{
    script s = h->script;
    script_sort(&s);
    int32_t first = 0;
    while (first < s.count &&
           (is_plain_run(s.list[first]) || s.list[first].kind == ACTION_RELEASE)) {
        first++;
    }
    const int32_t latest = first < s.count ? s.list[first].tick : INT32_MAX;
    script_player p;
    script_player_start(&p, &h->start);
    *plan =
        (hop_plan){.start_x = body_plan_x(t->task, &p.state), .start_y = state_feet(&p.state).y};
    int32_t take_off = 0;
    controls steering = 0;
    do {
        const cy_fixed speed = cy_state_body(&p.state).velocity.x;
        if (p.tick > 0 && !player_is_standing(state_player(&p.state))) {
            break;
        }
        take_off = p.tick;
        steering = p.steering;
        plan->take_off_x = body_plan_x(t->task, &p.state);
        plan->direction = int_abs(speed) >= STANDING_SPEED ? int_sign(speed) : 0;
    } while (p.tick < latest && script_step(t, &p, &s, NULL) == PLAY_GOES_ON);
    plan->pace = steering & CONTROL_PACE;
    if (steering != 0) {
        script_add(&plan->flight, (action){0, ACTION_STEER, steering, 0});
    }
    for (int32_t i = 0; i < s.count; i++) {
        if (s.list[i].tick >= take_off) {
            s.list[i].tick -= take_off;
            script_add(&plan->flight, s.list[i]);
        }
    }
    plan->flight.end = int_max(s.end - take_off, 1);
}

/* The tick at which a run gets to the take-off, or is about to leave the ground; or -1. */
static int32_t find_take_off(const hop_task *t, const hop_plan *plan, const script_player *start,
                             const script *run, int32_t lead_ticks)
{
    script_player p = *start;
    if (script_play_until(t, &p, run, lead_ticks) != PLAY_GOES_ON) {
        return -1;
    }
    for (int32_t stalled = 0; stalled < LONGEST_STALL;) {
        const cy_fixed to_go =
            (plan->take_off_x - body_plan_x(t->task, &p.state)) * plan->direction;
        if (to_go <= 0) {
            return p.tick;
        }
        const play_result result = script_play_until(t, &p, run, p.tick + 1);
        if (result != PLAY_GOES_ON || !player_is_standing(state_player(&p.state))) {
            return result == PLAY_ARRIVED || to_go < CY_ONE ? p.tick - 1 : -1;
        }
        stalled += (plan->take_off_x - body_plan_x(t->task, &p.state)) * plan->direction >= to_go;
    }
    return p.tick;
}

bool hop_plan_apply(const hop_task *t, const hop_plan *plan, const script_player *start,
                    int32_t lead_ticks, bool repairs, script *made)
{
    *made = (script){0};
    int32_t take_off = lead_ticks;
    if (plan->direction != 0) {
        const controls run = controls_towards(plan->direction) | plan->pace;
        script_add(made, (action){lead_ticks, ACTION_STEER, run, 0});
        take_off = find_take_off(t, plan, start, made, lead_ticks);
    }
    int32_t first = made->count;
    if (take_off < 0 || !script_append(made, &plan->flight, take_off)) {
        return false;
    }
    if (first > 0 && first < made->count && made->list[first].tick == take_off &&
        made->list[first].kind == ACTION_STEER && made->list[first].held == made->list[0].held) {
        script_remove(made, first);
    }
    script_player from = *start;
    const play_result so_far = script_play_until(t, &from, made, take_off - REPAIR_LEAD);
    if (so_far != PLAY_GOES_ON) {
        return so_far == PLAY_ARRIVED;
    }
    return repairs ? script_repair(t, &from, made, first) : script_arrives(t, &from, made);
}

int32_t hop_mover_period(const hop_task *t, cy_vec from)
{
    const cy_world *world = t->task->world;
    const cy_vec to = t->end.feet;
    const box between =
        box_grown(box_union((box){from.x, from.y, from.x, from.y}, (box){to.x, to.y, to.x, to.y}),
                  MOVER_REACH);
    int64_t longest = 0;
    bool has_two_cycles = false;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const int64_t period = world_entity_period(world, i);
        if (period > 1 && box_overlaps(world->entities[i].range, between)) {
            has_two_cycles |= longest > 0 && period != longest;
            longest = SDL_max(longest, period);
        }
    }
    longest *= has_two_cycles ? CYCLES_TO_MEET : 1;
    return (int32_t)SDL_min(longest, LONGEST_PERIOD);
}
