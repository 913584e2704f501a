/* The playtester against random play, and against itself, on small seeded levels. */
#include <stdlib.h>

#include "analysis/playtest/search/level_search.h"
#include "random_level.h"
#include "support/check.h"

enum {
    LEVELS = SANITIZED ? 3 : 16,
    PLAYS = 60,
    PLAY_TICKS = 30 * CY_TICK_RATE,
    STUCK_CHECK_ROUNDS = 6,
    STUCK_CHECK_TICKS = 7 * CY_TICK_RATE,
    SEARCH_MEMORY = 64 * 1024 * 1024
};

/* For a longer run, set COYOTE_FIRST_SEED and COYOTE_SEEDS. */
static int seed_setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text != NULL ? (int)strtol(text, NULL, 10) : usual;
}

/* Each level is checked in the default preset, and in one of the two that have further abilities.
 */
static void for_each_seed(void (*check)(int seed, drawing d))
{
    const int first = seed_setting("COYOTE_FIRST_SEED", 1);
    for (int seed = first; seed < first + seed_setting("COYOTE_SEEDS", LEVELS); seed++) {
        random_level made;
        random_level_make(&made, (uint64_t)seed);
        check(seed, made.drawn);
        made.drawn.preset = seed % 2 == 0 ? "runner" : "crisp";
        check(seed, made.drawn);
    }
}

typedef struct watch {
    int seed;
    drawing drawn;
    const puzzle *p;
    const playtest_result *result;
    const trap *trap;
} watch;

static void report(const watch *w, const char *what, cy_vec at)
{
    for (const char *const *row = w->drawn.rows; *row != NULL; row++) {
        print_error("%s\n", *row);
    }
    fail_msg("seed %d, %s: %s at %.2f, %.2f", w->seed,
             w->drawn.preset != NULL ? w->drawn.preset : "default", what, fixed_to_double(at.x),
             fixed_to_double(at.y));
}

static bool has_mark(const watch *w, cy_fixed x, cy_fixed y, reach_mark mark)
{
    const cy_world *world = w->p->world;
    const int32_t row = fixed_cell(y);
    return row >= 0 && row < world->height &&
           (w->result->marks[world_cell_index(world, fixed_cell(x), row)] & mark) != 0;
}

/* The tip of a foot can find room under a hazard, where no ground is marked. */
static bool is_open_ground(const cy_world *world, cy_fixed x, cy_fixed y)
{
    return (world_traits_at(world, fixed_cell(x), fixed_cell(y)) & (TRAIT_SOLID | TRAIT_ONE_WAY)) !=
               0 &&
           (world_traits_at(world, fixed_cell(x), fixed_cell(y) - 1) & TRAIT_HAZARD) == 0;
}

static bool check_is_known(void *context, const cy_state *state, const cy_events *events)
{
    const watch *w = context;
    const player *p = state_player(state);
    const box body = player_box(p);
    const char *missed =
        state_phase(state) == PHASE_FINISHED && !w->result->solved ? "a goal" : NULL;
    for (int32_t i = 0; i < events->count; i++) {
        const cy_event e = events->list[i];
        if ((e.kind == CY_EVENT_COIN || e.kind == CY_EVENT_CHECKPOINT) &&
            !has_mark(w, e.at.x, e.at.y, REACH_TOUCHED)) {
            missed = "a coin or checkpoint that was not reached";
        }
    }
    if (state_phase(state) == PHASE_ALIVE && player_is_standing(p) &&
        player_activity_of(p).platform == NO_ENTITY &&
        (is_open_ground(w->p->world, body.left, body.bottom) ||
         is_open_ground(w->p->world, body.right - 1, body.bottom)) &&
        !has_mark(w, body.left, body.bottom, REACH_STOOD) &&
        !has_mark(w, body.right - 1, body.bottom, REACH_STOOD)) {
        missed = "ground that was not reached";
    }
    if (missed != NULL) {
        report(w, missed, state_feet(state));
    }
    return missed == NULL && state_phase(state) != PHASE_FINISHED;
}

static bool check_stays_trapped(void *context, const cy_state *state, const cy_events *events)
{
    const watch *w = context;
    (void)events;
    const bool escapes = state_phase(state) == PHASE_FINISHED ||
                         (w->trap->kind == TRAP_STUCK && state_phase(state) == PHASE_DEAD);
    if (escapes) {
        report(w, "a way out of the trap", w->trap->feet);
    }
    return !escapes;
}

static bool finishes_or_dies(const void *context, place_key place)
{
    (void)context;
    return place.kind == PLACE_END || place.kind == PLACE_RESPAWN;
}

static bool keep_going(void *context)
{
    (void)context;
    return true;
}

/* A search from the very state, which knows nothing of the playtester's graph. */
static bool has_way_out(const puzzle *p, const cy_state *state)
{
    task_control shared = {.keep_going = keep_going, .lock = SDL_CreateMutex()};
    floor_map floors;
    playtest_task task = {p->world, &p->tuning,        &floors, TASK_DEFAULT_HOLD_TICKS,
                          true,     .control = &shared};
    assert_true(floor_map_create(&floors, &task));
    const level_request request = {
        .start = state, .memory = SEARCH_MEMORY, .is_end = finishes_or_dies};
    route way_out = {0};
    const bool is_found = level_search_for_route(&task, &request, UINT64_MAX, &way_out);
    route_free(&way_out);
    floor_map_free(&floors);
    SDL_DestroyMutex(shared.lock);
    return is_found;
}

/* Now and then, where the body stands outside every trap. */
static bool check_is_not_stuck(void *context, const cy_state *state, const cy_events *events)
{
    const watch *w = context;
    const box body = player_box(state_player(state));
    (void)events;
    if (cy_state_tick(state) % STUCK_CHECK_TICKS == 0 && state_phase(state) == PHASE_ALIVE &&
        player_is_standing(state_player(state)) &&
        player_activity_of(state_player(state)).platform == NO_ENTITY &&
        !has_mark(w, body.left, body.bottom, REACH_TRAP) &&
        !has_mark(w, body.right - 1, body.bottom, REACH_TRAP) && !has_way_out(w->p, state)) {
        report(w, "a trap that was missed", state_feet(state));
        return false;
    }
    return state_phase(state) != PHASE_FINISHED;
}

static void check_against_random_play(int seed, drawing d)
{
    puzzle p = puzzle_from(d);
    playtest_result result = playtest(&p, PART_REACH | PART_TRAPS);
    watch w = {seed, d, &p, &result, NULL};
    for (uint64_t round = 0; round < PLAYS; round++) {
        random_play(&p, play(&p, &(route){0}), round, PLAY_TICKS, check_is_known, &w);
        if (round % STUCK_CHECK_ROUNDS == 0) {
            random_play(&p, play(&p, &(route){0}), round, PLAY_TICKS, check_is_not_stuck, &w);
        }
        for (size_t i = 0; i < result.trap_count; i++) {
            w.trap = &result.traps[i];
            cy_state trapped = play(&p, &w.trap->way_in);
            if (w.trap->kind == TRAP_CHECKPOINT && w.trap->way_in.count > 0) {
                cy_state_kill(&trapped);
            }
            random_play(&p, trapped, round, PLAY_TICKS, check_stays_trapped, &w);
        }
    }
    finish(&p, &result);
}

TEST(random_play_finds_no_new_place_or_trap_and_escapes_none)
{
    for_each_seed(check_against_random_play);
}

static void check_same_answers(const playtest_result *a, const playtest_result *b, cy_fixed mirror)
{
    assert_int_equal(a->solved, b->solved);
    assert_int_equal(a->states, b->states);
    assert_int_equal(a->unreached_coins.count, b->unreached_coins.count);
    assert_int_equal(route_ticks(&a->route), route_ticks(&b->route));
    assert_int_equal(a->trap_count, b->trap_count);
    for (size_t i = 0; i < a->trap_count; i++) {
        assert_int_equal(a->traps[i].feet.x, int_abs(mirror - b->traps[i].feet.x));
    }
    assert_int_equal(a->move_count, b->move_count);
    for (size_t i = 0; i < a->move_count; i++) {
        assert_int_equal(timed_move_window(&a->moves[i]), timed_move_window(&b->moves[i]));
        assert_int_equal(a->moves[i].feet.x, int_abs(mirror - b->moves[i].feet.x));
    }
}

static void check_mirror_and_threads(int seed, drawing d)
{
    if (seed % 3 != 1) {
        return;
    }
    playtest_options options = solve_options();
    options.parts = PART_TRAPS | PART_WINDOWS;
    puzzle p = puzzle_from(d);
    playtest_result result = solve_with(&p, options);
    d.is_mirrored = true;
    options.threads = 3;
    puzzle image = puzzle_from(d);
    playtest_result mirrored = solve_with(&image, options);
    check_same_answers(&result, &mirrored, RANDOM_WIDTH * CY_ONE);
    finish(&image, &mirrored);
    finish(&p, &result);
}

TEST(a_mirror_and_more_threads_change_no_answer)
{
    for_each_seed(check_mirror_and_threads);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_finds_no_new_place_or_trap_and_escapes_none),
        cmocka_unit_test(a_mirror_and_more_threads_change_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
