#include <stdlib.h>
#include <string.h>

#include "base/json_fields.h"
#include "base/json_writer.h"
#include "base/number.h"
#include "support/messages.h"

/* A format whose one key is a list of texts. */
static bool as_words(json_document *document)
{
    json_check_keys(document, document->root, (const char *const[]){"words", NULL});
    const cJSON *list = json_member(document->root, "words");
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        const char *word = NULL;
        json_as_string(document, item, &word);
    }
    return !document->failed;
}

static void assert_name_is(const char *bytes, size_t size, const char *name)
{
    json_document document;
    assert_true(json_open_bytes(&document, "f", bytes, size, NULL));
    assert_string_equal(cJSON_GetStringValue(json_member(document.root, "name")), name);
    assert_true(json_close(&document));
}

TEST(what_editors_and_people_write_reads_like_a_clean_file)
{
    static const char *const forms[] = {
        "{\"name\": \"a//b\\\\\"}",
        "\xEF\xBB\xBF{\"name\": \"a//b\\\\\"}",
        "// top\r\n{\r\n\t\"name\" /* here */ : \"a//b\\\\\", // it's \"quoted\"\r\n}\r\n// end",
        "// old line ends\r{\r\"name\": \"a//b\\\\\"\r}\r",
        "{\"list\": [1, [2,], {\"a\": null,}, /**/], \"name\": \"a\\/\\u002fb\\\\\",}",
        "{\xC2\xA0\"name\":\xE2\x80\x8B\"a//b\\\\\"} // caf\xE9",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_name_is(forms[i], strlen(forms[i]), "a//b\\");
    }
}

static void encode_unit(char *bytes, uint32_t unit, size_t width, bool big_endian)
{
    for (size_t i = 0; i < width; i++) {
        bytes[i] = (char)(unit >> 8 * (big_endian ? width - 1 - i : i));
    }
}

/* {"name":"é😀"} in units of two or four bytes. */
static size_t encode_wide(char *bytes, size_t width, bool big_endian, bool marked)
{
    static const uint32_t utf16[] = {0xFEFF, '{', '"',  'n',    'a',    'm', 'e', '"',
                                     ':',    '"', 0xE9, 0xD83D, 0xDE00, '"', '}', 0};
    static const uint32_t utf32[] = {0xFEFF, '{', '"',  'n',     'a', 'm', 'e', '"',
                                     ':',    '"', 0xE9, 0x1F600, '"', '}', 0};
    size_t size = 0;
    for (const uint32_t *unit = (width == 2 ? utf16 : utf32) + !marked; *unit != 0; unit++) {
        encode_unit(bytes + size, *unit, width, big_endian);
        size += width;
    }
    return size;
}

TEST(utf16_and_utf32_are_read_in_either_order_with_or_without_a_mark)
{
    char bytes[64];
    for (unsigned form = 0; form < 8; form++) {
        const size_t size = encode_wide(bytes, form & 1U ? 2 : 4, form & 2U, form & 4U);
        assert_name_is(bytes, size, "é😀");
        assert_contains(messages_for_bytes(as_json, bytes, size - 1), "is damaged or cut short");
    }
}

TEST(a_bad_unit_of_utf16_or_utf32_is_refused_and_not_skipped)
{
    static const uint32_t bad_units[] = {0xD800, 0xDC00, 0};
    for (unsigned form = 0; form < 8; form++) {
        const size_t width = form & 1U ? 2 : 4;
        for (int i = 0; i < COUNT_OF(bad_units); i++) {
            char bytes[64];
            const size_t size = encode_wide(bytes, width, form & 2U, form & 4U);
            encode_unit(bytes + 4 * width, bad_units[i], width, form & 2U);
            assert_contains(messages_for_bytes(as_json, bytes, size), "is damaged or cut short");
        }
    }
}

TEST(syntax_errors_name_their_place_and_cause)
{
    static const message_case cases[] = {
        {"", "f:1:1: error: the file is empty"},
        {"[1]", "f:1:1: error: expected a JSON object"},
        {"{'a': 1}\n}", "f:2:1: error: expected nothing after the closing"},
        {"{'a': [1 2]}", "f:1:9: error: a comma is missing"},
        {"{'a': [1,,2]}", "f:1:10: error: expected a value, but found ','"},
        {"{'a': [,]}", "f:1:8: error: expected a value"},
        {"{'a': [1}", "f:1:9: error: expected ',' or ']'"},
        {"{'a': [1,\n'b': 2}", "f:1:7: error: this '[' is not closed"},
        {"{'a': 1,\n", "f:2:1: error: expected a key in double quotes or '}', but the file ends"},
        {"{a: 1}", "f:1:2: error: expected a key in double quotes"},
        {"{'a' = 1}", "f:1:6: error: expected ':'"},
        {"{“a”: 1}", "f:1:2: error: strings need straight double quotes"},
        {"{'a': True}", "f:1:7: error: expected true, false, a number or text in double quotes"},
        {"{'a': .5}", "f:1:7: error: expected a number written like"},
        {"{'a': 0x10}", "but found 0x10"},
        {"{'a': 1e999}", "f:1:7: error: this number is too large"},
        {"{'a': 'b\n}", "f:1:7: error: this string has no closing quote"},
        {"{'a': '#\\.'}", "f:1:9: error: a backslash begins an escape"},
        {"{'a': '\\u0000'}", "f:1:8: error: \\u needs four"},
        {"{'a': '\\ud83d!'}", "half of a surrogate pair"},
        {"{'é': 'caf\xE9'}", "f:1:11: error: byte 0xE9 is not UTF-8 text; save the file as UTF-8"},
        {"{'a': '\xC0\x80'}", "byte 0xC0 is not UTF-8"},
        {"{'a': 1 /* open }", "f:1:9: error: this comment is never closed"},
        {"# note\n{}", "comments begin with //"},
        {"{\n<<<<<<< HEAD\n}", "f:2:1: error: the file holds an unresolved merge conflict"},
        {"{'a': 1,\n 'b': {'c': 1},\n 'a': 2}",
         "f:3:2: error: duplicate key 'a', already given on line 1"},
        {"{'b': [{'c': 1, '\\u0063': 2}]}", "f:1:17: error: duplicate key 'c'"},
        {"{'a': 1, 'A': 2}", ""},
    };
    assert_messages(as_json, cases);
    assert_contains(messages_for_bytes(as_json, "{}\0{", 4), "but found U+0000");
}

TEST(a_message_shows_the_line_with_a_caret_under_the_column)
{
    assert_string_equal(messages_for(as_json, "{\r\n\t'é': nope\r\n}"),
                        "f:2:7: error: expected true, false, a number or text in double quotes, "
                        "but found nope\n"
                        " \"é\": nope\n"
                        "      ^\n");
}

TEST(a_long_line_is_cut_round_the_column)
{
    const char *run = repeated("1,", 500);
    const char *said = messages_for(as_json, scratch_format("{'a': [%s?%s]}", run, run));
    assert_contains(said, scratch_format("\n...%s?%s1...\n%63s^\n", repeated("1,", 30),
                                         repeated("1,", 19), ""));
}

TEST(a_file_cannot_put_control_characters_or_formats_in_a_message)
{
    const char *said = messages_for(as_words, "{'\\u001b[2J%s%n': 1 /* \x1b[2J */}");
    assert_contains(said, "unknown key \"?[2J%s%n\"");
    assert_null(strchr(said, '\x1b'));
}

TEST(several_errors_are_listed_and_the_rest_counted)
{
    const char *said = messages_for(as_json, "{'a': ['x'\n'y'\n'z']}");
    assert_contains(said, "f:1:11: error: a comma");
    assert_contains(said, "f:2:4: error: a comma");
    assert_contains(messages_for(as_words, scratch_format("{'words': [%s]}", repeated("0,", 40))),
                    "and 15 more errors");
}

TEST(a_banner_gets_the_first_error_even_after_many_warnings)
{
    diagnostics report = {0};
    diagnostics_add(&report, SEVERITY_NOTE, (file_place){.file = "f"}, "a guess");
    assert_null(diagnostics_worst(&report));
    for (int i = 0; i < 100; i++) {
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = "f"}, "warning %d", i);
    }
    assert_string_equal(diagnostics_worst(&report)->cause, "warning 0");
    diagnostics_fail(&report, "f", "first");
    diagnostics_fail(&report, "f", "second");
    assert_string_equal(diagnostic_headline(diagnostics_worst(&report)).text, "f: error: first");
    diagnostics_free(&report);
}

static const char *nested(int depth)
{
    return scratch_format("{'a': %s%s}", repeated("[", depth - 1), repeated("]", depth - 1));
}

TEST(nesting_and_numbers_are_accepted_up_to_their_limits)
{
    assert_string_equal(messages_for(as_json, nested(64)), "");
    assert_contains(messages_for(as_json, nested(65)), "nesting is deeper than the limit of 64");
    assert_string_equal(messages_for(as_json, scratch_format("{'a': %s}", repeated("1", 63))), "");
    assert_contains(messages_for(as_json, scratch_format("{'a': %s}", repeated("1", 64))),
                    "longer than 63 characters");
}

TEST(the_writer_lays_out_and_escapes_its_values)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_string(&writer, "text", "\"\\\n\té\xFF");
    json_begin_array(&writer, "line", JSON_ONE_LINE);
    json_put_vector(&writer, NULL, (cy_vec){-CY_ONE / 2, FIXED(0.15)});
    json_put_number(&writer, NULL, -0.0);
    json_put_hash(&writer, NULL, 255);
    json_end_array(&writer);
    json_begin_array(&writer, "empty", JSON_LINES);
    json_end_array(&writer);
    json_end_object(&writer);
    char *text = json_finish(&writer);
    assert_string_equal(text, "{\n"
                              "  \"text\": \"\\\"\\\\\\n\\u0009é\xEF\xBF\xBD\",\n"
                              "  \"line\": [[-0.5, 0.15], 0, \"00000000000000ff\"],\n"
                              "  \"empty\": []\n"
                              "}\n");
    free(text);
}

TEST(every_fraction_of_a_fixed_point_value_survives_as_text)
{
    for (cy_fixed fraction = 0; fraction < CY_ONE; fraction++) {
        const cy_fixed value = fraction % 2 == 0 ? fraction + 16000 * CY_ONE : -fraction;
        double parsed = 0;
        assert_true(number_parse(number_of_fixed(value).text, &parsed));
        assert_int_equal(fixed_from_double(parsed), value);
    }
    static const char *const not_numbers[] = {"", " 1", "1,5", "0x1", "nan", "inf", "1e999", "1.."};
    for (int i = 0; i < COUNT_OF(not_numbers); i++) {
        double parsed = 0;
        assert_false(number_parse(not_numbers[i], &parsed));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_editors_and_people_write_reads_like_a_clean_file),
        cmocka_unit_test(utf16_and_utf32_are_read_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(a_bad_unit_of_utf16_or_utf32_is_refused_and_not_skipped),
        cmocka_unit_test(syntax_errors_name_their_place_and_cause),
        cmocka_unit_test(a_message_shows_the_line_with_a_caret_under_the_column),
        cmocka_unit_test(a_long_line_is_cut_round_the_column),
        cmocka_unit_test(a_file_cannot_put_control_characters_or_formats_in_a_message),
        cmocka_unit_test(several_errors_are_listed_and_the_rest_counted),
        cmocka_unit_test(a_banner_gets_the_first_error_even_after_many_warnings),
        cmocka_unit_test(nesting_and_numbers_are_accepted_up_to_their_limits),
        cmocka_unit_test(the_writer_lays_out_and_escapes_its_values),
        cmocka_unit_test(every_fraction_of_a_fixed_point_value_survives_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
