/* coyote playtest --against and --find. */
#include "cli/search_run.h"
#include "support/check.h"

#define CLASSIC "--tuning", "classic"

/* The goal is on a step. The coin above it takes most of the classic jump. */
static const char *step(void)
{
    scratch_write("step.json",
                  "{\"tiles\": [\"o....\", \"\", \"\", \"\", \"....G\", \"P..##\", \"#####\"]}");
    return "step.json";
}

/* The hole can be left only with a higher jump than the step needs. */
static const char *hole(void)
{
    scratch_write("hole.json",
                  "{\"tiles\": [\"P.....G\", \"##..###\", \"##..###\", \"##..###\", \"#######\"]}");
    return "hole.json";
}

static int status_with(const char *level, double jump_speed)
{
    return run_coyote("playtest", level, CLASSIC, "--set",
                      scratch_format("jump.speed=%g", jump_speed))
        .status;
}

TEST(against_names_a_lost_coin_and_set_changes_only_the_tuning_under_test)
{
    const program_result result =
        run_coyote("playtest", step(), CLASSIC, "--set", "jump.speed=17", "--against", "classic");
    assert_status(result, 0);
    assert_contains(result.out, "Against classic:\n  1 coin lost: [0, 0].\n");
    const program_result same = run_coyote("playtest", step(), CLASSIC, "--against", "classic");
    assert_contains(same.out, "Against classic: nothing has changed.\n");
}

TEST(the_status_is_that_of_the_tuning_under_test)
{
    const program_result lost = run_coyote("playtest", step(), CLASSIC, "--set", "jump.speed=5",
                                           "--against", "classic", "--json");
    assert_status(lost, 3);
    assert_field(lost.out, "against.route_lost", "true");
    assert_field(lost.out, "against.verdict", "\"sound\"");
    scratch_write("weak.json", "{\"base\": \"classic\", \"values\": {\"jump.speed\": 5}}");
    const program_result gained =
        run_coyote("playtest", step(), CLASSIC, "--against", "weak.json", "--json");
    assert_status(gained, 0);
    assert_field(gained.out, "against.route_gained", "true");
    assert_field(gained.out, "against.coins_gained", "[[0,0]]");
}

TEST(a_levels_own_values_go_over_both_tunings)
{
    const char *level = scratch_write(
        "own.json",
        "{\"tuning\": {\"jump.speed\": 5}, \"tiles\": [\"....G\", \"P..##\", \"#####\"]}");
    const program_result result =
        run_coyote("playtest", level, CLASSIC, "--against", "classic", "--json");
    assert_status(result, 3);
    assert_field(result.out, "against.changed", "false");
}

TEST(against_names_an_added_trap_under_the_table)
{
    const program_result result = run_coyote("playtest", step(), hole(), CLASSIC, "--set",
                                             "jump.speed=17", "--against", "classic");
    assert_status(result, 4);
    assert_contains(result.out, "  Against classic:\n    Trap added: stuck at column ");
    assert_contains(result.out, "Changed against classic: 2.");
}

TEST(find_ends_one_step_before_the_level_that_limits_it_fails)
{
    const program_result result =
        run_coyote("playtest", step(), hole(), CLASSIC, "--find", "jump.speed", "--json");
    assert_status(result, 0);
    assert_field(result.out, "value", "30");
    assert_field(result.out, "high", "{\"value\":100,\"limited_by\":null}");
    assert_field(result.out, "low.limited_by.file", "\"hole.json\"");
    assert_field(result.out, "low.limited_by.trap.kind", "\"stuck\"");
    const double low = number_field(result.out, "low.value");
    assert_near(number_field(result.out, "low.limited_by.value"), low - 0.5, 0);
    assert_int_equal(status_with(hole(), low), 0);
    assert_int_equal(status_with(hole(), low - 0.5), 4);
    assert_true(number_field(result.out, "playtests") <= 22);
}

TEST(find_moves_a_count_or_a_switch_by_one)
{
    const program_result count =
        run_coyote("playtest", step(), CLASSIC, "--set", "jump.speed=5", "--set", "dash.count=1",
                   "--set", "dash.eight_way=true", "--find", "dash.count");
    assert_status(count, 0);
    assert_contains(count.out, "1 level stays sound with dash.count from 1 to ");
    assert_contains(count.out, "Lowest: 1. At 0, step.json has no route.\n");
    assert_contains(count.out, "assumes");
    const program_result on_off =
        run_coyote("playtest", step(), CLASSIC, "--find", "assist.coyote", "--json");
    assert_field(on_off.out, "low.value", "false");
    assert_field(on_off.out, "high.value", "true");
    assert_field(on_off.out, "playtests", "2");
}

TEST(find_gives_no_range_if_a_level_is_unsound_at_present)
{
    const program_result result =
        run_coyote("playtest", step(), CLASSIC, "--set", "jump.speed=5", "--find", "jump.speed");
    assert_status(result, 3);
    assert_contains(result.out, "At its present value of 5:\n  step.json has no route.\n");
}

TEST(find_goes_on_without_a_file_that_cannot_be_read)
{
    const program_result result =
        run_coyote("playtest", "no.json", step(), CLASSIC, "--find", "effects.dust", "--json");
    assert_status(result, 1);
    assert_field(result.out, "low.limited_by", "null");
    assert_field(result.out, "playtests", "1");
}

TEST(find_stops_on_ctrl_c_and_claims_no_range)
{
    const program_result result =
        run_until_interrupted(WORDS(COYOTE_PROGRAM, "playtest", vast_level(), "--find",
                                    "jump.speed", "--json", "--seconds", "300"));
    assert_status(result, 3);
    assert_contains(result.err, "vast.json, jump.speed=");
    assert_field(result.out, "interrupted", "true");
    assert_field(result.out, "low.value", "null");
    assert_field(result.out, "unsound.0.verdict", "\"unknown\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(against_names_a_lost_coin_and_set_changes_only_the_tuning_under_test),
        cmocka_unit_test(the_status_is_that_of_the_tuning_under_test),
        cmocka_unit_test(a_levels_own_values_go_over_both_tunings),
        cmocka_unit_test(against_names_an_added_trap_under_the_table),
        cmocka_unit_test(find_ends_one_step_before_the_level_that_limits_it_fails),
        cmocka_unit_test(find_moves_a_count_or_a_switch_by_one),
        cmocka_unit_test(find_gives_no_range_if_a_level_is_unsound_at_present),
        cmocka_unit_test(find_goes_on_without_a_file_that_cannot_be_read),
        cmocka_unit_test(find_stops_on_ctrl_c_and_claims_no_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
