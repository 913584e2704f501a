/* --set with outcomes and units, and the names that --tuning takes. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "support/check.h"
#include "support/program.h"

#define TICK (1.0 / 120)

/* Its own gravity makes any jump that was solved without it wrong. The wall is 5 tiles high. */
static const char wall_level[] =
    "{\"tuning\": {\"gravity.base\": 120, \"jump.apex_threshold\": 0, \"dash.count\": 0,"
    " \"wall.jump_speed\": 0, \"wall.climb_speed\": 0},"
    " \"tiles\": [\".......\", \".....G.\", \"....###\", \"....###\", \"....###\", \"....###\","
    " \".P..###\", \"#######\"]}";

static double field(program_result result, const char *name)
{
    assert_status(result, 0);
    const char *label = scratch_format("\"%s\": ", name);
    assert_contains(result.out, label);
    return strtod(strstr(result.out, label) + strlen(label), NULL);
}

static void assert_refused(program_result result, int status, const char *message)
{
    assert_status(result, status);
    assert_contains(result.err, message);
}

TEST(several_outcomes_hold_together_in_any_order)
{
    const program_result result = run_coyote(
        "measure", "--json", "--set=jump_height=4", "--set=time_to_apex=0.35", "--set=hop_height=1",
        "--set=jump_distance=7", "--set=time_to_fall=0.3", "--set=jump.sustain_time=0.1");
    assert_near(field(result, "jump_height"), 4, 0.001);
    assert_near(field(result, "time_to_apex"), 0.35, TICK / 2);
    assert_near(field(result, "hop_height"), 1, 0.001);
    assert_near(field(result, "jump_distance"), 7, 0.003);
    assert_near(field(result, "time_to_fall"), 0.3, TICK / 2);
    const program_result reversed =
        run_coyote("measure", "--json", "--set=jump.sustain_time=0.1", "--set=time_to_fall=0.3",
                   "--set=jump_distance=7", "--set=hop_height=1", "--set=time_to_apex=0.35",
                   "--set=jump_height=4");
    assert_string_equal(reversed.out, result.out);
}

TEST(a_plain_value_is_kept_or_named_as_the_cause)
{
    const program_result kept = run_coyote("measure", "--json", "--set=jump_height=3",
                                           "--set=jump.speed=20", "--against=default");
    assert_near(field(kept, "jump_height"), 3, 0.001);
    assert_contains(kept.out, "{\"key\": \"jump.speed\", \"before\": 25, \"after\": 20}");
    assert_refused(run_coyote("measure", "--set=jump_distance=4", "--set=walk.max_speed=20"), 1,
                   "walk.max_speed would have to change, and --set gives it a value");
}

TEST(outcomes_are_solved_over_a_levels_values_and_a_packs_tuning)
{
    scratch_write("caves/wall.json", wall_level);
    scratch_write("caves/pack.json",
                  "{\"format\": 1, \"tuning\": \"celeste\", \"levels\": [\"wall.json\"]}");
    assert_near(field(run_coyote("measure", "caves/wall.json", "--json", "--set=jump_height=4"),
                      "jump_height"),
                4, 0.001);
    assert_status(run_coyote("playtest", "caves", "--set=jump_height=5.2"), 0);
    assert_status(run_coyote("playtest", "caves", "--set=jump_height=3"), 3);

    /* Only the pack's tuning sustains a jump for longer than this. */
    static const char *const commands[] = {"check", "playtest", "play"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_refused(run_coyote(commands[i], "caves", "--set=time_to_apex=0.15"), 1,
                       "all of jump.sustain_time");
    }
    assert_status(run_coyote("check", "caves", "--set=time_to_apex=0.15", "--tuning=default"), 0);
}

TEST(what_cannot_be_set_says_why)
{
    static const struct {
        const char *setting, *message;
    } cases[] = {
        {"hop_height=9", "hop_height: Shortest hop cannot be 9.00 tiles. A hop cannot be higher"},
        {"time_to_fall=0.05", "The nearest is 0.217 s."},
        {"jump_height=-1", "expected a number from 0 up, in tiles"},
        {"jump_height=high", "\"jump_height\" cannot be \"high\""},
        {"air_time=1", "The outcomes are jump_height, time_to_apex, time_to_fall, hop_height"},
        {"top_speed=9", "set walk.max_speed, or walk.run_speed"},
        {"hop_hieght=1", "did you mean \"hop_height\"?"},
        {"max_speed=9", "did you mean \"walk.max_speed\"?"},
        {"jump.height=4", "--set jump_height=N"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const program_result result = run_coyote("measure", "--set", cases[i].setting);
        assert_refused(result, 1, cases[i].message);
        assert_string_equal(result.out, "");
    }
}

TEST(settings_follow_the_units_wherever_the_flags_are)
{
    const program_result result =
        run_coyote("measure", "--set=walk.max_speed=3", "--set=jump_height=96", "--json",
                   "--set=time_to_apex=15", "--frame-rate=50", "--units=frames", "--tile-size=32");
    assert_near(field(result, "top_speed"), 3, 1e-4);
    assert_near(field(result, "jump_height"), 96, 0.02);
    assert_near(field(result, "time_to_apex"), 15, 1e-6);
    assert_string_equal(result.err, "");
    assert_refused(run_coyote("measure", "--set=jump.speed=40", "--units=frames", "--tile-size=6"),
                   1, "from 0.1 to 10 px/frame");
    assert_refused(run_coyote("measure", "--set=time_to_fall=0.01", "--units=pixels"), 1,
                   "limits the fall to 416 px/s");
}

TEST(a_found_range_follows_the_units)
{
    scratch_write("flat.json", "{\"tiles\": [\"#P.G#\", \"#####\"]}");
    const program_result text =
        run_coyote("playtest", "flat.json", "--find=dash.speed", "--units=pixels");
    assert_contains(text.out, "from 16 to 1920 px/s. It is now 416.");
    const program_result json =
        run_coyote("playtest", "flat.json", "--find=dash.speed", "--units=pixels", "--json");
    assert_contains(json.out, "\"value\": 416, \"step\": 8,");
    assert_contains(json.out, "\"units\": {\"system\": \"pixels\", \"tile_size\": 16}");
}

TEST(units_that_would_do_nothing_are_warned_of_and_wrong_ones_refused)
{
    scratch_write("flat.json", "{\"tiles\": [\"#P.G#\", \"#####\"]}");
    assert_refused(run_coyote("measure", "--tile-size=32"), 0, "--tile-size has no effect");
    assert_refused(run_coyote("measure", "--units=pixels", "--frame-rate=30"), 0,
                   "--frame-rate has no effect");
    assert_refused(run_coyote("check", "flat.json", "--units=pixels"), 0, "--units has no effect");
    assert_refused(run_coyote("measure", "--units=feet"), 2, "tiles, pixels or frames");
    assert_refused(run_coyote("measure", "--tile-size=0"), 2, "from 1 to 1024");
    assert_refused(run_coyote("measure", "--frame-rate=59.94"), 2, "a whole number");
}

static const char *write_tuning(const char *path, int speed)
{
    return scratch_write(path, scratch_format("{\"values\": {\"walk.max_speed\": %d}}", speed));
}

static program_result measure_named(const char *name)
{
    return run_coyote("measure", "--json", "--tuning", name);
}

TEST(a_saved_tuning_is_found_by_its_name_unless_a_file_has_it)
{
    static const char *const names[] = {"mine", "我的 手感", "v1.2"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        write_tuning(scratch_format("data/coyote/tunings/%s.json", names[i]), 3 + i);
        assert_near(field(measure_named(names[i]), "top_speed"), 3 + i, 0);
    }
    assert_contains(run_coyote("measure", "--against", "我的 手感").out, "Against 我的 手感:");
    assert_refused(measure_named("mien"), 1, "did you mean \"mine\"?");
    assert_refused(measure_named("zzzzzz"), 1, "runner, crisp, mine, v1.2 or 我的 手感");
    write_tuning("mine", 9);
    assert_near(field(measure_named("mine"), "top_speed"), 9, 0);
}

TEST(a_preset_says_what_it_hides_and_a_new_one_yields_to_a_file)
{
    write_tuning("classic", 3);
    write_tuning("data/coyote/tunings/classic.json", 4);
    const program_result preset = measure_named("classic");
    assert_near(field(preset, "top_speed"), 13, 0);
    assert_contains(preset.err, "write ./classic\n");
    assert_near(field(measure_named("./classic"), "top_speed"), 3, 0);
    assert_near(field(measure_named("classic.json"), "top_speed"), 4, 0);

    write_tuning("runner", 5);
    assert_near(field(measure_named("runner"), "top_speed"), 5, 0);
    scratch_write("old/wall.json", wall_level);
    scratch_write("old/crisp", "{\"values\": {\"jump.speed\": 40}}");
    scratch_write("old/pack.json",
                  "{\"format\": 1, \"tuning\": \"crisp\", \"levels\": [\"wall.json\"]}");
    assert_status(run_coyote("playtest", "old"), 0);
}

TEST(a_saved_tuning_is_guarded_as_an_input_and_unknown_to_packs)
{
    const char *saved = write_tuning("data/coyote/tunings/kept.json", 8);
    scratch_write("shared/flat.json", "{\"tiles\": [\"#P.G#\", \"#####\"]}");
    assert_refused(run_coyote("solve", "shared/flat.json", "--tuning=kept", "-o", saved), 1,
                   "this file is also an input");
    scratch_write("shared/pack.json",
                  "{\"format\": 1, \"tuning\": \"kept\", \"levels\": [\"flat.json\"]}");
    assert_refused(run_coyote("check", "shared"), 1, "there is no preset or file \"kept\"");
}

static void use_home(void)
{
    unsetenv("XDG_DATA_HOME");
    setenv("HOME", scratch_path("home"), 1);
}

TEST(saved_tunings_are_sought_in_the_home_folder_which_a_preset_leaves_alone)
{
    const char *const *words = WORDS(COYOTE_PROGRAM, "measure", "--json", "--tuning=homely");
    scratch_write("home/.profile", "");
    const char *const *preset = WORDS(COYOTE_PROGRAM, "measure", "--tuning=classic");
    assert_status(program_wait(program_start(preset, use_home)), 0);
    assert_false(file_exists(scratch_path("home/.local")));
    assert_status(program_wait(program_start(words, use_home)), 1);
    write_tuning("home/.local/share/coyote/tunings/homely.json", 6);
    assert_near(field(program_wait(program_start(words, use_home)), "top_speed"), 6, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_outcomes_hold_together_in_any_order),
        cmocka_unit_test(a_plain_value_is_kept_or_named_as_the_cause),
        cmocka_unit_test(outcomes_are_solved_over_a_levels_values_and_a_packs_tuning),
        cmocka_unit_test(what_cannot_be_set_says_why),
        cmocka_unit_test(settings_follow_the_units_wherever_the_flags_are),
        cmocka_unit_test(a_found_range_follows_the_units),
        cmocka_unit_test(units_that_would_do_nothing_are_warned_of_and_wrong_ones_refused),
        cmocka_unit_test(a_saved_tuning_is_found_by_its_name_unless_a_file_has_it),
        cmocka_unit_test(a_preset_says_what_it_hides_and_a_new_one_yields_to_a_file),
        cmocka_unit_test(a_saved_tuning_is_guarded_as_an_input_and_unknown_to_packs),
        cmocka_unit_test(saved_tunings_are_sought_in_the_home_folder_which_a_preset_leaves_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
