/* Searches along a known route for one that takes less effort. */
#include <math.h>

#include "analysis/playtest/search.h"
#include "analysis/playtest/simplify.h"
#include "base/array.h"

enum {
    WORK_PER_TICK = 300, /* steps for each tick of the known route */
    LEAST_WORK = 200000,
    REROUTE_MEMORY = 48 * 1024 * 1024,
    IMPROVEMENT_WORK = 50000, /* steps after the first arrival, which is seldom the easiest */
    LOOK_AHEAD = 16,          /* points */
    LONGEST_LOOP = 256        /* points */
};

/* As in weighted A*: above 1, the search is faster and its route a little worse. */
static const double heuristic_weight = 1.5;
/* A tile away from the old route counts as so many along it. */
static const double off_route_weight = 1.5;
static const double same_place = 0.5;     /* tiles */
static const double avoided_radius = 0.6; /* tiles */

typedef struct route_point {
    cy_vec place;
    unlocks gained; /* here; the route goes no further without them */
    bool is_fixed;  /* the unlocks change here */
} route_point;

/* The places that a route passes, a tile apart. */
typedef struct route_points {
    route_point *items;
    size_t count, capacity;
    cy_vec last;
    double effort_per_tile;
    reroute_options options;
} route_points;

static double tiles_between(cy_vec a, cy_vec b)
{
    const double across = fixed_to_double(a.x) - fixed_to_double(b.x);
    const double down = fixed_to_double(a.y) - fixed_to_double(b.y);
    return sqrt(across * across + down * down);
}

static cy_vec vec_between(cy_vec from, cy_vec to, int32_t step, int32_t steps)
{
    return (cy_vec){from.x + fixed_scale(to.x - from.x, step, steps),
                    from.y + fixed_scale(to.y - from.y, step, steps)};
}

static bool points_add(route_points *points, route_point point)
{
    if (!ARRAY_RESERVE(points->items, points->capacity, points->count + 1)) {
        return false;
    }
    points->items[points->count++] = point;
    points->last = point.place;
    return true;
}

static bool has_line_of_sight(const cy_world *world, cy_vec from, cy_vec to, int32_t steps)
{
    for (int32_t i = 1; i < steps; i++) {
        const cy_vec at = vec_between(from, to, i, steps);
        if (world_cell(world, fixed_cell(at.x), fixed_cell(at.y - CY_ONE)) == CY_CELL_SOLID) {
            return false;
        }
    }
    return true;
}

/* Replaces an arc with a straight line where there is room, so no needless jump is copied. */
static void points_straighten(route_points *points, size_t take_off, const cy_world *world)
{
    const cy_vec from = points->items[take_off].place;
    const cy_vec to = points->last;
    const size_t steps = (size_t)tiles_between(from, to) + 1;
    if (take_off + steps < points->count &&
        has_line_of_sight(world, from, to, 2 * (int32_t)steps)) {
        for (size_t i = 1; i <= steps; i++) {
            points->items[take_off + i].place = vec_between(from, to, (int32_t)i, (int32_t)steps);
        }
        points->count = take_off + steps + 1;
    }
}

/*
 * Leaves out each stretch that comes back to where it began, as jumping on the spot does, unless it
 * has a fixed point.
 */
static void points_cut_loops(route_points *points)
{
    size_t kept = 0;
    size_t fixed = 0;
    for (size_t i = 0; i < points->count; i++) {
        const route_point point = points->items[i];
        fixed = point.is_fixed ? kept : fixed;
        size_t at = kept > fixed + LONGEST_LOOP ? kept - LONGEST_LOOP : fixed;
        while (at < kept && tiles_between(points->items[at].place, point.place) >= same_place) {
            at++;
        }
        points->items[at] = at < kept ? points->items[at] : point;
        kept = at + 1;
    }
    points->count = kept;
}

static unlocks unlocks_without(unlocks all, unlocks some)
{
    return (unlocks){all.keys & (uint16_t)~some.keys, all.flipped & (uint16_t)~some.flipped,
                     all.abilities & (uint16_t)~some.abilities};
}

static bool points_record(route_points *points, const route *rt, solver_task *task, cy_state state)
{
    size_t take_off = 0;
    bool has_room = points_add(points, (route_point){.place = state_feet(&state)});
    for (size_t i = 0; i < rt->count; i++) {
        for (uint32_t tick = 0; has_room && tick < rt->legs[i].ticks; tick++) {
            const unlocks before = state_unlocks(&state, task->world);
            task_step(task, &state, rt->legs[i].held, NULL);
            const unlocks now = state_unlocks(&state, task->world);
            const cy_body body = cy_state_body(&state);
            if (!unlocks_equal(now, before)) {
                take_off = points->count;
                has_room = points_add(
                    points, (route_point){body.position, unlocks_without(now, before), true});
            }
            const bool has_landed = body.grounded || state_phase(&state) == PHASE_FINISHED;
            const double distance = tiles_between(body.position, points->last);
            if (distance >= 1 || (has_landed && take_off + 1 < points->count)) {
                has_room = has_room && points_add(points, (route_point){.place = body.position});
            }
            if (has_landed && take_off + 1 < points->count) {
                points_straighten(points, take_off, task->world);
                take_off = points->count - 1;
            }
        }
    }
    if (!points->options.keeps_loops) {
        points_cut_loops(points);
    }
    /* Capped, or the known route's wasted effort would make a needless jump seem cheap. */
    const double run =
        CY_TICK_RATE / fmax(fixed_to_double(task->tuning->rule[TUNE_WALK_MAX_SPEED]), 1);
    points->effort_per_tile = fmin(route_effort(rt) / (double)(points->count + 1), 2 * run);
    return has_room;
}

static step_result check_step(void *context, const cy_state *state, const cy_events *events)
{
    const reroute_options *options = &((const route_points *)context)->options;
    (void)events;
    for (size_t i = 0; i < options->avoided_count; i++) {
        if (player_activity_of(state_player(state)).jump == JUMP_HELD &&
            tiles_between(state_feet(state), options->avoided[i]) < avoided_radius) {
            return STEP_DEAD_END;
        }
    }
    return state_phase(state) == PHASE_FINISHED ? STEP_ARRIVED : STEP_CONTINUE;
}

static bool has_all(unlocks held, unlocks needed)
{
    return unlocks_equal(unlocks_without(needed, held), (unlocks){0});
}

/*
 * A node's tag is the point that it has got to. Only the next few count, so that a route which
 * doubles back over itself does not draw the search to where it cannot yet go.
 */
static uint32_t rank(const void *context, tree_node *node)
{
    const route_points *points = context;
    const size_t first = node->tag > LOOK_AHEAD / 2 ? node->tag - LOOK_AHEAD / 2 : 0;
    const size_t last = node->tag + LOOK_AHEAD;
    const size_t reached = node->tag;
    double nearest = INFINITY;
    double least = INFINITY;
    for (size_t i = first; i <= last && i < points->count; i++) {
        const double away = tiles_between(node->feet, points->items[i].place);
        least = fmin(least, away * off_route_weight + (double)(points->count - 1 - i));
        if (away <= nearest) {
            nearest = away;
            node->tag = (uint32_t)i;
        }
        if (i >= reached && !has_all(node->unlocked, points->items[i].gained)) {
            break;
        }
    }
    /* A wait stays in one cell, so the penalty for visits would soon put an end to it. */
    const uint32_t cell_visits = node->grounded && node->held == 0 ? 0 : node->cell_visits;
    return node->effort + cell_visits +
           (uint32_t)(least * points->effort_per_tile * heuristic_weight);
}

bool reroute(const route *known, solver_task *task, reroute_options options, route *found)
{
    cy_state start;
    state_start(&start, task->world, task->tuning);
    bool succeeded = true;
    for (size_t i = 0; succeeded && i < options.legs_kept; i++) {
        succeeded = route_play_leg(found, known->legs[i], task, &start);
    }
    const route rest = {known->legs + options.legs_kept, known->count - options.legs_kept, 0};
    route_points points = {.options = options};
    succeeded = succeeded && points_record(&points, &rest, task, start);
    if (succeeded) {
        const search_problem problem = {.task = task,
                                        .memory = REROUTE_MEMORY,
                                        .saves_effort = true,
                                        .context = &points,
                                        .check_step = check_step,
                                        .rank = rank};
        const uint64_t work = LEAST_WORK + (uint64_t)route_ticks(&rest) * WORK_PER_TICK;
        search s;
        search_start(&s, &problem, &start,
                     found->count > 0 ? found->legs[found->count - 1].held : 0);
        succeeded = expand_until_arrival(&s, RESOLUTION_FINEST, work);
        const uint64_t until = task->ticks + IMPROVEMENT_WORK;
        while (succeeded && task->ticks < until && expand_next(&s, RESOLUTION_COARSE)) {
        }
        succeeded = search_route(&s, found);
        search_free(&s);
    }
    free(points.items);
    return succeeded;
}
