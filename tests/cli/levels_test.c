/* check, new and convert. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/json.h"
#include "support/check.h"
#include "support/program.h"

TEST(check_prints_a_line_for_each_level_and_fails_if_any_does)
{
    scratch_write("good.json", "{\"tiles\": [\"P.=H^*12o\", \"##~%\"], \"nmae\": 1}");
    scratch_write("bad.json", "{\"tiles\": [\"P?\"]}");
    const program_result result = run_coyote("check", "--json", "bad.json", "good.json");
    assert_status(result, 1);
    assert_contains(result.out, "{\"file\": \"bad.json\", \"ok\": false, \"width\": null");
    assert_contains(result.out, "\"errors\": [\"bad.json:1:14: error: \\\"?\\\" is not a cell");
    assert_contains(result.out,
                    "]}\n{\"file\": \"good.json\", \"ok\": true, \"width\": 9, \"height\": 2, "
                    "\"spawn\": [0.5, 1], \"cells\": {\"solid\": 4, \"one_way\": 1, \"slope\": 2, "
                    "\"ladder\": 1, \"hazard\": 2, \"coin\": 1,");
    assert_contains(result.out, "\"warnings\": [\"good.json:1:34: warning: unknown key");

    const program_result plain = run_coyote("check", "good.json");
    assert_status(plain, 0);
    assert_string_equal(plain.out, "good.json: ok, 9 x 2, 1 coin, no goal, 1 warning\n");
    assert_contains(plain.err, "did you mean \"name\"?");
}

TEST(check_judges_the_spawn_by_the_body_that_is_asked_for)
{
    scratch_write("low.json", "{\"tiles\": [\"###\", \".P.\", \"###\"]}");
    assert_contains(run_coyote("check", "low.json", "--set", "body.height=1.5").err, "buried");
    assert_string_equal(run_coyote("check", "low.json", "--set", "body.height=1").err, "");
}

TEST(new_writes_a_clean_level_and_overwrites_nothing)
{
    assert_status(run_coyote("new", "fresh.json"), 0);
    assert_contains(scratch_read(scratch_path("fresh.json")), "// ");
    const program_result checked = run_coyote("check", "fresh.json");
    assert_status(checked, 0);
    assert_string_equal(checked.err, "");

    const char *path = scratch_write("mine.json", "my work");
    const program_result again = run_coyote("new", "mine.json");
    assert_status(again, 1);
    assert_contains(again.err, "mine.json: error: it already exists");
    assert_string_equal(scratch_read(path), "my work");
}

TEST(a_converted_level_plays_the_same_and_the_source_is_never_the_output)
{
    assert_status(run_coyote("new", "source.json"), 0);
    const char *source = scratch_read(scratch_path("source.json"));
    assert_status(run_coyote("convert", "source.json", "-o", "copy.json"), 0);
    scratch_write("run.json", "{\"inputs\": [\"100 right\", \"60 right jump\", \"300 right\"]}");
    const program_result played = run_coyote("sim", "copy.json", "--replay", "run.json");
    assert_status(played, 0);
    assert_string_equal(played.out, run_coyote("sim", "source.json", "--replay", "run.json").out);

    assert_int_equal(symlink("source.json", scratch_path("alias.json")), 0);
    assert_status(run_coyote("convert", "source.json", "-o", "alias.json"), 1);
    assert_string_equal(scratch_read(scratch_path("source.json")), source);
}

static void limit_file_size(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){200, 200});
}

TEST(a_full_disk_is_a_failure_and_leaves_no_half_file)
{
    const program_result made =
        program_wait(program_start(WORDS(COYOTE_PROGRAM, "new", "half.json"), limit_file_size));
    assert_status(made, 1);
    assert_contains(made.err, "half.json: error: cannot write");
    assert_false(file_exists(scratch_path("half.json")));

    const program_result help =
        program_wait(program_start(WORDS(COYOTE_PROGRAM, "--help"), limit_file_size));
    assert_status(help, 1);
    assert_contains(help.err, "cannot write the output");
}

/* AddressSanitizer reserves terabytes of addresses, so it runs without the cap. */
static void cap_memory(void)
{
    if (!SANITIZED) {
        setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
    }
}

static void assert_refused_under_cap(const char *name, const char *limit)
{
    const program_result result =
        program_wait(program_start(WORDS(COYOTE_PROGRAM, "check", name), cap_memory));
    assert_status(result, 1);
    assert_contains(result.err, limit);
}

/* The file breaks off after the items, so only a refusal during the scan can name the limit. */
static const char *write_unfinished(const char *opening, const char *item, int count)
{
    const char *path = scratch_write("long.json", opening);
    FILE *file = fopen(path, "a");
    assert_non_null(file);
    for (int i = 0; i < count; i++) {
        fputs(item, file);
    }
    assert_int_equal(fclose(file), 0);
    return path;
}

TEST(huge_files_are_refused_by_name_within_a_gibibyte)
{
    const char *path =
        write_unfinished("{\"data\": [", "0,0,0,0,0,0,0,0,0,0,", JSON_MAX_VALUES / 10);
    assert_int_equal(truncate(path, FILE_MAX_SIZE), 0);
    assert_refused_under_cap(path, "the limit of 5000000 values");
    assert_int_equal(truncate(path, FILE_MAX_SIZE + 1), 0);
    assert_refused_under_cap(path, "the limit of 64 MiB");
}

TEST(long_lists_are_refused_before_they_are_parsed)
{
    assert_refused_under_cap(write_unfinished("{\"tiles\": [", "\"\",", 16385),
                             "the limit of 16384 rows");
    assert_refused_under_cap(write_unfinished("{\"entities\": [", "{},", 1025),
                             "the limit of 1024 entities");
    assert_refused_under_cap(write_unfinished("{", "\"a\": 0,", 100001),
                             "the limit of 100000 keys");
}

TEST(an_output_replaces_only_a_file_of_its_own_kind)
{
    static const char level_text[] = "{\"tiles\": [\"PG\", \"##\"]}";
    scratch_write("mine.json", level_text);
    const char *other = scratch_write("other.json", level_text);
    scratch_write("theirs.tmj", "{\"layers\": []}");
    assert_contains(run_coyote("solve", "mine.json", "-o", "other.json").err,
                    "is a level, and will not be replaced by a replay");
    assert_status(run_coyote("solve", "mine.json", "--map", "other.json"), 1);
    assert_status(run_coyote("shot", "mine.json", "-o", "other.json"), 1);
    assert_contains(run_coyote("convert", "mine.json", "-o", "theirs.tmj").err, "is a map");
    assert_contains(run_coyote("convert", "mine.json", "-o", "-").err, "/dev/stdout");
    assert_string_equal(scratch_read(other), level_text);
    for (int again = 0; again <= 1; again++) {
        assert_status(run_coyote("solve", "mine.json", "-o", "route.json"), 0);
        assert_status(run_coyote("convert", "mine.json", "-o", "other.json"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_prints_a_line_for_each_level_and_fails_if_any_does),
        cmocka_unit_test(check_judges_the_spawn_by_the_body_that_is_asked_for),
        cmocka_unit_test(new_writes_a_clean_level_and_overwrites_nothing),
        cmocka_unit_test(a_converted_level_plays_the_same_and_the_source_is_never_the_output),
        cmocka_unit_test(a_full_disk_is_a_failure_and_leaves_no_half_file),
        cmocka_unit_test(huge_files_are_refused_by_name_within_a_gibibyte),
        cmocka_unit_test(long_lists_are_refused_before_they_are_parsed),
        cmocka_unit_test(an_output_replaces_only_a_file_of_its_own_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
