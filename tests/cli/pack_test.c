/* Packs among the operands of check and playtest. */
#include <string.h>

#include "base/file.h"
#include "cli/search_run.h"
#include "support/check.h"
#include "support/messages.h"

static void write_json(const char *name, const char *text)
{
    scratch_write(name, with_double_quotes(text));
}

/* Its tuning cannot jump up the step, and its second level has a jump of its own that can. */
static const char *weak_pack(void)
{
    write_json("weak/feel.json", "{'base': 'classic', 'values': {'jump.speed': 5}}");
    write_json("weak/step.json", "{'tiles': ['....G', 'P..##', '#####']}");
    write_json("weak/own/step.json",
               "{'tuning': {'jump.speed': 25}, 'tiles': ['....G', 'P..##', '#####']}");
    write_json("weak/pack.json",
               "{'tuning': 'feel.json', 'levels': ['step.json', 'own/step.json']}");
    return "weak";
}

static const char *damaged_pack(void)
{
    write_json("damaged/broken.json", "{'tiles': ['P?']}");
    write_json("damaged/good.json", "{'tiles': ['P.G', '###']}");
    write_json("damaged/pack.json",
               "{'levels': ['gone.json', 'broken.json', '../\\u001b[2J.json', 'good.json']}");
    return "damaged";
}

static void assert_solved(program_result result, const char *first, const char *second)
{
    assert_field(result.out, "solved", first);
    assert_field(next_line(result.out), "solved", second);
}

TEST(a_levels_values_go_over_the_packs_tuning_and_set_over_both)
{
    const program_result own = run_coyote("playtest", weak_pack(), "--json");
    assert_status(own, 3);
    assert_field(own.out, "file", "\"weak/step.json\"");
    assert_solved(own, "false", "true");
    assert_solved(run_coyote("playtest", "weak", "--json", "--tuning", "classic"), "true", "true");
    assert_solved(run_coyote("playtest", "weak", "--json", "--set", "jump.speed=5"), "false",
                  "false");
}

TEST(a_level_named_beside_a_pack_does_not_take_its_tuning)
{
    const program_result result = run_coyote("playtest", weak_pack(), "weak/step.json", "--json");
    assert_solved(result, "false", "true");
    assert_field(next_line(next_line(result.out)), "solved", "true");
}

TEST(check_judges_a_level_with_the_packs_tuning)
{
    write_json("dashless/a.json", "{'needs': ['dash.count'], 'tiles': ['P.G', '###']}");
    write_json("dashless/pack.json", "{'tuning': 'classic', 'levels': ['a.json']}");
    const program_result result = run_coyote("check", "dashless/pack.json");
    assert_status(result, 0);
    assert_contains(result.err, "needs dash.count");
    assert_string_equal(run_coyote("check", "dashless", "--tuning", "celeste").err, "");
}

TEST(a_missing_or_broken_level_is_named_and_does_not_hide_the_rest)
{
    const program_result checked = run_coyote("check", damaged_pack());
    assert_status(checked, 1);
    assert_string_equal(checked.out, "damaged/gone.json: failed, 1 error\n"
                                     "damaged/broken.json: failed, 1 error\n"
                                     "damaged/../?[2J.json: failed, 1 error\n"
                                     "damaged/good.json: ok, 3 x 2\n");
    assert_contains(checked.err, "pack.json:1:13: error: level 1, \"gone.json\": it is missing");
    assert_null(strchr(checked.err, '\x1B'));
    assert_contains(field(run_coyote("check", "damaged", "--json").out, "errors.0"), "is missing");

    const program_result tested = run_coyote("playtest", "damaged");
    assert_status(tested, 1);
    assert_contains(tested.out, "damaged/gone.json     error");
    assert_contains(tested.out, "damaged/good.json     sound");
    assert_contains(tested.out, "no trap: 1 of 4.");
}

TEST(a_pack_that_is_empty_or_unreadable_fails_by_name_and_the_next_operand_is_checked)
{
    write_json("empty/pack.json", "{'levels': []}");
    write_json("torn/pack.json", "{'levels': [");
    const program_result result = run_coyote("check", "empty", "torn", weak_pack());
    assert_status(result, 1);
    assert_contains(result.out,
                    "empty: failed, 1 error\ntorn: failed, 1 error\nweak/step.json: ok");
    assert_status(run_coyote("playtest", "empty"), 1);
    assert_status(run_coyote("playtest", "empty", "--find", "jump.speed"), 1);
}

TEST(recordings_of_levels_with_one_name_do_not_clash)
{
    assert_status(run_coyote("playtest", weak_pack(), "--tuning", "classic", "-o", "out"), 0);
    assert_status(run_coyote("sim", "weak/step.json", "--replay", "out/1-step.route.json"), 0);
    assert_status(run_coyote("sim", "weak/own/step.json", "--replay", "out/2-step.route.json"), 0);
}

TEST(against_and_find_start_from_the_packs_tuning)
{
    const program_result against =
        run_coyote("playtest", weak_pack(), "--against", "classic", "--json");
    assert_field(against.out, "against.route_lost", "true");
    const program_result found = run_coyote("playtest", "weak", "--find", "jump.speed", "--json");
    assert_field(found.out, "value", "5");
    assert_field(found.out, "unsound.0.file", "\"weak/step.json\"");
}

TEST(what_takes_one_level_says_that_a_pack_is_not_one)
{
    const program_result solved = run_coyote("solve", weak_pack());
    assert_status(solved, 1);
    assert_contains(solved.err, "solve takes one level");
    assert_contains(run_coyote("measure", "weak/pack.json").err, "this is a pack, and measure");
    const program_result mapped = run_coyote("playtest", "weak", "--map", "map.png");
    assert_status(mapped, 2);
    assert_contains(mapped.err, "--map is for one level, and \"weak\" is a pack");
    assert_false(file_exists(scratch_path("map.png")));
}

TEST(no_output_replaces_a_manifest)
{
    weak_pack();
    const program_result result = run_coyote("convert", "weak/step.json", "-o", "weak/pack.json");
    assert_status(result, 1);
    assert_contains(result.err, "this file is a pack, and will not be replaced");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_levels_values_go_over_the_packs_tuning_and_set_over_both),
        cmocka_unit_test(a_level_named_beside_a_pack_does_not_take_its_tuning),
        cmocka_unit_test(check_judges_a_level_with_the_packs_tuning),
        cmocka_unit_test(a_missing_or_broken_level_is_named_and_does_not_hide_the_rest),
        cmocka_unit_test(
            a_pack_that_is_empty_or_unreadable_fails_by_name_and_the_next_operand_is_checked),
        cmocka_unit_test(recordings_of_levels_with_one_name_do_not_clash),
        cmocka_unit_test(against_and_find_start_from_the_packs_tuning),
        cmocka_unit_test(what_takes_one_level_says_that_a_pack_is_not_one),
        cmocka_unit_test(no_output_replaces_a_manifest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
