#include <string.h>

#include "support/check.h"
#include "support/messages.h"
#include "support/program.h"

static void write_files(void)
{
    scratch_write("flat.json", "{\"tiles\": [\"\", \"\", \".P.o.....G\", \"##########\"]}");
    scratch_write("slow.json", "{\"tiles\": [\"\", \"\", \".P........\", \"##########\"],"
                               " \"tuning\": {\"walk.max_speed\": 3}}");
    scratch_write("idle.json", "{\"inputs\": [\"5\"]}");
    scratch_write("walk.json", "{\"inputs\": [\"60 right\"]}");
    scratch_write("far.json", "{\"inputs\": [\"9000 right\"]}");
}

TEST(sim_prints_one_line_of_json)
{
    write_files();
    const program_result result = run_coyote("sim", "flat.json", "--replay", "idle.json");
    assert_status(result, 0);
    assert_contains(result.out, "{\"ticks\": 5, \"x\": 1.5, \"y\": 3, \"goal\": false, "
                                "\"deaths\": 0, \"coins\": 0, \"hash\": \"");
    assert_string_equal(strchr(result.out, '\n'), "\n");
    assert_string_equal(result.err, "");
}

TEST(sim_stops_at_the_goal)
{
    write_files();
    const char *summary = run_coyote("sim", "flat.json", "--replay", "far.json").out;
    assert_contains(summary, "\"goal\": true, \"deaths\": 0, \"coins\": 1");
    const char *trace = run_coyote("sim", "flat.json", "--replay", "far.json", "--trace").out;
    assert_contains(trace, ",1,coin\n");
    assert_string_equal(strstr(trace, ",goal"), ",goal\n");
}

TEST(a_trace_has_a_row_after_each_tick)
{
    write_files();
    scratch_write("hop.json", "{\"inputs\": [\"1\", \"1 jump\"]}");
    const program_result result = run_coyote("sim", "flat.json", "--replay", "hop.json", "--trace",
                                             "--set", "body.width=0.5", "--set", "body.height=1");
    assert_contains(result.out, "tick,x,y,vx,vy,width,height,grounded,events\n"
                                "1,1.500000,3.000000,0.000000,0.000000,0.500000,1.000000,1,\n"
                                "2,1.500000,2.");
    assert_contains(result.out, ",jump\n");
}

TEST(a_trace_names_what_each_object_did)
{
    scratch_write(
        "objects.json",
        with_double_quotes(
            "{'tiles': ['P', '', '', '', '', '........B...', '############'], 'entities': ["
            "{'type': 'walker', 'x': 0, 'y': 5, 'speed': 0},"
            "{'type': 'key', 'x': 2, 'y': 5}, {'type': 'switch', 'x': 3, 'y': 5},"
            "{'type': 'pickup', 'x': 4, 'y': 5, 'grants': 'dash'},"
            "{'type': 'room', 'x': 5, 'y': 0, 'width': 7, 'height': 7},"
            "{'type': 'refill', 'x': 9, 'y': 5}]}"));
    scratch_write("tour.json", "{\"inputs\": [\"240\", \"120 right\", \"30 right dash\"]}");
    const char *trace = run_coyote("sim", "objects.json", "--replay", "tour.json", "--trace").out;
    static const char *const in_order[] = {"stomp", "key",   "switch", "pickup",
                                           "room",  "break", "refill"};
    for (int i = 0; i < COUNT_OF(in_order); i++) {
        assert_contains(trace, in_order[i]);
        trace = strstr(trace, in_order[i]);
    }
}

#define TRACE_WALK(...) run_coyote("sim", "--trace", "--replay", "walk.json", __VA_ARGS__).out

TEST(a_level_wins_over_the_tuning_and_a_setting_over_both)
{
    write_files();
    scratch_write("feel.json", "{\"values\": {\"walk.max_speed\": 2}}");
    assert_contains(strstr(TRACE_WALK("flat.json", "--tuning", "feel.json"), "\n60,"),
                    ",3.000000,2.000000,");
    assert_contains(strstr(TRACE_WALK("slow.json", "--tuning", "feel.json"), "\n60,"),
                    ",3.000000,3.000000,");
    assert_contains(
        strstr(TRACE_WALK("slow.json", "--set", "walk.max_speed=4", "--tuning", "feel.json"),
               "\n60,"),
        ",3.000000,4.000000,");
}

TEST(a_recording_keeps_its_own_tuning_and_says_so)
{
    write_files();
    scratch_write("own.json", "{\"tuning\": {\"walk.max_speed\": 2}, \"inputs\": [\"60 right\"]}");
    const program_result plain = run_coyote("sim", "flat.json", "--replay", "own.json");
    const program_result asked =
        run_coyote("sim", "flat.json", "--replay", "own.json", "--set", "walk.max_speed=9");
    assert_status(asked, 0);
    assert_string_equal(asked.out, plain.out);
    assert_string_equal(plain.err, "");
    assert_contains(asked.err, "plays with its own tuning");
}

TEST(bad_files_values_and_recordings_exit_with_1)
{
    write_files();
    scratch_write("diverged.json", "{\"inputs\": [\"5\"], \"final_hash\": \"0000000000000001\"}");
    scratch_write("foreign.json", "{\"inputs\": [], \"level\": {\"hash\": \"0000000000000001\"}}");
    static const char *const cases[][3] = {
        {"--replay", "absent.json", "absent.json: error: cannot read"},
        {"--replay", "flat.json", "flat.json:1:1: error: this file is a level"},
        {"--replay", "diverged.json", "diverged.json: error: the run diverged"},
        {"--replay", "foreign.json", "foreign.json: error: recorded on another level"},
        {"--tuning", "clasic", "did you mean \"classic\"?"},
        {"--set", "jump.speed=-1", "--set: error: \"jump.speed\" cannot be \"-1\""},
        {"--set", "AirDeceleration=401", "is 100; expected a number from 0 to 400 tiles/s²"},
        {"--set", "jump.sped=1", "did you mean \"jump.speed\"?"},
        {"--room", "Hall", "only LDtk projects have rooms"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const program_result result =
            run_coyote("sim", "flat.json", "--replay", "idle.json", cases[i][0], cases[i][1]);
        assert_status(result, 1);
        assert_contains(result.err, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_prints_one_line_of_json),
        cmocka_unit_test(sim_stops_at_the_goal),
        cmocka_unit_test(a_trace_has_a_row_after_each_tick),
        cmocka_unit_test(a_trace_names_what_each_object_did),
        cmocka_unit_test(a_level_wins_over_the_tuning_and_a_setting_over_both),
        cmocka_unit_test(a_recording_keeps_its_own_tuning_and_says_so),
        cmocka_unit_test(bad_files_values_and_recordings_exit_with_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
