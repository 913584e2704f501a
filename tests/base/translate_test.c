#include "base/translate.h"

#include <string.h>

#include "support/check.h"
#include "support/scratch.h"

static catalogue texts;

static bool use(const char *members, diagnostics *report)
{
    const char *path =
        scratch_write("xx.json", scratch_format("{\"name\": \"X\", \"texts\": {%s}}", members));
    const bool is_whole = catalogue_load(&texts, path, report);
    tr_use(&texts);
    return is_whole;
}

static int end(void **state)
{
    (void)state;
    tr_use(NULL);
    catalogue_free(&texts);
    return 0;
}

TEST(a_missing_or_empty_entry_falls_back_to_english)
{
    assert_true(use("\"Back\": \"返回\", \"Quit\": \"\", \"key|Up\": \"上\"", NULL));
    assert_string_equal(tr("Back"), "返回");
    assert_string_equal(tr("Quit"), "Quit");
    assert_string_equal(tr("Up"), "Up");
    assert_string_equal(tr_in("key", "Up"), "上");
    assert_string_equal(tr_in("level", "Back"), "Back");
}

TEST(values_go_in_by_number_and_nothing_else_is_special)
{
    assert_true(use("\"{1} of {2}\": \"%s%n {2}/{1} {3} {0} {jump} {\"", NULL));
    assert_string_equal(tr_format("{1} of {2}", "{2}", "%d").text, "%s%n %d/{2} {3} {0} {jump} {");
    assert_string_equal(tr_fill("{1} of {2}", "a", "b").text, "a of b");
    assert_string_equal(tr_plural(1, "{1} coin", "{1} coins").text, "1 coin");
    assert_string_equal(tr_plural(0, "{1} coin", "{1} coins").text, "0 coins");
}

TEST(a_long_result_is_cut_between_characters)
{
    text_buffer value = {0};
    for (int i = 0; i < TR_TEXT_SIZE; i++) {
        text_append(&value, "狼");
    }
    const tr_text cut = tr_format("a{1}b", value.data);
    assert_int_equal(strlen(cut.text), 1 + (TR_TEXT_SIZE - 2) / 3 * 3);
    text_buffer_free(&value);
}

TEST(a_wrong_entry_is_located_and_the_rest_is_used)
{
    diagnostics report = {0};
    assert_false(use("\"Back\": 3,\n\"Quit\": \"退出\"", &report));
    assert_int_equal(diagnostics_worst(&report)->line, 1);
    assert_string_equal(tr("Back"), "Back");
    assert_string_equal(tr("Quit"), "退出");
    diagnostics_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_missing_or_empty_entry_falls_back_to_english, end),
        cmocka_unit_test_teardown(values_go_in_by_number_and_nothing_else_is_special, end),
        cmocka_unit_test_teardown(a_long_result_is_cut_between_characters, end),
        cmocka_unit_test_teardown(a_wrong_entry_is_located_and_the_rest_is_used, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
