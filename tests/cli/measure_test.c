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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_promised_figures),
        cmocka_unit_test(the_table_follows_set),
        cmocka_unit_test(a_move_that_does_not_end_is_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
