#include "analysis/route_trace.h"

#include "base/array.h"

enum {
    POINT_TICKS = 4 /* a jump then has some twenty points */
};

static bool add_point(route_trace *trace, const cy_state *state, bool is_joined,
                      const timed_move *move)
{
    if (!ARRAY_RESERVE(trace->points, trace->capacity, trace->count + 1)) {
        return false;
    }
    const cy_body body = cy_state_body(state);
    const cy_vec middle = {body.position.x, body.position.y - body.size.y / 2};
    trace->points[trace->count++] =
        (trace_point){middle, cy_state_tick(state), is_joined, body.move == CY_MOVE_DASH, move};
    return true;
}

static const timed_move *tighter(const timed_move *so_far, const timed_move *next)
{
    return so_far == NULL || timed_move_window(next) < timed_move_window(so_far) ? next : so_far;
}

static bool is_at_rest(cy_body body)
{
    return (body.grounded && body.move != CY_MOVE_DASH) || body.move == CY_MOVE_LADDER ||
           body.move == CY_MOVE_WALL_GRAB || body.move == CY_MOVE_LEDGE_HANG || !body.alive;
}

static bool trace_playback(route_trace *trace, replay_player *playback, const timed_move *moves,
                           size_t move_count)
{
    const cy_state *state = &playback->state;
    const timed_move *in_flight = NULL;
    size_t next = 0;
    bool was_alive = true;
    bool has_memory = add_point(trace, state, false, NULL);
    while (has_memory && replay_player_step(playback, NULL, NULL)) {
        const uint32_t tick = cy_state_tick(state);
        const cy_body body = cy_state_body(state);
        for (; next < move_count && moves[next].tick < tick; next++) {
            const bool is_release = moves[next].kind == PRESS_RELEASE;
            in_flight = is_release ? tighter(in_flight, &moves[next]) : &moves[next];
        }
        const bool lands = in_flight != NULL && is_at_rest(body);
        const bool will_press = next < move_count && moves[next].tick == tick;
        const bool respawns = body.alive && !was_alive;
        if (tick % POINT_TICKS == 0 || lands || will_press || respawns) {
            has_memory = add_point(trace, state, !respawns, in_flight);
        }
        in_flight = lands ? NULL : in_flight;
        was_alive = body.alive || state_phase(state) == PHASE_FINISHED;
    }
    return has_memory && add_point(trace, state, true, in_flight);
}

bool route_trace_make(route_trace *trace, const route *rt, const timed_move *moves,
                      size_t move_count, const cy_world *world, const cy_tuning *tuning)
{
    replay recording = {0};
    bool made = route_record(rt, NULL, world, tuning, &recording);
    if (made) {
        replay_player playback;
        replay_player_start(&playback, &recording, world, tuning);
        made = trace_playback(trace, &playback, moves, move_count);
    }
    replay_free(&recording);
    return made;
}

void route_trace_free(route_trace *trace)
{
    free(trace->points);
    *trace = (route_trace){0};
}

const trace_point *route_trace_at(const route_trace *trace, uint32_t tick)
{
    size_t low = 0;
    size_t high = trace->count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (trace->points[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &trace->points[low];
}
