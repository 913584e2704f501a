#include <string.h>

#include "cli/subcommands.h"
#include "support/check.h"
#include "support/program.h"

TEST(help_and_version_go_to_standard_output)
{
    const program_result all = run_coyote("--help");
    assert_status(all, 0);
    assert_string_equal(all.err, "");
    assert_string_equal(run_coyote("help").out, all.out);
    assert_string_equal(run_coyote("--version").out, "coyote " COYOTE_VERSION "\n");

    for (int32_t i = 0; i < SUBCOMMAND_COUNT; i++) {
        const subcommand *command = &subcommands[i];
        const program_result one = run_coyote(command->name, "-h");
        assert_status(one, 0);
        assert_contains(all.out, command->usage);
        assert_contains(one.out, command->usage);
        assert_int_equal(strstr(one.out, "--tuning") != NULL,
                         (command->options & FLAG_BIT(FLAG_TUNING)) != 0);
    }
}

TEST(the_manual_has_every_command_and_option)
{
    const char *manual = scratch_read(SOURCE_DIR "/docs/command-line.md");
    for (int32_t i = 0; i < SUBCOMMAND_COUNT; i++) {
        assert_contains(manual, scratch_format("coyote %s", subcommands[i].usage));
    }
    for (int32_t id = 0; id < FLAG_COUNT; id++) {
        assert_contains(manual, scratch_format("`%s", flag_table[id].name));
    }
}

TEST(wrong_usage_exits_with_2_and_says_what_is_wrong)
{
    static const struct {
        const char *words[6];
        const char *message;
    } cases[] = {
        {{"--frobnicate"}, "unknown option \"--frobnicate\""},
        {{"check", "a.json", "--jsno"}, "did you mean \"--json\"?"},
        {{"chekc", "a.json"}, "did you mean \"check\"?"},
        {{"a.json", "b.json"}, "unexpected argument \"b.json\""},
        {{"check"}, "check needs the name of a level file"},
        {{"check", "a.json", "--trace"}, "check does not take --trace"},
        {{"check", "a.json", "--json=1"}, "--json takes no value"},
        {{"sim", "a.json"}, "sim needs --replay FILE"},
        {{"sim", "a.json", "--replay"}, "--replay needs a value"},
        {{"sim", "a.json", "--replay", "--trace"}, "--replay needs a value"},
        {{"convert", "a.json"}, "convert needs -o FILE"},
        {{"measure", "--set", "jump.speed"}, "expected KEY=VALUE"},
        {{"shot", "a.json", "-o", "a.png", "--tick=-1"}, "--tick takes a whole number"},
        {{"shot", "a.json", "-o", "a.png", "--size=640"}, "--size takes two sides"},
        {{"shot", "a.json", "-o", "a.png", "--size=99999x9"}, "--size takes two sides"},
        {{"solve", "a.json", "--seconds", "0"}, "--seconds takes a number above 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *words = cases[i].words;
        const program_result result = run_coyote(words[0], words[1], words[2], words[3], words[4]);
        assert_status(result, 2);
        assert_contains(result.err, cases[i].message);
        assert_string_equal(result.out, "");
    }
}

TEST(options_may_come_first_and_two_dashes_end_them)
{
    scratch_write("-odd name.json", "{\"tiles\": [\"P\", \"#\"]}");
    const program_result result = run_coyote("--tuning=classic", "check", "--", "-odd name.json");
    assert_status(result, 0);
    assert_contains(result.out, "-odd name.json: ok");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(the_manual_has_every_command_and_option),
        cmocka_unit_test(wrong_usage_exits_with_2_and_says_what_is_wrong),
        cmocka_unit_test(options_may_come_first_and_two_dashes_end_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
