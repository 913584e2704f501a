#include "content/reading.h"

static level open_field(void)
{
    return level_from(
        scratch_format("{'name': 'Field', 'tiles': ['...P', '%s']}", repeated("#", 200)));
}

static void assert_input(const replay *run, uint32_t tick, cy_frame_input expected)
{
    const cy_frame_input input = replay_input(run, tick);
    assert_memory_equal(&input, &expected, sizeof input);
}

TEST(a_script_holds_each_input_for_its_ticks)
{
    replay run = replay_from(
        "{'inputs': ['30\\u00a0right', ' 12 \\tleft up jump dash grab run', '0 up', '20',"
        " '8 x=-0.5 down', '1 left right']}");
    assert_int_equal(replay_ticks(&run), 71);
    assert_false(run.has_tuning);
    assert_input(&run, 0, (cy_frame_input){CY_ONE, 0, 0});
    assert_input(&run, 29, (cy_frame_input){CY_ONE, 0, 0});
    assert_input(
        &run, 30,
        (cy_frame_input){-CY_ONE, -CY_ONE,
                         CY_BUTTON_JUMP | CY_BUTTON_DASH | CY_BUTTON_GRAB | CY_BUTTON_RUN});
    assert_input(&run, 42, (cy_frame_input){0});
    assert_input(&run, 62, (cy_frame_input){-CY_ONE / 2, CY_ONE, 0});
    assert_input(&run, 70, (cy_frame_input){CY_ONE, 0, 0});
    assert_input(&run, 71, (cy_frame_input){0});
    replay_free(&run);
}

TEST(a_recording_keeps_its_rules_and_a_script_has_the_newest)
{
    static const struct {
        const char *members;
        rules_version rules;
    } cases[] = {{"", RULES_NEWEST},
                 {"'rules': 1,", RULES_FIRST},
                 {"'tuning': {},", RULES_FIRST},
                 {"'tuning': {}, 'rules': 2,", 2}};
    cy_tuning given;
    assert_true(tuning_load_preset(&given, "default"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        replay run = replay_from(scratch_format("{%s 'inputs': ['1']}", cases[i].members));
        assert_int_equal(replay_start_tuning(&run, &given).version, cases[i].rules);
        assert_true(replay_save(&run, scratch_path("rules.json"), NULL));
        replay_free(&run);
        assert_true(replay_load(&run, scratch_path("rules.json"), NULL));
        assert_int_equal(replay_start_tuning(&run, &given).version, cases[i].rules);
        replay_free(&run);
    }
}

TEST(mistakes_are_named_at_the_word)
{
    static const message_case cases[] = {
        {"{}", "'inputs' is missing"},
        {"{'rules': 99, 'inputs': []}", "rules 99 are newer than this version of Coyote"},
        {"{'inputs': ['3 right jmup']}",
         "f:1:22: error: unknown input 'jmup'; did you mean 'jump'?"},
        {"{'inputs': ['right']}", "f:1:14: error: an input begins with a whole number of ticks"},
        {"{'inputs': ['-3']}", "a whole number of ticks"},
        {"{'inputs': ['1.5 up']}", "a whole number of ticks"},
        {"{'inputs': ['']}", "a whole number of ticks"},
        {"{'inputs': [20]}", "must be text in quotes, not a number"},
        {"{'inputs': ['3 x=1.5']}", "f:1:16: error: an axis takes a number from -1 to 1"},
        {"{'inputs': ['3 y=0,5']}", "an axis takes a number"},
        {"{'inputs': ['10368000']}", ""},
        {"{'inputs': ['10368000', '1 up']}",
         "f:1:25: error: the replay is longer than the limit of 24 hours"},
        {"{'inputs': ['4294967297']}", "the limit of 24 hours"},
        {"{'inputs': [], 'final_hash': 'abc'}", "16 hexadecimal digits"},
        {"{'inputs': [], 'changes': [{'tick': 5, 'values': {}}, {'tick': 4, 'values': {}}]}",
         "'tick' must be from 5"},
        {"{'format': 2, 'inputs': []}", "format 2 is newer"},
    };
    assert_messages(as_replay, cases);
}

TEST(a_key_that_a_recording_lacks_is_as_in_classic)
{
    replay run = replay_from("{'tuning': {'jump.speed': 20}, 'inputs': []}");
    const cy_tuning expected = tuning_from("{'base': 'classic', 'values': {'jump.speed': 20}}");
    assert_true(run.has_tuning);
    assert_memory_equal(&run.tuning, &expected, sizeof expected);
    replay_free(&run);
}

/* Plays on with a stick that wanders and a slider that moves, as the game would record it. */
static void record(replay *run, const cy_world *world, cy_tuning *tuning, cy_state *state,
                   uint32_t seed)
{
    for (int tick = 0; tick < 300; tick++) {
        seed = seed * 1664525U + 1013904223U;
        if (tick % 50 == 0) {
            const cy_tuning before = *tuning;
            tuning_set(tuning, TUNE_WALK_MAX_SPEED, 4 * CY_ONE + (cy_fixed)(seed >> 13));
            assert_true(replay_append_changes(run, &before, tuning));
        }
        const cy_frame_input input = {(cy_fixed)(seed >> 16) - CY_ONE / 4, 0, tick % 40 < 9};
        assert_true(replay_append(run, input, 1));
        cy_step(world, tuning, state, input, NULL);
    }
}

static const char *play_back(const replay *run, const cy_world *world)
{
    const cy_tuning ignored = tuning_from("{'base': 'heavy'}");
    diagnostics report = {0};
    replay_player playback;
    replay_player_start(&playback, run, world, &ignored);
    replay_player_finish(&playback);
    if (replay_verify_level(run, world, "f", &report)) {
        replay_verify_end(run, &playback.state, "f", &report);
    }
    return printed(&report);
}

TEST(a_recording_across_slider_moves_and_a_rewind_verifies_and_tampering_does_not)
{
    level lvl = open_field();
    cy_tuning tuning = tuning_from("{}");
    cy_state state;
    replay run = {0};
    state_start(&state, lvl.world, &tuning);
    assert_true(replay_begin(&run, lvl.name, lvl.world, &tuning));
    record(&run, lvl.world, &tuning, &state, 1);
    cy_state rewound = state;
    cy_tuning rewound_tuning = tuning;
    record(&run, lvl.world, &tuning, &state, 2);
    replay_truncate(&run, cy_state_tick(&rewound));
    record(&run, lvl.world, &rewound_tuning, &rewound, 3);
    replay_end(&run, &rewound);
    assert_true(replay_save(&run, scratch_path("run.json"), NULL));
    replay_free(&run);

    assert_true(replay_load(&run, scratch_path("run.json"), NULL));
    assert_int_equal(replay_ticks(&run), 600);
    assert_true(run.has_final_hash);
    assert_string_equal(play_back(&run, lvl.world), "");

    level other = level_from("{'tiles': ['P', '#']}");
    assert_contains(play_back(&run, other.world), "recorded on another level");
    assert_contains(play_back(&run, other.world), "\"Field\"");
    run.change_count = 0;
    assert_contains(play_back(&run, lvl.world), "the run diverged");
    replay_free(&run);
    level_free(&other);
    level_free(&lvl);
}

TEST(a_player_applies_a_change_in_the_middle_of_a_span_on_its_tick)
{
    level lvl = open_field();
    cy_tuning tuning = tuning_from("{}");
    replay run = replay_from("{'inputs': ['30 right', '1 jump', '30 left']}");
    assert_true(replay_add_change(&run, (replay_change){20, TUNE_WALK_MAX_SPEED, CY_ONE}));
    assert_true(replay_add_change(&run, (replay_change){31, TUNE_WALK_MAX_SPEED, 9 * CY_ONE}));
    replay_player playback;
    replay_player_start(&playback, &run, lvl.world, &tuning);
    replay_player finished = playback;
    cy_state state = playback.state;
    for (uint32_t tick = 0; tick < replay_ticks(&run); tick++) {
        replay_apply_changes(&run, tick, &tuning);
        cy_step(lvl.world, &tuning, &state, replay_input(&run, tick), NULL);
        assert_true(replay_player_step(&playback, NULL, NULL));
        assert_true(state_equals(&playback.state, &state));
    }
    assert_false(replay_player_step(&playback, NULL, NULL));
    replay_player_finish(&finished);
    assert_true(state_equals(&finished.state, &state));
    replay_free(&run);
    level_free(&lvl);
}

TEST(truncating_cuts_within_a_span_and_drops_later_changes)
{
    replay run = replay_from("{'inputs': ['10 left', '10 right'], 'final_hash': '0123456789abcdef',"
                             " 'changes': [{'tick': 4, 'values': {'dash.count': 1}},"
                             "             {'tick': 5, 'values': {'dash.count': 2}}]}");
    replay_truncate(&run, 99);
    assert_int_equal(replay_ticks(&run), 20);
    replay_truncate(&run, 10);
    assert_int_equal(run.span_count, 1);
    replay_truncate(&run, 5);
    assert_int_equal(replay_ticks(&run), 5);
    assert_int_equal(run.change_count, 1);
    assert_false(run.has_final_hash);
    replay_free(&run);
}

TEST(an_hour_of_recording_stays_within_the_room_set_aside)
{
    level lvl = open_field();
    const cy_tuning tuning = tuning_from("{}");
    replay run = {0};
    assert_true(replay_begin(&run, lvl.name, lvl.world, &tuning));
    const replay before = run;
    for (int32_t tick = 0; tick < 3600 * CY_TICK_RATE; tick++) {
        assert_true(replay_append(&run, (cy_frame_input){.x = tick % 1000}, 1));
        assert_true(tick % 10 != 0 || replay_append_change(&run, TUNE_JUMP_SPEED, tick));
    }
    assert_int_equal(run.span_capacity, before.span_capacity);
    assert_int_equal(run.change_capacity, before.change_capacity);
    replay_free(&run);
    level_free(&lvl);
}

TEST(a_file_past_24_hours_is_refused_before_the_rest_is_read)
{
    replay run;
    diagnostics report = {0};
    assert_true(replay_load(
        &run, scratch_write("day.json", "{\"inputs\": [\"10367999\", \"1 up\"]}"), NULL));
    replay_free(&run);
    assert_false(replay_load(
        &run, scratch_write("more.json", "{\"inputs\": [\"10368000\", \"1 up\", ]]"), &report));
    assert_contains(diagnostic_headline(diagnostics_worst(&report)).text, "more.json:1:25: error");
    assert_contains(diagnostics_worst(&report)->cause, "24 hours");
    diagnostics_free(&report);
    replay_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_past_24_hours_is_refused_before_the_rest_is_read),
        cmocka_unit_test(a_script_holds_each_input_for_its_ticks),
        cmocka_unit_test(a_recording_keeps_its_rules_and_a_script_has_the_newest),
        cmocka_unit_test(mistakes_are_named_at_the_word),
        cmocka_unit_test(a_key_that_a_recording_lacks_is_as_in_classic),
        cmocka_unit_test(
            a_recording_across_slider_moves_and_a_rewind_verifies_and_tampering_does_not),
        cmocka_unit_test(a_player_applies_a_change_in_the_middle_of_a_span_on_its_tick),
        cmocka_unit_test(truncating_cuts_within_a_span_and_drops_later_changes),
        cmocka_unit_test(an_hour_of_recording_stays_within_the_room_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
