#include "analysis/playtest/route_moves.h"

#include "analysis/playtest/graph/measure_edges.h"
#include "base/array.h"
#include "core/events.h"

enum {
    SAME_PRESS_DISTANCE = 3 * CY_ONE,
    CHECKPOINT_DEPTH = 6 /* cells */
};

/* The route before one of its ticks, and what it does on that tick. */
typedef struct route_sample {
    cy_vec feet;
    controls pressed, released;
    bool reaches_checkpoint;
    cy_vec checkpoint;
} route_sample;

/* A route may well jump over a low checkpoint, which still ends a section. */
static bool find_checkpoint_below(const cy_world *world, cy_vec feet, cy_vec *foot)
{
    const int32_t column = fixed_cell(feet.x);
    int32_t row = fixed_cell(feet.y - 1);
    for (const int32_t last = row + CHECKPOINT_DEPTH;
         world_cell(world, column, row) != CY_CELL_CHECKPOINT; row++) {
        if (row == last ||
            (world_traits_at(world, column, row) & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0) {
            return false;
        }
    }
    while (world_cell(world, column, row) == CY_CELL_CHECKPOINT) {
        row++;
    }
    *foot = (cy_vec){column * CY_ONE + CY_ONE / 2, row * CY_ONE};
    return true;
}

/* One for each tick, and one for the end. */
static route_sample *sample_route(playtest_task *task, const route *rt, cy_state state)
{
    route_sample *samples = calloc((size_t)route_ticks(rt) + 1, sizeof *samples);
    if (samples == NULL) {
        return NULL;
    }
    route_sample *next = samples;
    controls before = 0;
    for (size_t i = 0; i < rt->count; i++) {
        const controls held = rt->legs[i].held;
        for (uint32_t tick = 0; tick < rt->legs[i].ticks; tick++, next++) {
            cy_events events;
            next->feet = state_feet(&state);
            task_step(task, &state, held, &events);
            next->pressed = held & (controls)~before;
            next->released = before & (controls)~held;
            next->checkpoint = state_status(&state).checkpoint;
            next->reaches_checkpoint =
                events_find(&events, CY_EVENT_CHECKPOINT) != NULL ||
                find_checkpoint_below(task->world, state_feet(&state), &next->checkpoint);
            before = held;
        }
    }
    next->feet = state_feet(&state);
    return samples;
}

static bool makes_press(route_sample sample, press_kind kind)
{
    if (kind == PRESS_RELEASE) {
        return (sample.released & CONTROL_JUMP) != 0;
    }
    return (sample.pressed & (kind == PRESS_DASH ? CONTROL_DASH : CONTROL_JUMP)) != 0;
}

/* The next such press near the move's place, or else the tick at which the route is nearest. */
static uint32_t find_tick(const route_sample *samples, uint32_t from, uint32_t until,
                          const timed_move *move)
{
    uint32_t nearest = from;
    int64_t least = INT64_MAX;
    for (uint32_t tick = from; tick < until; tick++) {
        const cy_vec feet = samples[tick].feet;
        const int64_t distance =
            (int64_t)int_abs(feet.x - move->feet.x) + int_abs(feet.y - move->feet.y);
        if (distance <= SAME_PRESS_DISTANCE && makes_press(samples[tick], move->kind)) {
            return tick;
        }
        if (distance < least) {
            least = distance;
            nearest = tick;
        }
    }
    return nearest;
}

static bool list_moves(const level_graph *g, const graph_path *path, const route_sample *samples,
                       playtest_result *result)
{
    const uint32_t ticks = route_ticks(&result->route);
    size_t capacity = 0;
    uint32_t from = 0;
    for (size_t i = 0; i < path->count; i++) {
        const graph_edge *edge = &g->edges[path->edges[i]];
        for (int32_t j = 0; graph_edge_window(edge) >= 0 && j < edge->best->windows.count; j++) {
            if (!ARRAY_RESERVE(result->moves, capacity, result->move_count + 1)) {
                return false;
            }
            timed_move *move = &result->moves[result->move_count++];
            *move = edge->best->windows.moves[j];
            move->tick = find_tick(samples, from, ticks, move);
            from = SDL_min(move->tick + 1, ticks - 1);
        }
    }
    return true;
}

static const timed_move *hardest_between(const playtest_result *result, uint32_t first_tick,
                                         uint32_t last_tick)
{
    const timed_move *hardest = NULL;
    for (size_t i = 0; i < result->move_count; i++) {
        const timed_move *move = &result->moves[i];
        const int32_t least = hardest != NULL ? timed_move_window(hardest) : WINDOW_MAX_TICKS;
        if (move->tick >= first_tick && move->tick < last_tick && timed_move_window(move) < least) {
            hardest = move;
        }
    }
    return hardest;
}

static bool has_section_from(const playtest_result *result, cy_vec checkpoint)
{
    for (size_t i = 0; i < result->section_count; i++) {
        if (vec_equals(result->sections[i].to, checkpoint)) {
            return true;
        }
    }
    return false;
}

static bool list_sections(const route_sample *samples, playtest_result *result)
{
    const uint32_t ticks = route_ticks(&result->route);
    size_t capacity = 0;
    route_section section = {.from = samples[0].feet};
    for (uint32_t tick = 0; tick <= ticks; tick++) {
        const route_sample *sample = &samples[tick];
        if (tick < ticks &&
            (!sample->reaches_checkpoint || has_section_from(result, sample->checkpoint))) {
            continue;
        }
        if (!ARRAY_RESERVE(result->sections, capacity, result->section_count + 1)) {
            return false;
        }
        section.last_tick = SDL_min(tick + 1, ticks);
        section.to = tick < ticks ? sample->checkpoint : sample->feet;
        section.hardest = hardest_between(result, section.first_tick, section.last_tick);
        result->sections[result->section_count++] = section;
        section = (route_section){.first_tick = section.last_tick, .from = section.to};
    }
    return true;
}

bool route_moves_list(const level_graph *g, const graph_path *path, playtest_result *result)
{
    route_sample *samples = sample_route(g->task, &result->route, g->places[SPAWN_PLACE].state);
    const bool succeeded =
        samples != NULL && list_moves(g, path, samples, result) && list_sections(samples, result);
    result->hardest = hardest_between(result, 0, UINT32_MAX);
    free(samples);
    return task_check_memory(g->task, succeeded);
}
