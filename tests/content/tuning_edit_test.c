#include "content/tuning/tuning_edit.h"
#include "support/check.h"
#include "support/scratch.h"

/* Saves classic with a new jump speed and the swept mover over a text, and returns the result. */
static const char *saved_over(const char *text)
{
    cy_tuning wanted;
    cy_tuning read;
    tuning_load_preset(&wanted, "classic");
    tuning_set(&wanted, TUNE_JUMP_SPEED, FIXED(27.5));
    tuning_set(&wanted, TUNE_MOVER_KIND, FIXED(MOVER_SWEPT));
    const char *path = scratch_write("feel.json", text);
    assert_true(tuning_save_over(&wanted, path, NULL));
    assert_true(tuning_load(&read, path, NULL));
    assert_memory_equal(read.value, wanted.value, sizeof read.value);
    return scratch_read(path);
}

TEST(a_save_changes_values_and_keeps_everything_round_them)
{
    assert_string_equal(
        saved_over("// mine\n{\"base\": \"classic\", \"values\": {\n"
                   "  \"mover.kind\": \"stepped\", \"walk.max_speed\": 13.0,\n"
                   "  \"jump.speed\": /* was 31 */ 2.8e1// snappy\n}, \"note\": 1}"),
        "// mine\n{\"base\": \"classic\", \"values\": {\n"
        "  \"mover.kind\": \"swept\", \"walk.max_speed\": 13.0,\n"
        "  \"jump.speed\": /* was 31 */ 27.5// snappy\n}, \"note\": 1}");
}

TEST(a_save_adds_what_is_missing_with_the_files_line_ends)
{
    assert_string_equal(
        saved_over("{\"base\": \"classic\", \"values\": {\r\n    \"mover.kind\": null\r\n}}"),
        "{\"base\": \"classic\", \"values\": {\r\n    \"jump.speed\": 27.5,\r\n"
        "    \"mover.kind\": \"swept\"\r\n}}");
    assert_contains(saved_over("{\"base\": \"classic\", \"values\": {/* empty */}}"),
                    "\"swept\"/* empty */");
    assert_contains(saved_over("/* only a base */ {\"base\": \"heavy\"}"), "/* only a base */");
    assert_contains(saved_over("{} // nothing"), "// nothing");
}

TEST(a_file_that_cannot_be_edited_is_written_afresh)
{
    assert_contains(saved_over(""), "\"gravity.base\"");
    assert_contains(saved_over("{\"values\": null}"), "\"gravity.base\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_changes_values_and_keeps_everything_round_them),
        cmocka_unit_test(a_save_adds_what_is_missing_with_the_files_line_ends),
        cmocka_unit_test(a_file_that_cannot_be_edited_is_written_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
