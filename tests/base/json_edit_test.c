#include "base/json_edit.h"
#include "base/json_fields.h"
#include "support/messages.h"

typedef struct edit_case {
    const char *before, *after;
} edit_case;

/* It is given the root's member "v". */
typedef void change(json_edit *edit, const cJSON *value);

static void check_edits(change *make, const edit_case *cases, int count)
{
    for (int i = 0; i < count; i++) {
        text_buffer text = {0};
        text_append(&text, with_double_quotes(cases[i].before));
        json_edit edit;
        assert_true(json_edit_open(&edit, &text));
        make(&edit, json_member(edit.document.root, "v"));
        text_buffer edited = json_edit_finish(&edit);
        assert_string_equal(edited.data, with_double_quotes(cases[i].after));
        assert_string_equal(messages_for(as_json, edited.data), "");
        text_buffer_free(&edited);
        text_buffer_free(&text);
    }
}

#define assert_edits(make, cases) check_edits(make, cases, COUNT_OF(cases))

static void append_8_and_9(json_edit *edit, const cJSON *list)
{
    json_put_integer(json_edit_append(edit, list), NULL, 8);
    json_put_integer(json_edit_append(edit, list), NULL, 9);
}

TEST(appended_items_follow_their_neighbours)
{
    static const edit_case cases[] = {
        {"{'v': []}", "{'v': [8, 9]}"},
        {"{'v': [ 1 ]}", "{'v': [ 1, 8, 9 ]}"},
        {"{'v':[1,2]}", "{'v':[1,2,8,9]}"},
        {"{'v': [1, 2,]}", "{'v': [1, 2, 8, 9,]}"},
        {"{'v': [1 // a\n]}", "{'v': [1, 8, 9 // a\n]}"},
        {"{'v': [\n\t1 // a\n]}", "{'v': [\n\t1, // a\n\t8,\n\t9\n]}"},
        {"{'v': [\r\n 1,\r\n // a\r\n]}", "{'v': [\r\n 1,\r\n 8,\r\n 9,\r\n // a\r\n]}"},
        {"{'v': [\r 1 // a\r]}", "{'v': [\r 1, // a\r 8,\r 9\r]}"},
        {"{'v': [1,\n       2]}", "{'v': [1,\n       2,\n       8,\n       9]}"},
        {"{'v': [\n 1 /* a\n b */\n]}", "{'v': [\n 1, /* a\n b */\n 8,\n 9\n]}"},
        {"{\n\t'v': [\n\t\t// a\n\t],\n}", "{\n\t'v': [\n\t\t// a\n\t\t8,\n\t\t9,\n\t],\n}"},
    };
    assert_edits(append_8_and_9, cases);
}

static void insert_round_the_first(json_edit *edit, const cJSON *list)
{
    json_put_integer(json_edit_insert_after(edit, list, list->child), NULL, 9);
    json_put_integer(json_edit_insert_before(edit, list, list->child), NULL, 8);
    json_put_integer(json_edit_insert_after(edit, list, NULL), NULL, 7);
}

TEST(an_insertion_leaves_comments_with_their_items)
{
    static const edit_case cases[] = {
        {"{'v': [1, 2]}", "{'v': [7, 8, 1, 9, 2]}"},
        {"{'v': [1,\n 2]}", "{'v': [7,\n 8,\n 1,\n 9,\n 2]}"},
        {"{'v': [ // a\n // b\n /* c */ 1, // d\n // e\n 2\n]}",
         "{'v': [ // a\n 7,\n // b\n 8,\n /* c */ 1, // d\n 9,\n // e\n 2\n]}"},
    };
    assert_edits(insert_round_the_first, cases);
}

static void remove_all_but_ones(json_edit *edit, const cJSON *container)
{
    for (const cJSON *item = container->child; item != NULL; item = item->next) {
        if (item->valuedouble != 1) {
            json_edit_remove(edit, item);
        }
    }
}

TEST(a_removed_item_takes_its_comma_and_its_line)
{
    static const edit_case cases[] = {
        {"{'v': [0, 1, 0, 0, 1, 0]}", "{'v': [1, 1]}"},
        {"{'v': { 'a': 0, 'b': 1, 'c': 0 }}", "{'v': { 'b': 1 }}"},
        {"{'v': [0, 0,]}", "{'v': []}"},
        {"{'v': [1, 0,\n 1]}", "{'v': [1,\n 1]}"},
        {"{'v': [\n 0,\n 1,\n 0\n]}", "{'v': [\n 1\n]}"},
        {"{'v': [\r\n 1,\r\n [\r\n ],\r\n]}", "{'v': [\r\n 1,\r\n]}"},
        {"{'v': [\n 1,\n\n 0,\n 1\n]}", "{'v': [\n 1,\n\n 1\n]}"},
        {"{'v': [ 1\n, 0\n, 1\n]}", "{'v': [ 1,\n 1\n]}"},
    };
    assert_edits(remove_all_but_ones, cases);
}

TEST(a_removed_item_leaves_its_comments)
{
    static const edit_case cases[] = {
        {"{'v': [\n 1, // a\n // b\n 0 // c\n]}", "{'v': [\n 1 // a\n // b\n // c\n]}"},
        {"{'v': [\n [2, // a\n  3 /* b */],\n 1\n]}", "{'v': [\n // a\n /* b */\n 1\n]}"},
        {"{'v': [[2 // a\r], 1]}", "{'v': [// a\r 1]}"},
        {"{'v': {'a' /* b */: 0 /* c */, 'd': 1}}", "{'v': {/* b */ /* c */ 'd': 1}}"},
        {"{'v': ['// \\' /* text */', 1]}", "{'v': [1]}"},
    };
    assert_edits(remove_all_but_ones, cases);
}

static void set_v_to_lines(json_edit *edit, const cJSON *value)
{
    static const char *const order[] = {"t", "u", "v", "w", NULL};
    (void)value;
    json_writer *writer = json_edit_set(edit, edit->document.root, "v", order);
    json_begin_array(writer, NULL, JSON_LINES);
    json_put_integer(writer, NULL, 8);
    json_put_string(writer, NULL, "a\n  b");
    json_end_array(writer);
}

TEST(a_member_is_replaced_or_added_in_order_and_in_the_files_style)
{
    static const edit_case cases[] = {
        {"{}", "{'v': [8, 'a\\n  b']}"},
        {"{'$schema': '', 'w': 1}", "{'$schema': '', 'v': [8, 'a\\n  b'], 'w': 1}"},
        {"{'v': [1 /* a */]}", "{'v': /* a */ [8, 'a\\n  b']}"},
        {"{\n\t'v': null // a\n}", "{\n\t'v': [\n\t\t8,\n\t\t'a\\n  b'\n\t] // a\n}"},
        {"{\r\n 't': 1,\r\n 'w': 2,\r\n}",
         "{\r\n 't': 1,\r\n 'v': [\r\n  8,\r\n  'a\\n  b',\r\n ],\r\n 'w': 2,\r\n}"},
    };
    assert_edits(set_v_to_lines, cases);
}

static void swap_first_for_an_object(json_edit *edit, const cJSON *list)
{
    json_writer *writer = json_edit_append(edit, list);
    json_begin_object(writer, NULL, JSON_ONE_LINE);
    json_end_object(writer);
    if (list->child != NULL) {
        json_put_null(json_edit_append(edit, list->child), NULL);
        json_edit_remove(edit, list->child);
    }
}

TEST(objects_get_lines_in_an_empty_list_and_changes_go_with_a_removed_item)
{
    static const edit_case cases[] = {
        {"{\n  'v': []\n}", "{\n  'v': [\n    {}\n  ]\n}"},
        {"{\n  'v': [/* a */]\n}", "{\n  'v': [/* a */\n    {}\n  ]\n}"},
        {"{\n  'v': [\n    [1]\n  ]\n}", "{\n  'v': [\n    {}\n  ]\n}"},
        {"{'v': [[1]]}", "{'v': [{}]}"},
    };
    assert_edits(swap_first_for_an_object, cases);
}

TEST(a_text_that_is_not_plain_json_gives_a_failed_result)
{
    static const char *const texts[] = {"", "{", "\xEF\xBB\xBF{}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        text_buffer text = {0};
        text_append(&text, texts[i]);
        json_edit edit;
        assert_false(json_edit_open(&edit, &text));
        assert_true(json_edit_finish(&edit).failed);
        text_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(appended_items_follow_their_neighbours),
        cmocka_unit_test(an_insertion_leaves_comments_with_their_items),
        cmocka_unit_test(a_removed_item_takes_its_comma_and_its_line),
        cmocka_unit_test(a_removed_item_leaves_its_comments),
        cmocka_unit_test(a_member_is_replaced_or_added_in_order_and_in_the_files_style),
        cmocka_unit_test(objects_get_lines_in_an_empty_list_and_changes_go_with_a_removed_item),
        cmocka_unit_test(a_text_that_is_not_plain_json_gives_a_failed_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
