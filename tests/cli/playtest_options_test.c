/* coyote playtest's options, files and errors, and runs that are cut short. */
#include <string.h>

#include "base/file.h"
#include "cli/search_run.h"
#include "support/check.h"

static const char *flat(const char *name)
{
    return scratch_write(name, "{\"tiles\": [\".P.o.G\", \"######\"]}");
}

TEST(a_sound_level_has_every_field_on_one_line)
{
    flat("flat.json");
    const program_result result = run_coyote("playtest", "flat.json", "--json");
    assert_status(result, 0);
    assert_contains(result.out,
                    "{\"file\": \"flat.json\", \"verdict\": \"sound\", \"solved\": true, "
                    "\"has_goal\": true, \"search\": \"complete\", \"unknown\": [], \"traps\": [], "
                    "\"hardest\": null, \"sections\": ");
    assert_field(result.out, "needs", "[]");
    assert_field(result.out, "unreached_coins", "[]");
    assert_field(result.out, "moves", "[]");
    assert_field(result.out, "against", "null");
    assert_string_equal(next_line(result.out), "");
    assert_contains(run_coyote("playtest", "flat.json").out,
                    "Sound: a route, and no trap found.\n");
}

TEST(a_level_without_a_goal_has_no_route)
{
    const program_result result =
        run_coyote("playtest", scratch_write("aimless.json", "{\"tiles\": [\"P.o\", \"###\"]}"),
                   "--map", "aimless.png");
    assert_status(result, 3);
    assert_contains(result.out, "No route: the level has no goal.\n");
    assert_true(file_exists(scratch_path("aimless.png")));
}

TEST(a_file_that_cannot_be_read_gives_1_and_the_others_are_still_tested)
{
    flat("100%s é.json");
    const program_result table = run_coyote("playtest", "no.json", "100%s é.json");
    assert_status(table, 1);
    assert_contains(table.err, "no.json: error: ");
    assert_contains(table.out, "Level         Verdict ");
    assert_contains(table.out, "\nno.json       error ");
    assert_contains(table.out, "\n100%s é.json  sound ");
    assert_contains(table.out, "1 of 2");
    const program_result lines = run_coyote("playtest", "no.json", "100%s é.json", "--json");
    assert_status(lines, 1);
    assert_field(lines.out, "verdict", "\"error\"");
    assert_field(next_line(lines.out), "verdict", "\"sound\"");
}

TEST(room_takes_one_level_of_a_project)
{
    const char *project = SOURCE_DIR "/tools/fuzz/seeds/ldtk/free.ldtk";
    const program_result result = run_coyote("playtest", project, "--room", "Nowhere");
    assert_status(result, 1);
    assert_contains(result.err, "Nowhere");
}

TEST(the_route_is_written_to_a_new_folder_and_plays_with_its_own_tuning)
{
    const program_result result =
        run_coyote("playtest", flat("flat.json"), "-o", "new/folder", "--tuning", "floaty");
    assert_status(result, 0);
    assert_contains(result.out, "Wrote new/folder/flat.route.json.");
    const program_result played =
        run_coyote("sim", "flat.json", "--replay", "new/folder/flat.route.json");
    assert_status(played, 0);
    assert_field(played.out, "goal", "true");
}

TEST(levels_of_one_name_do_not_share_recordings)
{
    flat("a/x.json");
    flat("1-x.json");
    scratch_write("b/X.json", "{\"tiles\": [\"G..P\", \"####\"]}");
    assert_status(run_coyote("playtest", "a/x.json", "b/X.json", "1-x.json", "-o", "same"), 0);
    assert_status(run_coyote("sim", "a/x.json", "--replay", "same/1-x.route.json"), 0);
    assert_status(run_coyote("sim", "b/X.json", "--replay", "same/2-X.route.json"), 0);
    assert_status(run_coyote("sim", "1-x.json", "--replay", "same/3-1-x.route.json"), 0);
}

TEST(outputs_replace_no_level_and_not_each_other)
{
    const char *before = scratch_read(flat("kept.json"));
    flat("kept.route.json");
    const program_result result = run_coyote("playtest", "kept.json", "-o", ".");
    assert_status(result, 1);
    assert_contains(result.err, "will not be replaced");
    assert_string_equal(scratch_read(scratch_path("kept.route.json")), before);
    assert_status(run_coyote("playtest", "kept.json", "--map", "kept.json"), 1);
    assert_status(run_coyote("playtest", "kept.json", "-o", "kept.json"), 1);
    assert_string_equal(scratch_read(scratch_path("kept.json")), before);
    assert_status(run_coyote("playtest", "kept.json", "-o", "k", "--map", "k/kept.route.json"), 1);
    assert_status(run_coyote("sim", "kept.json", "--replay", "k/kept.route.json"), 0);
}

TEST(from_writes_the_moved_level_and_keeps_an_earlier_one_that_differs)
{
    flat("moved.json");
    for (int i = 0; i < 2; i++) {
        const program_result result =
            run_coyote("playtest", "moved.json", "--from", "3,0", "-o", "m", "--json");
        assert_field(result.out, "moved_level", "\"m/moved.from-3-0.json\"");
    }
    assert_field(run_coyote("check", "m/moved.from-3-0.json", "--json").out, "spawn", "[3.5,1]");
    scratch_write("moved.json", "{\"tiles\": [\".P....G\", \"#######\"]}");
    assert_status(run_coyote("playtest", "moved.json", "--from", "3,0", "-o", "m"), 0);
    assert_status(
        run_coyote("sim", "m/moved.from-3-0.json", "--replay", "m/moved.from-3-0.route.json"), 0);
    assert_status(
        run_coyote("sim", "m/moved.from-3-0.2.json", "--replay", "m/moved.from-3-0.2.route.json"),
        0);
}

TEST(wrong_options_say_what_is_wrong)
{
    static const struct {
        const char *words[4];
        int status;
        const char *message;
    } cases[] = {
        {{"--from", "3"}, 2, "--from takes a cell's column and row"},
        {{"--to", "-1,0"}, 2, "--to takes a cell's column and row"},
        {{"--to", "1,0,"}, 2, "--to takes a cell's column and row"},
        {{"--avoid", "1,0,0,1"}, 2, "a width and a height of 1 or more"},
        {{"--threads", "0"}, 2, "--threads takes a whole number from 1"},
        {{"flat.json", "--from", "1,0"}, 2, "--from is for one level, and 2 were named"},
        {{"flat.json", "--to", "1,0"}, 2, "--to is for one level"},
        {{"flat.json", "--avoid", "1,0,1,1"}, 2, "--avoid is for one level"},
        {{"flat.json", "--map", "a.png"}, 2, "--map is for one level"},
        {{"--find", "jump.speed", "-o", "out"}, 2, "cannot be given with -o"},
        {{"--from", "6,0"}, 1, "column 6, row 0 is outside the level, whose last cell is 5,1"},
        {{"--to", "0,2"}, 1, "--to: column 0, row 2 is outside the level"},
        {{"--avoid", "9,0,1,1"}, 1, "--avoid: column 9, row 0 is outside the level"},
        {{"--from", "2,1"}, 1, "--from: column 2, row 1 is inside a wall"},
        {{"--to", "2,1"}, 1, "--to: column 2, row 1 is inside a wall"},
        {{"--find", "jump.sped"}, 1, "did you mean \"jump.speed\"?"},
        {{"--against", "flaoty"}, 1, "flaoty"},
        {{"--map", "a.jpg"}, 1, "end its name in .png"},
    };
    flat("flat.json");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *words = cases[i].words;
        const program_result result =
            run_coyote("playtest", "flat.json", words[0], words[1], words[2], words[3]);
        assert_status(result, cases[i].status);
        assert_contains(result.err, cases[i].message);
        assert_string_equal(result.out, "");
    }
}

TEST(a_run_that_is_out_of_time_names_what_is_unknown)
{
    const program_result result =
        run_coyote("playtest", vast_level(), "--seconds", "0.01", "--map", "vast.png");
    assert_status(result, 3);
    assert_contains(result.out, "Unfinished: no route was found before the search was cut short.\n"
                                "The search ran out of time. Still unknown: the route, ");
    assert_true(file_exists(scratch_path("vast.png")));
    const program_result table =
        run_coyote("playtest", "vast.json", "vast.json", "--seconds", "0.01");
    assert_contains(table.out, "vast.json  unknown       ? ");
    assert_contains(table.out, "0 of 2. Unknown: 2.");
}

TEST(ctrl_c_ends_every_level_and_each_says_what_is_unknown)
{
    const program_result result = run_until_interrupted(
        WORDS(COYOTE_PROGRAM, "playtest", vast_level(), "vast.json", "--json", "--seconds", "300"));
    assert_status(result, 3);
    assert_contains(result.err, "vast.json: ");
    assert_contains(result.err, "no route yet");
    assert_field(result.out, "verdict", "\"unknown\"");
    assert_field(result.out, "search", "\"interrupted\"");
    assert_contains(field(result.out, "unknown"), "\"route\"");
    assert_field(next_line(result.out), "search", "\"interrupted\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_level_has_every_field_on_one_line),
        cmocka_unit_test(a_level_without_a_goal_has_no_route),
        cmocka_unit_test(a_file_that_cannot_be_read_gives_1_and_the_others_are_still_tested),
        cmocka_unit_test(room_takes_one_level_of_a_project),
        cmocka_unit_test(the_route_is_written_to_a_new_folder_and_plays_with_its_own_tuning),
        cmocka_unit_test(levels_of_one_name_do_not_share_recordings),
        cmocka_unit_test(outputs_replace_no_level_and_not_each_other),
        cmocka_unit_test(from_writes_the_moved_level_and_keeps_an_earlier_one_that_differs),
        cmocka_unit_test(wrong_options_say_what_is_wrong),
        cmocka_unit_test(a_run_that_is_out_of_time_names_what_is_unknown),
        cmocka_unit_test(ctrl_c_ends_every_level_and_each_says_what_is_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
