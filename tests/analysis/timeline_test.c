#include <string.h>

#include "analysis/assists.h"
#include "analysis/trajectory.h"
#include "analysis/tuning_ghost.h"
#include "content/reading.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/sketch.h"

static const char yard[] = "................;..o...==....o...;.P..........S...;####^^####%%####";
static const char flat[] =
    "P.......................................;########################################";
static const cy_frame_input idle = {0};
static const cy_frame_input right = {.x = CY_ONE};
static const cy_frame_input leap = {.x = CY_ONE, .buttons = CY_BUTTON_JUMP};

static level lvl;
static cy_tuning tuning;
static timeline *run;
static uint32_t seed;

static void open_run(const char *rows)
{
    lvl = sketch_level(rows);
    tuning = sketch_tuning("default");
    run = timeline_create(lvl.world, &tuning);
    seed = 1;
}

static int close_run(void **state)
{
    (void)state;
    timeline_destroy(run);
    level_free(&lvl);
    return 0;
}

static uint32_t below(uint32_t limit)
{
    seed = seed * 1664525U + 1013904223U;
    return (seed >> 8) % limit;
}

static void play(int ticks, cy_frame_input input)
{
    while (ticks-- > 0) {
        timeline_advance(run, &tuning, input);
    }
}

static void play_until(cy_frame_input input, bool grounded)
{
    do {
        play(1, input);
    } while (cy_state_body(timeline_state(run)).grounded != grounded);
}

static void play_at_random(int ticks)
{
    if (below(20) == 0) {
        sketch_set(&tuning, TUNE_JUMP_SPEED, 15 + below(20));
    }
    play(ticks, (cy_frame_input){((int32_t)below(3) - 1) * CY_ONE, 0, below(4)});
}

static uint64_t present_hash(void)
{
    return state_hash(timeline_state(run));
}

TEST(any_tick_of_a_long_run_can_be_reached_again)
{
    enum {
        STRETCH = 31,
        STRETCHES = 2500 /* eleven minutes: the snapshots are thinned twice */
    };
    static uint64_t hashes[STRETCHES];
    open_run(yard);
    for (int i = 0; i < STRETCHES; i++) {
        play_at_random(STRETCH);
        hashes[i] = present_hash();
    }
    for (int i = 0; i < 300; i++) {
        const uint32_t stretch = below(STRETCHES);
        timeline_seek(run, (stretch + 1) * STRETCH);
        assert_int_equal(present_hash(), hashes[stretch]);
    }
    assert_int_equal(timeline_last_tick(run), STRETCH * STRETCHES);
}

TEST(a_recording_made_across_rewinds_and_slider_changes_verifies)
{
    open_run(yard);
    for (int i = 0; i < 1500; i++) {
        play_at_random(1 + (int)below(30));
        if (below(25) == 0) {
            timeline_seek(run, cy_state_tick(timeline_state(run)) -
                                   below(1 + cy_state_tick(timeline_state(run)) / 10));
        }
    }
    timeline_seek(run, timeline_last_tick(run) - 50);
    replay recording;
    assert_true(timeline_record(run, "yard", &recording));
    assert_true(recording.change_count > 0);
    replay_player playback;
    replay_player_start(&playback, &recording, lvl.world, NULL);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    assert_int_equal(state_hash(&playback.state), present_hash());
    assert_true(replay_verify_end(&recording, &playback.state, "recording", NULL));
    replay_free(&recording);
}

TEST(a_seek_brings_back_the_tick_s_events_and_probes)
{
    open_run(flat);
    play(10, right);
    play(1, leap);
    const int32_t probed = timeline_probes(run)->count;
    play(200, idle);
    timeline_seek(run, 11);
    assert_int_equal(timeline_last_events(run)->list[0].kind, CY_EVENT_JUMP);
    assert_int_equal(timeline_probes(run)->count, probed);
}

TEST(playing_on_after_a_seek_drops_what_followed)
{
    open_run(flat);
    play(50, right);
    play(50, leap);
    timeline_seek(run, 20);
    play(1, idle);
    assert_int_equal(timeline_last_tick(run), 21);
    assert_int_equal(timeline_events_between(run, 20, 1000).count, 0);
}

TEST(only_an_untouched_run_is_fair)
{
    open_run(flat);
    sketch_set(&tuning, TUNE_EFFECTS_DUST, 2);
    play(5, right);
    assert_true(timeline_is_fair(run));
    sketch_set(&tuning, TUNE_JUMP_SPEED, 40);
    play(1, right);
    assert_false(timeline_is_fair(run));
    timeline_restart(run, lvl.world, &tuning);
    play(5, right);
    assert_true(timeline_is_fair(run));
    timeline_seek(run, 2);
    assert_false(timeline_is_fair(run));
    assert_true(timeline_is_whole(run));
}

TEST(a_placed_player_or_swapped_level_starts_a_history_that_is_no_recording)
{
    open_run(flat);
    play(30, right);
    timeline_place(run, (cy_vec){20 * CY_ONE, CY_ONE});
    play(30, right);
    timeline_seek(run, 0);
    assert_int_equal(cy_state_tick(timeline_state(run)), 30);
    assert_int_equal(state_feet(timeline_state(run)).x, 20 * CY_ONE);
    replay recording;
    assert_false(timeline_record(run, "flat", &recording));

    timeline_restart(run, lvl.world, &tuning);
    play(10, right);
    level edited = sketch_level(yard);
    timeline_swap_world(run, edited.world);
    level_free(&lvl);
    lvl = edited;
    play(200, leap);
    timeline_seek(run, 0);
    assert_int_equal(cy_state_tick(timeline_state(run)), 10);
    assert_false(timeline_is_whole(run));
}

TEST(the_history_ends_at_the_goal)
{
    open_run("P.G;###");
    play(500, right);
    assert_int_equal(state_phase(timeline_state(run)), PHASE_FINISHED);
    assert_int_equal(timeline_last_tick(run), cy_state_tick(timeline_state(run)));
    assert_int_equal(timeline_last_events(run)->count, 0);
}

TEST(resimulation_is_what_playing_the_new_tuning_would_have_been)
{
    static trajectory old;
    static trajectory again;
    static trajectory changed;
    open_run(flat);
    play(40, right);
    play(120, leap);
    const tick_span attempt = trajectory_find_attempt(run);
    trajectory_replay(&old, run, attempt, NULL);
    trajectory_replay(&again, run, attempt, &tuning);
    assert_true(trajectory_equals(&old, &again));

    sketch_set(&tuning, TUNE_JUMP_SPEED, 35);
    trajectory_replay(&changed, run, attempt, &tuning);
    assert_false(trajectory_equals(&old, &changed));
    timeline_restart(run, lvl.world, &tuning);
    for (int tick = 1; tick <= 160; tick++) {
        play(1, tick <= 40 ? right : leap);
        const cy_vec feet = state_feet(timeline_state(run));
        assert_memory_equal(&changed.feet[tick], &feet, sizeof(cy_vec));
    }
}

TEST(the_last_attempt_is_the_life_that_was_just_lost)
{
    static trajectory path;
    open_run("P...................^;#####################");
    while (state_status(timeline_state(run)).deaths < 2) {
        play(1, right);
    }
    const uint32_t death = cy_state_tick(timeline_state(run));
    play(30 * CY_TICK_RATE, idle);
    const tick_span attempt = trajectory_find_attempt(run);
    assert_in_range(attempt.from, death / 3, death * 2 / 3);
    trajectory_replay(&path, run, attempt, NULL);
    assert_int_equal(path.end, PHASE_DEAD);
    assert_int_equal(path.feet[0].x, lvl.world->spawn.x);
}

TEST(an_attempt_is_at_most_ten_seconds)
{
    open_run(flat);
    play(30 * CY_TICK_RATE, right);
    const tick_span attempt = trajectory_find_attempt(run);
    assert_int_equal(attempt.until, 30 * CY_TICK_RATE);
    assert_int_equal(attempt.from, 20 * CY_TICK_RATE);
}

TEST(the_tuning_ghost_plays_the_same_inputs_with_its_own_tuning)
{
    open_run(flat);
    const cy_tuning other = sketch_tuning("heavy");
    tuning_ghost ghost = {0};
    tuning_ghost_join(&ghost, run);
    cy_state alone = *timeline_state(run);
    cy_vec halfway = {0};
    for (int tick = 1; tick <= 100; tick++) {
        play(1, leap);
        cy_step(lvl.world, &other, &alone, leap, NULL);
        tuning_ghost_follow(&ghost, run, &other);
        assert_int_equal(state_hash(&ghost.state), state_hash(&alone));
        halfway = tick == 50 ? state_feet(&alone) : halfway;
    }
    assert_int_not_equal(state_hash(&ghost.state), present_hash());
    timeline_seek(run, 50);
    tuning_ghost_follow(&ghost, run, &other);
    const cy_vec ghost_feet = state_feet(&ghost.state);
    assert_memory_equal(&ghost_feet, &halfway, sizeof halfway);

    play(3 * CY_TICK_RATE, idle);
    tuning_ghost_follow(&ghost, run, &other);
    assert_int_equal(state_feet(&ghost.state).x, state_feet(timeline_state(run)).x);
}

/* A run to the right with dashes and jumps meets each kind of object. */
static level open_busy_level(const char *first_entities)
{
    const char *text = scratch_format(
        "{'tiles': ['', '', '..BBBBBBBBBBBB....................B', "
        "'..................................B',"
        "'.P................................B.....', '########################################'],"
        "'entities': [%s"
        "{'type': 'room', 'x': 0, 'y': 0, 'width': 20, 'height': 6},"
        "{'type': 'room', 'x': 20, 'y': 0, 'width': 20, 'height': 6},"
        "{'type': 'platform', 'x': 0, 'y': 4.75, 'width': 3, 'height': 0.25, 'path': [[2, 4.75]]},"
        "{'type': 'pickup', 'x': 4, 'y': 3, 'height': 2, 'grants': 'dash'},"
        "{'type': 'key', 'x': 6, 'y': 3, 'height': 2},"
        "{'type': 'door', 'x': 8, 'y': 3, 'height': 2},"
        "{'type': 'switch', 'x': 10, 'y': 4, 'channel': 1, 'seconds': 3},"
        "{'type': 'switch', 'x': 12, 'y': 4, 'channel': 2},"
        "{'type': 'door', 'x': 15, 'y': 3, 'height': 2, 'channel': 1},"
        "{'type': 'refill', 'x': 17, 'y': 1, 'height': 3},"
        "{'type': 'walker', 'x': 24, 'y': 4},"
        "{'type': 'flyer', 'x': 28, 'y': 4, 'path': [[30, 2]]},"
        "{'type': 'saw', 'x': 38, 'y': 4, 'path': [[38, 0]]}]}",
        first_entities);
    return level_from(text);
}

static void open_busy_run(void)
{
    lvl = open_busy_level("");
    tuning = sketch_tuning("default");
    run = timeline_create(lvl.world, &tuning);
    seed = 1;
}

enum {
    BUSY_STRETCH = 13,
    BUSY_STRETCHES = 1000
};

/* Plays mostly to the right, and keeps the hash after each stretch. */
static void play_busy_run(uint64_t *hashes)
{
    for (int i = 0; i < BUSY_STRETCHES; i++) {
        const int32_t direction = (below(4) == 0) == (i / 100 % 2 == 0) ? -1 : 1;
        play(BUSY_STRETCH, (cy_frame_input){direction * CY_ONE, 0, below(4)});
        hashes[i] = present_hash();
    }
    uint64_t seen = 0;
    const timeline_events events = timeline_events_between(run, 0, UINT32_MAX);
    for (int32_t i = 0; i < events.count; i++) {
        seen |= UINT64_C(1) << events.list[i].event.kind;
    }
    const cy_event_kind expected[] = {CY_EVENT_STOMP,  CY_EVENT_KEY,    CY_EVENT_SWITCH,
                                      CY_EVENT_REFILL, CY_EVENT_PICKUP, CY_EVENT_BREAK,
                                      CY_EVENT_ROOM,   CY_EVENT_RESPAWN};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true((seen >> expected[i] & 1) != 0);
    }
}

TEST(a_rewind_undoes_what_was_done_to_objects)
{
    static uint64_t hashes[BUSY_STRETCHES];
    open_busy_run();
    const cy_state start = *timeline_state(run);
    play_busy_run(hashes);
    for (uint32_t i = BUSY_STRETCHES; i-- > 0;) {
        timeline_seek(run, (i + 1) * BUSY_STRETCH);
        assert_int_equal(present_hash(), hashes[i]);
    }
    timeline_seek(run, 0);
    assert_true(state_equals(timeline_state(run), &start));
}

TEST(resimulation_meets_the_objects_as_the_new_tuning_would)
{
    static uint64_t hashes[BUSY_STRETCHES];
    static trajectory old;
    static trajectory changed;
    open_busy_run();
    play_busy_run(hashes);
    const timeline_events events = timeline_events_between(run, 0, UINT32_MAX);
    const timeline_event *stomp = events.list;
    while (stomp->event.kind != CY_EVENT_STOMP) {
        stomp++;
    }
    const tick_span span = {stomp->tick - 10, stomp->tick + 10};
    sketch_set(&tuning, TUNE_STOMP_BOUNCE_SCALE, 0.2);
    sketch_set(&tuning, TUNE_STOMP_JUMP_SCALE, 0.2);
    trajectory_replay(&old, run, span, NULL);
    trajectory_replay(&changed, run, span, &tuning);
    assert_memory_equal(old.feet, changed.feet, 10 * sizeof old.feet[0]);
    assert_false(trajectory_equals(&old, &changed));

    timeline_seek(run, span.until);
    assert_true(vec_equals(old.feet[old.count - 1], state_feet(timeline_state(run))));
}

static void reload_busy_level(const char *first_entities)
{
    level edited = open_busy_level(first_entities);
    timeline_swap_world(run, edited.world);
    level_free(&lvl);
    lvl = edited;
}

TEST(a_sign_that_shifts_the_entities_keeps_the_history_as_if_it_had_been_there)
{
    static const char sign[] = "{'type': 'sign', 'x': 3, 'y': 4, 'text': 'Hello'},";
    static uint64_t hashes[BUSY_STRETCHES];
    open_busy_run();
    play_busy_run(hashes);
    reload_busy_level(sign);
    assert_true(timeline_is_whole(run));

    timeline *played = run;
    timeline *fresh = run = timeline_create(lvl.world, &tuning);
    seed = 1;
    play_busy_run(hashes);
    run = played;
    const timeline_events kept = timeline_events_between(run, 0, UINT32_MAX);
    const timeline_events expected = timeline_events_between(fresh, 0, UINT32_MAX);
    assert_int_equal(kept.count, expected.count);
    for (int32_t i = 0; i < kept.count; i++) {
        assert_int_equal(kept.list[i].event.kind, expected.list[i].event.kind);
        assert_int_equal(kept.list[i].event.value, expected.list[i].event.value);
    }
    for (uint32_t tick = 0; tick < BUSY_STRETCH * BUSY_STRETCHES; tick += BUSY_STRETCH) {
        timeline_seek(run, tick);
        timeline_seek(fresh, tick);
        assert_true(state_equals(timeline_state(run), timeline_state(fresh)));
    }
    timeline_destroy(fresh);
}

TEST(a_reload_that_adds_an_enemy_keeps_what_was_gained)
{
    static uint64_t hashes[BUSY_STRETCHES];
    open_busy_run();
    play_busy_run(hashes);
    const uint64_t before = present_hash();
    const int32_t room = state_room(timeline_state(run));
    reload_busy_level("{'type': 'flyer', 'x': 20, 'y': -9},");
    assert_false(timeline_is_whole(run));
    assert_int_equal(state_keys(timeline_state(run)), 1);
    assert_int_equal(state_room(timeline_state(run)), room + 1);
    assert_false(player_is_locked(state_player(timeline_state(run)), CY_ABILITY_DASH));
    reload_busy_level("");
    assert_int_equal(present_hash(), before);
}

static void assert_last_mark(const char *expected)
{
    char text[64] = "";
    const timeline_events events = timeline_events_between(run, 0, UINT32_MAX);
    for (int32_t i = 0; i < events.count; i++) {
        assists_describe(&events.list[i].event, units_standard(), text, sizeof text);
    }
    assert_string_equal(text, expected);
}

TEST(saves_and_near_misses_are_told_with_their_margins)
{
    open_run("P.............;##............;##............;##............;##############");
    play_until(right, false);
    const uint32_t left = cy_state_tick(timeline_state(run));
    play(3, right);
    play(1, leap);
    assert_last_mark("coyote, 42 ms late");
    assert_int_equal(assists_summarise(run).coyote, 1);

    timeline_seek(run, left);
    assert_int_equal(assists_summarise(run).coyote, 0);
    play(13, right);
    play(1, leap);
    assert_last_mark("missed coyote by 25 ms");
    assert_int_equal(assists_summarise(run).coyote_missed, 1);

    timeline_seek(run, left);
    play_until(right, true);
    timeline_seek(run, cy_state_tick(timeline_state(run)) - 7);
    play(10, leap);
    assert_last_mark("buffer, 50 ms early");
    assert_int_equal(assists_summarise(run).buffer, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(any_tick_of_a_long_run_can_be_reached_again, close_run),
        cmocka_unit_test_teardown(a_recording_made_across_rewinds_and_slider_changes_verifies,
                                  close_run),
        cmocka_unit_test_teardown(a_seek_brings_back_the_tick_s_events_and_probes, close_run),
        cmocka_unit_test_teardown(playing_on_after_a_seek_drops_what_followed, close_run),
        cmocka_unit_test_teardown(only_an_untouched_run_is_fair, close_run),
        cmocka_unit_test_teardown(
            a_placed_player_or_swapped_level_starts_a_history_that_is_no_recording, close_run),
        cmocka_unit_test_teardown(the_history_ends_at_the_goal, close_run),
        cmocka_unit_test_teardown(resimulation_is_what_playing_the_new_tuning_would_have_been,
                                  close_run),
        cmocka_unit_test_teardown(the_last_attempt_is_the_life_that_was_just_lost, close_run),
        cmocka_unit_test_teardown(an_attempt_is_at_most_ten_seconds, close_run),
        cmocka_unit_test_teardown(the_tuning_ghost_plays_the_same_inputs_with_its_own_tuning,
                                  close_run),
        cmocka_unit_test_teardown(a_rewind_undoes_what_was_done_to_objects, close_run),
        cmocka_unit_test_teardown(resimulation_meets_the_objects_as_the_new_tuning_would,
                                  close_run),
        cmocka_unit_test_teardown(
            a_sign_that_shifts_the_entities_keeps_the_history_as_if_it_had_been_there, close_run),
        cmocka_unit_test_teardown(a_reload_that_adds_an_enemy_keeps_what_was_gained, close_run),
        cmocka_unit_test_teardown(saves_and_near_misses_are_told_with_their_margins, close_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
