#include <SDL.h>
#include <string.h>

#include "base/file.h"
#include "content/tuning/tuning_edit.h"
#include "support/check.h"
#include "support/messages.h"

/* Saves classic with a new jump speed and the swept mover over a file. */
static void save_over(const char *path)
{
    cy_tuning wanted;
    cy_tuning read;
    tuning_load_preset(&wanted, "classic");
    tuning_set(&wanted, TUNE_JUMP_SPEED, FIXED(27.5));
    tuning_set(&wanted, TUNE_MOVER_KIND, FIXED(MOVER_SWEPT));
    assert_true(tuning_save_over(&wanted, path, NULL));
    assert_true(tuning_load(&read, path, NULL));
    assert_memory_equal(read.value, wanted.value, sizeof read.value);
}

static const char *saved_over(const char *text)
{
    const char *path = scratch_write("feel.json", text);
    save_over(path);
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
    assert_contains(saved_over("{\"values\": [1]}"), "\"gravity.base\"");
}

TEST(added_values_follow_the_files_layout)
{
    static const struct {
        const char *before, *after;
    } cases[] = {
        {"{'base': 'classic', 'values': {'mover.kind': 0}}",
         "{'base': 'classic', 'values': {'jump.speed': 27.5, 'mover.kind': 'swept'}}"},
        {"{'base': 'classic', 'values': { 'mover.kind': 0 }}",
         "{'base': 'classic', 'values': { 'jump.speed': 27.5, 'mover.kind': 'swept' }}"},
        {"{\n  'base': 'classic',\n  'values': {}\n}",
         "{\n  'base': 'classic',\n  'values': {'jump.speed': 27.5, 'mover.kind': 'swept'}\n}"},
        {"{\n\t'base': 'classic',\n\t'values': { /* a */ // b\n\t\t'mover.kind': 0,\n\t}\n}",
         "{\n\t'base': 'classic',\n\t'values': { /* a */ // b\n\t\t'jump.speed': 27.5,\n"
         "\t\t'mover.kind': 'swept',\n\t}\n}"},
        {"{\r 'base': 'classic',\r 'values': {\r }\r}",
         "{\r 'base': 'classic',\r 'values': {\r  'jump.speed': 27.5,\r  'mover.kind': 'swept'\r "
         "}\r}"},
        {"{'base': 'classic'}",
         "{'values': {'jump.speed': 27.5, 'mover.kind': 'swept'}, 'base': 'classic'}"},
        {"{ // a\n\t'base': 'classic'\n}",
         "{ // a\n\t'values': {\n\t\t'jump.speed': 27.5,\n\t\t'mover.kind': 'swept'\n\t},\n"
         "\t'base': 'classic'\n}"},
        {"{'base': 'classic', 'values': null} // a",
         "{'base': 'classic', 'values': {'jump.speed': 27.5, 'mover.kind': 'swept'}} // a"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(saved_over(with_double_quotes(cases[i].before)),
                            with_double_quotes(cases[i].after));
    }
}

/* The text is ASCII, apart from any mark and one character of four bytes in every encoding. */
static const char *write_encoded(const char *name, const char *speed, const char *encoding,
                                 size_t width, bool has_mark)
{
    const char *text = scratch_format("{\"base\": \"classic\", // \xF0\x9F\x90\xBA\r\n"
                                      "\"values\": {\"jump.speed\": %s, \"mover.kind\": 1}}",
                                      speed);
    const size_t mark_size = width == 1 ? 3 : width;
    const size_t size = (has_mark ? mark_size : 0) + (strlen(text) - 4) * width + 4;
    const char *marked = scratch_format("%s%s", has_mark ? "\xEF\xBB\xBF" : "", text);
    char *bytes = SDL_iconv_string(encoding, "UTF-8", marked, strlen(marked) + 1);
    assert_non_null(bytes);
    const char *path = scratch_write_bytes(name, bytes, size);
    SDL_free(bytes);
    return path;
}

TEST(a_save_keeps_the_encoding_and_the_byte_order_mark)
{
    static const struct {
        const char *name;
        size_t width;
    } encodings[] = {
        {"UTF-8", 1}, {"UTF-16LE", 2}, {"UTF-16BE", 2}, {"UTF-32LE", 4}, {"UTF-32BE", 4}};
    for (int i = 0; i < 2 * COUNT_OF(encodings); i++) {
        const char *name = encodings[i / 2].name;
        const size_t width = encodings[i / 2].width;
        const char *path = write_encoded("feel.json", "9", name, width, i % 2 == 0);
        save_over(path);
        text_buffer saved = {0};
        text_buffer wanted = {0};
        assert_true(file_read(path, &saved, NULL));
        assert_true(file_read(write_encoded("wanted.json", "27.5", name, width, i % 2 == 0),
                              &wanted, NULL));
        assert_int_equal(saved.length, wanted.length);
        assert_memory_equal(saved.data, wanted.data, wanted.length);
        text_buffer_free(&saved);
        text_buffer_free(&wanted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_changes_values_and_keeps_everything_round_them),
        cmocka_unit_test(a_save_adds_what_is_missing_with_the_files_line_ends),
        cmocka_unit_test(a_file_that_cannot_be_edited_is_written_afresh),
        cmocka_unit_test(added_values_follow_the_files_layout),
        cmocka_unit_test(a_save_keeps_the_encoding_and_the_byte_order_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
