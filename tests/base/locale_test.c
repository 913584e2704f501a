#include <locale.h>
#include <stdlib.h>

#include "content/reading.h"
#include "support/program.h"

/* Few machines have a German locale installed, so one is compiled for the test. */
static void use_german(void)
{
    if (run_program("localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE").status != 0) {
        skip();
    }
    setenv("LOCPATH", scratch_folder(), 1);
    assert_non_null(setlocale(LC_NUMERIC, "de_DE"));
    assert_string_equal(scratch_format("%.2f", 0.15), "0,15");
}

/* Reads and writes each kind of file, and returns all that was written. */
static const char *rewrite_files(void)
{
    const cy_tuning tuning = tuning_from("{'values': {'jump.coyote_time': 0.15}}");
    replay run = replay_from("{'inputs': ['3 x=0.15']}");
    level lvl = level_from("{'tiles': ['.'], 'spawn': [0.15, 1]}");
    tuning_overrides settings = {0};
    assert_true(tuning_parse_setting(&settings, "jump.coyote_time=0.15", "--set", NULL));

    assert_int_equal(tuning.value[TUNE_JUMP_COYOTE_TIME], FIXED(0.15));
    assert_int_equal(settings.value[TUNE_JUMP_COYOTE_TIME], FIXED(0.15));
    assert_int_equal(replay_input(&run, 0).x, FIXED(0.15));
    assert_int_equal(lvl.world->spawn.x, FIXED(0.15));

    assert_true(tuning_save(&tuning, scratch_path("tuning"), NULL));
    assert_true(replay_save(&run, scratch_path("replay"), NULL));
    assert_true(level_save(&lvl, scratch_path("level"), NULL));
    replay_free(&run);
    level_free(&lvl);
    return scratch_format("%s%s%s%s", scratch_read(scratch_path("tuning")),
                          scratch_read(scratch_path("replay")), scratch_read(scratch_path("level")),
                          number_of_double(-1.5e-7).text);
}

TEST(files_have_the_same_bytes_and_values_in_a_german_locale)
{
    const char *plain = rewrite_files();
    assert_contains(plain, "\"jump.coyote_time\": 0.15,");
    use_german();
    assert_string_equal(rewrite_files(), plain);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_have_the_same_bytes_and_values_in_a_german_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
