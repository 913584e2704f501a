#include "support/check.h"
#include "support/program.h"

TEST(json_has_the_promised_figures)
{
    const program_result result = run_coyote("measure", "--tuning", "classic", "--json");
    assert_status(result, 0);
    static const char *const metrics[] = {
        "\"jump_height\": 5.67",       "\"hop_height\": 2.14",   "\"time_to_apex\": 0.358",
        "\"air_time\": 0.716",         "\"jump_distance\": 9.2", "\"time_to_top_speed\": 0.15",
        "\"stopping_distance\": 1.354"};
    for (int i = 0; i < COUNT_OF(metrics); i++) {
        assert_contains(result.out, metrics[i]);
    }
}

TEST(the_table_follows_set)
{
    const program_result result = run_coyote("measure", "--set", "walk.max_speed=7.5");
    assert_status(result, 0);
    assert_contains(result.out, "Top speed             7.500 tiles/s\n");
}

TEST(a_move_that_does_not_end_is_null)
{
    const program_result result = run_coyote("measure", "--json", "--set", "jump.speed=100",
                                             "--set", "gravity.max_fall_speed=1");
    assert_status(result, 0);
    assert_contains(result.out, "\"air_time\": null");
}

TEST(figures_follow_the_units_and_json_names_any_but_the_standard)
{
    const program_result table = run_coyote("measure", "--tuning=runner", "--units=frames");
    assert_contains(table.out, "Top speed             2.500 px/frame\n");
    assert_contains(table.out, "Walk speed            1.500 px/frame\n");
    const program_result json =
        run_coyote("measure", "--tuning=runner", "--units=frames", "--json");
    assert_contains(json.out, "\"walk_speed\": 1.5, \"units\": {\"system\": \"frames\", "
                              "\"tile_size\": 16, \"frame_rate\": 60}}");
    assert_contains(run_coyote("measure", "--tuning=runner", "--json").out,
                    "\"walk_speed\": 5.625}");
}

TEST(against_shows_both_figures_and_the_values_that_differ)
{
    const program_result result =
        run_coyote("measure", "--set=walk.max_speed=8", "--against=default");
    assert_status(result, 0);
    assert_contains(result.out,
                    "Top speed                        11.000      8.000     -3.000 tiles/s\n");
    assert_contains(result.out,
                    "Now\nwalk.max_speed                       11          8 tiles/s\n");
    assert_contains(run_coyote("measure", "--against=default").out, "No value differs.");
    assert_status(run_coyote("measure", "--against=missing.json"), 1);
}

TEST(a_levels_values_go_over_both_tunings_and_set_over_only_one)
{
    scratch_write(
        "slow.json",
        "{\"tiles\": [\"P\", \"#\"], \"tuning\": {\"walk.max_speed\": 5, \"dash.count\": 3}}");
    const program_result result =
        run_coyote("measure", "slow.json", "--set=walk.max_speed=7", "--against=default", "--json");
    assert_contains(
        result.out,
        "\"walk_speed\": 7, \"against\": {\"tuning\": \"default\", \"jump_height\": 4.3");
    assert_contains(result.out, "\"walk_speed\": 5, \"change\": {\"jump_height\": 0,");
    assert_contains(result.out, "\"walk_speed\": 2}, \"values_changed\": [{\"key\": "
                                "\"walk.max_speed\", \"before\": 5, \"after\": 7}]}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_promised_figures),
        cmocka_unit_test(the_table_follows_set),
        cmocka_unit_test(a_move_that_does_not_end_is_null),
        cmocka_unit_test(figures_follow_the_units_and_json_names_any_but_the_standard),
        cmocka_unit_test(against_shows_both_figures_and_the_values_that_differ),
        cmocka_unit_test(a_levels_values_go_over_both_tunings_and_set_over_only_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
