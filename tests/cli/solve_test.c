/* coyote solve, as people and scripts use it. */
#include <signal.h>
#include <string.h>

#include "base/file.h"
#include "base/image.h"
#include "cli/search_run.h"
#include "support/check.h"
#include "view/schematic/route_map.h"

static const char *easy(void)
{
    return scratch_write("easy.json", "{\"tiles\": [\".P.....o......G\", \"####......#####\"]}");
}

static const char *hopeless(void)
{
    return scratch_write("hopeless.json", "{\"tuning\": {\"dash.count\": 0}, \"tiles\": ["
                                          "\".P.....................C.o.G\","
                                          "\"###....................#####\"]}");
}

TEST(the_written_route_plays_to_the_goal_with_its_own_tuning)
{
    const program_result solved =
        run_coyote("solve", easy(), "-o", "route.json", "--tuning", "floaty");
    assert_status(solved, 0);
    assert_contains(solved.out, "Solved");
    assert_contains(solved.out, "Tightest jump");
    assert_contains(solved.out, "Coins: 1 of 1 reached");
    const program_result played = run_coyote("sim", easy(), "--replay", "route.json");
    assert_status(played, 0);
    assert_contains(played.out, "\"goal\": true, \"deaths\": 0");
}

TEST(json_is_one_line_and_the_same_each_time)
{
    const program_result result = run_coyote("solve", easy(), "--json");
    assert_status(result, 0);
    assert_contains(result.out, "{\"solved\": true, ");
    assert_contains(result.out, "\"search\": \"complete\", \"tightest_jump\": {\"x\": ");
    assert_contains(result.out, "\"unreached_coins\": [], ");
    assert_string_equal(strchr(result.out, '\n'), "\n");
    assert_string_equal(run_coyote("solve", easy(), "--json").out, result.out);
}

TEST(no_route_exits_3_and_names_what_was_missed)
{
    const program_result result = run_coyote("solve", hopeless(), "-o", "none.json");
    assert_status(result, 3);
    assert_contains(result.out, "exhausted at its resolution");
    assert_contains(result.out, "Closest to the goal: column 1");
    assert_contains(result.out, "[25, 0]");
    assert_false(file_exists(scratch_path("none.json")));
    assert_contains(run_coyote("solve", hopeless(), "--json").out,
                    "\"unreached_coins\": [[25, 0]], \"unreached_checkpoints\": [[23, 0]]");
}

static const char *locked(int key_column)
{
    return scratch_write(
        "locked.json",
        scratch_format(
            "{\"tiles\": [\"##########\", \"\", \"....P....G\", \"##########\"], \"entities\": ["
            "{\"type\": \"door\", \"x\": 6, \"y\": 1, \"height\": 2},"
            "{\"type\": \"key\", \"x\": %d, \"y\": 2}]}",
            key_column));
}

TEST(a_door_is_passed_only_if_its_key_is_on_the_near_side)
{
    assert_status(run_coyote("solve", locked(0), "-o", "key.json"), 0);
    assert_status(run_coyote("sim", locked(0), "--replay", "key.json"), 0);
    const program_result result = run_coyote("solve", locked(8));
    assert_status(result, 3);
    assert_contains(result.out, "No route found.\nClosest to the goal: column 5");
    assert_contains(result.out, "exhausted at its resolution");
}

TEST(a_level_without_a_goal_says_so)
{
    const program_result result =
        run_coyote("solve", scratch_write("aimless.json", "{\"tiles\": [\"P.o\", \"###\"]}"));
    assert_status(result, 3);
    assert_contains(result.out, "the level has no goal");
    assert_contains(result.out, "Coins: 1 of 1 reached");
}

TEST(running_out_of_time_is_told_apart_and_still_draws_a_long_level)
{
    const program_result result =
        run_coyote("solve", vast_level(), "--seconds", "0.01", "--map", "v.png");
    assert_status(result, 3);
    assert_contains(result.out, "ran out of time");
    SDL_Surface *picture = image_load_png(scratch_path("v.png"), 0, 0);
    assert_non_null(picture);
    assert_true(picture->w < 2200 && picture->h < 4400);
    SDL_FreeSurface(picture);
}

TEST(a_long_search_shows_progress_and_stops_cleanly_on_ctrl_c)
{
    const program_result result = run_until_interrupted(
        WORDS(COYOTE_PROGRAM, "solve", vast_level(), "--json", "--seconds", "300"));
    assert_status(result, 3);
    assert_contains(result.err, "no route yet");
    assert_contains(result.out, "\"search\": \"interrupted\"");
}

TEST(the_map_shows_the_reached_area_and_the_route)
{
    assert_status(run_coyote("solve", easy(), "--map", "easy.png"), 0);
    assert_true(pixels_of_colour("easy.png", ROUTE_MAP_REACHED) > 5000);
    assert_true(pixels_of_colour("easy.png", THEME_ORANGE) > 300);
}

TEST(outputs_overwrite_neither_the_level_nor_each_other)
{
    const char *before = scratch_read(easy());
    assert_status(run_coyote("solve", easy(), "-o", easy()), 1);
    assert_status(run_coyote("solve", easy(), "--map", easy()), 1);
    assert_string_equal(scratch_read(scratch_path("easy.json")), before);
    assert_status(run_coyote("solve", easy(), "-o", "both", "--map", "both"), 1);
}

TEST(hold_takes_milliseconds)
{
    assert_status(run_coyote("solve", easy(), "--hold", "200"), 0);
    const program_result result = run_coyote("solve", easy(), "--hold", "0.2");
    assert_status(result, 2);
    assert_contains(result.err, "milliseconds");
}

TEST(a_hangup_ends_the_search_and_its_files_are_still_written)
{
    signal(SIGHUP, SIG_DFL);
    const running_program running =
        program_start(WORDS(COYOTE_PROGRAM, "solve", vast_level(), "--json", "--seconds", "300",
                            "--map", "hup.png"),
                      NULL);
    wait_for_progress(running);
    kill(running.pid, SIGHUP);
    kill(running.pid, SIGHUP);
    const program_result result = program_wait(running);
    assert_status(result, 3);
    assert_contains(result.out, "\"search\": \"interrupted\"");
    assert_true(file_exists(scratch_path("hup.png")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_written_route_plays_to_the_goal_with_its_own_tuning),
        cmocka_unit_test(json_is_one_line_and_the_same_each_time),
        cmocka_unit_test(no_route_exits_3_and_names_what_was_missed),
        cmocka_unit_test(a_level_without_a_goal_says_so),
        cmocka_unit_test(running_out_of_time_is_told_apart_and_still_draws_a_long_level),
        cmocka_unit_test(a_long_search_shows_progress_and_stops_cleanly_on_ctrl_c),
        cmocka_unit_test(the_map_shows_the_reached_area_and_the_route),
        cmocka_unit_test(outputs_overwrite_neither_the_level_nor_each_other),
        cmocka_unit_test(a_door_is_passed_only_if_its_key_is_on_the_near_side),
        cmocka_unit_test(hold_takes_milliseconds),
        cmocka_unit_test(a_hangup_ends_the_search_and_its_files_are_still_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
