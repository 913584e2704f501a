/* coyote par, and the files that it writes or must leave alone. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/search_run.h"
#include "content/replay/par.h"
#include "support/check.h"
#include "support/messages.h"

static const char gap[] = "{'tiles': ['..............', 'P............G', '#####...######']}";

static void write_json(const char *name, const char *text)
{
    scratch_write(name, with_double_quotes(text));
}

TEST(the_par_time_adds_the_margin_and_rounds_up_to_a_second)
{
    assert_int_equal(par_time(20 * CY_TICK_RATE), 23 * CY_TICK_RATE);
    assert_int_equal(par_time(20 * CY_TICK_RATE + 1), 24 * CY_TICK_RATE);
    assert_int_equal(par_time(0), 0);
}

TEST(a_par_is_a_recording_that_is_kept_until_the_level_changes)
{
    write_json("plain/a.json", gap);
    const program_result first = run_coyote("par", "plain", "--json");
    assert_status(first, 0);
    assert_field(first.out, "result", "\"written\"");
    assert_field(first.out, "par_ticks", "240");
    const program_result played = run_coyote("sim", "plain/a.json", "--replay", "plain/a.json.par");
    assert_status(played, 0);
    assert_field(played.out, "goal", "true");
    assert_field(played.out, "deaths", "0");

    assert_contains(run_coyote("par", "plain").out, "par 2 s, from a route of ");
    assert_field(run_coyote("par", "plain", "--json").out, "result", "\"kept\"");
    assert_string_equal(run_coyote("check", "plain").out, "plain/a.json: ok, 14 x 3\n");

    write_json("plain/a.json", "{'tiles': ['P.G', '###']}");
    const program_result checked = run_coyote("check", "plain");
    assert_status(checked, 0);
    assert_contains(checked.err, "a.json.par: warning: the game will not use this par");
    assert_field(run_coyote("par", "plain", "--json").out, "result", "\"written\"");
}

TEST(a_level_named_by_itself_gets_the_tuning_of_its_pack)
{
    write_json("heavy/deep/a.json", gap);
    write_json("heavy/pack.json", "{'tuning': 'heavy', 'levels': ['deep/a.json']}");
    assert_status(run_coyote("par", "heavy/deep/a.json"), 0);
    assert_field(run_coyote("par", "heavy", "--json").out, "result", "\"kept\"");
    write_json("heavy/pack.json", "{'tuning': 'floaty', 'levels': ['deep/a.json']}");
    assert_field(run_coyote("par", "heavy", "--json").out, "result", "\"written\"");
}

TEST(a_level_with_no_route_gets_no_par_and_stops_no_other)
{
    write_json("walled/1.json", "{'tiles': ['#####', '#P#G#', '#####']}");
    write_json("walled/2.json", gap);
    const program_result result = run_coyote("par", "walled", "--json");
    assert_status(result, 3);
    assert_field(result.out, "result", "\"no_route\"");
    assert_false(file_exists(scratch_path("walled/1.json.par")));
    assert_true(file_exists(scratch_path("walled/2.json.par")));
}

TEST(a_recording_that_does_not_earn_its_time_is_no_par)
{
    write_json("false/a.json", gap);
    assert_status(run_coyote("par", "false"), 0);
    const char *good = scratch_read(scratch_path("false/a.json.par"));
    const int head = (int)(strstr(good, "\"inputs\"") - good);
    const char *const cases[][2] = {
        {"{\"inputs\": [\"200 right\"]}", "must be a recording"},
        {scratch_format("%.*s\"inputs\": [\"9 right\"], %s", head, good,
                        strstr(good, "\"final_hash\"")),
         "diverged"},
        {scratch_format("%.*s\"inputs\": [\"9999999\"], %s", head, good,
                        strstr(good, "\"final_hash\"")),
         "30 minutes at most"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("false/a.json.par", cases[i][0]);
        assert_contains(run_coyote("check", "false").err, cases[i][1]);
    }
}

TEST(no_pipe_link_or_other_file_is_opened_or_replaced_as_a_par)
{
    const char *outside = scratch_write("outside.json", "{\"inputs\": []}");
    for (int i = 1; i <= 5; i++) {
        write_json(scratch_format("odd/%d.json", i), gap);
    }
    assert_int_equal(mkfifo(scratch_path("odd/1.json.par"), 0600), 0);
    assert_int_equal(symlink(outside, scratch_path("odd/2.json.par")), 0);
    assert_int_equal(symlink(scratch_path("new.json"), scratch_path("odd/3.json.par")), 0);
    assert_int_equal(symlink("4.json", scratch_path("odd/4.json.par")), 0);
    scratch_write("odd/5.json.par", "my notes");

    const program_result result = run_coyote("par", "odd");
    assert_status(result, 1);
    assert_null(strstr(result.out, "written"));
    assert_contains(result.err,
                    "1.json.par: error: this file cannot be a par: it is not a regular");
    assert_contains(result.err, "leads outside");
    assert_string_equal(scratch_read(outside), "{\"inputs\": []}");
    assert_false(file_exists(scratch_path("new.json")));
    assert_contains(scratch_read(scratch_path("odd/4.json")), "tiles");
    assert_string_equal(scratch_read(scratch_path("odd/5.json.par")), "my notes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_par_time_adds_the_margin_and_rounds_up_to_a_second),
        cmocka_unit_test(a_par_is_a_recording_that_is_kept_until_the_level_changes),
        cmocka_unit_test(a_level_named_by_itself_gets_the_tuning_of_its_pack),
        cmocka_unit_test(a_level_with_no_route_gets_no_par_and_stops_no_other),
        cmocka_unit_test(a_recording_that_does_not_earn_its_time_is_no_par),
        cmocka_unit_test(no_pipe_link_or_other_file_is_opened_or_replaced_as_a_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
