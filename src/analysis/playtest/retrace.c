#include "analysis/playtest/retrace.h"

#include <math.h>

#include "analysis/playtest/search.h"
#include "base/array.h"

enum {
    WORK_PER_TICK = 300, /* steps for each tick of the known route */
    LEAST_WORK = 200000,
    RETRACE_MEMORY = 48 * 1024 * 1024,
    AFTERTHOUGHT_WORK = 50000, /* the first to arrive is the hastiest, and seldom the plainest */
    LOOK_AHEAD = 16,           /* crumbs */
    LONGEST_LOOP = 256         /* crumbs */
};

/* Above 1 the search gives up some effort for speed. */
static const double haste = 1.5;
/* A tile away from the old route counts as so many along it. */
static const double straying = 1.5;
static const double same_place = 0.5;     /* tiles */
static const double shunned_radius = 0.6; /* tiles */

/* The places that a route passes, a tile apart. */
typedef struct crumbs {
    cy_vec *places;
    size_t count, capacity;
    cy_vec last;
    double effort_per_tile;
    retrace_terms terms;
} crumbs;

static double tiles_between(cy_vec a, cy_vec b)
{
    const double across = fixed_to_double(a.x) - fixed_to_double(b.x);
    const double upright = fixed_to_double(a.y) - fixed_to_double(b.y);
    return sqrt(across * across + upright * upright);
}

static cy_vec vec_between(cy_vec from, cy_vec to, int32_t step, int32_t steps)
{
    return (cy_vec){from.x + fixed_scale(to.x - from.x, step, steps),
                    from.y + fixed_scale(to.y - from.y, step, steps)};
}

static bool crumbs_add(crumbs *trajectory, cy_vec place)
{
    cy_vec *places = array_with_room(trajectory->places, &trajectory->capacity,
                                     trajectory->count + 1, sizeof place);
    if (places == NULL) {
        return false;
    }
    trajectory->places = places;
    places[trajectory->count++] = place;
    trajectory->last = place;
    return true;
}

static bool is_in_sight(const cy_world *world, cy_vec from, cy_vec to, int32_t steps)
{
    for (int32_t i = 1; i < steps; i++) {
        const cy_vec at = vec_between(from, to, i, steps);
        if (world_cell(world, fixed_cell(at.x), fixed_cell(at.y - CY_ONE)) == CY_CELL_SOLID) {
            return false;
        }
    }
    return true;
}

/* Replaces an arc with a straight line where there is room, so that no jump is copied needlessly.
 */
static void crumbs_straighten(crumbs *trajectory, size_t take_off, const cy_world *world)
{
    const cy_vec from = trajectory->places[take_off];
    const cy_vec to = trajectory->last;
    const size_t steps = (size_t)tiles_between(from, to) + 1;
    if (take_off + steps < trajectory->count && is_in_sight(world, from, to, 2 * (int32_t)steps)) {
        for (size_t i = 1; i <= steps; i++) {
            trajectory->places[take_off + i] = vec_between(from, to, (int32_t)i, (int32_t)steps);
        }
        trajectory->count = take_off + steps + 1;
    }
}

/* Leaves out each stretch that comes back to where it began, as jumping on the spot does. */
static void crumbs_cut_loops(crumbs *trajectory)
{
    size_t kept = 0;
    for (size_t i = 0; i < trajectory->count; i++) {
        const cy_vec place = trajectory->places[i];
        size_t at = kept > LONGEST_LOOP ? kept - LONGEST_LOOP : 0;
        while (at < kept && tiles_between(trajectory->places[at], place) >= same_place) {
            at++;
        }
        trajectory->places[at] = at < kept ? trajectory->places[at] : place;
        kept = at + 1;
    }
    trajectory->count = kept;
}

static bool crumbs_lay(crumbs *trajectory, const route *way, solver_task *task, cy_state state)
{
    const player *p = &state.player;
    size_t take_off = 0;
    bool has_room = crumbs_add(trajectory, p->position);
    for (size_t i = 0; i < way->count; i++) {
        for (uint32_t tick = 0; has_room && tick < way->legs[i].ticks; tick++) {
            task_step(task, &state, controls_input(way->legs[i].held));
            const bool has_landed = p->grounded || state.phase == PHASE_FINISHED;
            const double gone = tiles_between(p->position, trajectory->last);
            if (gone >= 1 || (has_landed && take_off + 1 < trajectory->count)) {
                has_room = crumbs_add(trajectory, p->position);
            }
            if (has_landed && take_off + 1 < trajectory->count) {
                crumbs_straighten(trajectory, take_off, task->world);
                take_off = trajectory->count - 1;
            }
        }
    }
    if (!trajectory->terms.keeps_loops) {
        crumbs_cut_loops(trajectory);
    }
    /* The first route's dithering must not make a plain jump seem cheap. */
    const double run =
        CY_TICK_RATE / fmax(fixed_to_double(task->tuning->rule[TUNE_WALK_MAX_SPEED]), 1);
    trajectory->effort_per_tile =
        fmin(route_effort(way) / (double)(trajectory->count + 1), 2 * run);
    return has_room;
}

static verdict watch(void *context, cy_state *state)
{
    const retrace_terms *terms = &((const crumbs *)context)->terms;
    const player *p = &state->player;
    for (size_t i = 0; p->jump == JUMP_HELD && i < terms->shunned_count; i++) {
        if (tiles_between(p->position, terms->shunned[i]) < shunned_radius) {
            return VERDICT_DEAD_END;
        }
    }
    return state->phase == PHASE_FINISHED ? VERDICT_ARRIVED : VERDICT_GO_ON;
}

/*
 * A node's note is the crumb that it has got to. Only the next few count, so that a route which
 * doubles back over itself does not lure the search to where it cannot yet go.
 */
static uint32_t rank(const void *context, tree_node *node)
{
    const crumbs *trajectory = context;
    const size_t first = node->note > LOOK_AHEAD / 2 ? node->note - LOOK_AHEAD / 2 : 0;
    const size_t last = node->note + LOOK_AHEAD;
    double nearest = INFINITY;
    double least = INFINITY;
    for (size_t i = first; i <= last && i < trajectory->count; i++) {
        const double away = tiles_between(node->feet, trajectory->places[i]);
        least = fmin(least, away * straying + (double)(trajectory->count - 1 - i));
        if (away <= nearest) {
            nearest = away;
            node->note = (uint32_t)i;
        }
    }
    /* A wait stays in one place, where the crowd would soon put an end to it. */
    const uint32_t crowd = node->grounded && node->held == 0 ? 0 : node->crowd;
    return node->effort + crowd + (uint32_t)(least * trajectory->effort_per_tile * haste);
}

bool route_retrace(const route *known, solver_task *task, retrace_terms terms, route *found)
{
    cy_state start;
    state_start(&start, task->world, task->tuning);
    bool goes_well = true;
    for (size_t i = 0; goes_well && i < terms.legs_kept; i++) {
        goes_well = route_play_leg(found, known->legs[i], task, &start);
    }
    const route rest = {known->legs + terms.legs_kept, known->count - terms.legs_kept, 0};
    crumbs trajectory = {.terms = terms};
    goes_well = goes_well && crumbs_lay(&trajectory, &rest, task, start);
    if (goes_well) {
        const search_quest quest = {.task = task,
                                    .memory = RETRACE_MEMORY,
                                    .saves_effort = true,
                                    .context = &trajectory,
                                    .watch = watch,
                                    .rank = rank};
        const uint64_t work = LEAST_WORK + (uint64_t)route_ticks(&rest) * WORK_PER_TICK;
        search s;
        search_start(&s, &quest, &start, found->count > 0 ? found->legs[found->count - 1].held : 0);
        route ending = {0};
        goes_well = search_until_arrival(&s, GRAIN_FINEST, work);
        const uint64_t until = task->ticks + AFTERTHOUGHT_WORK;
        while (goes_well && task->ticks < until && search_advance(&s, GRAIN_COARSE)) {
        }
        goes_well = goes_well && tree_route(&s.kept, s.arrival, &ending);
        for (size_t i = 0; goes_well && i < ending.count; i++) {
            goes_well = route_append(found, ending.legs[i]);
        }
        route_free(&ending);
        search_free(&s);
    }
    free(trajectory.places);
    return goes_well;
}
