#include "content/editing.h"

/* The level that a test is changing, and the text that it came from. */
static editable_level e;
static const char *source;

static void begin(const char *text)
{
    source = text;
    e = editable_from(text);
    assert_string_equal(patched(text, &e), text);
}

static const char *end(void)
{
    const char *text = patched(source, &e);
    editable_level_free(&e);
    return text;
}

TEST(a_changed_row_keeps_the_spelling_of_its_other_cells)
{
    begin("{'tiles': ['P \\/.\\u0023#', '\\/\\/']}");
    editable_level_set_cell(&e, 5, 0, CY_CELL_SLOPE_RISE);
    assert_string_equal(end(), "{'tiles': ['P \\/.\\u0023/', '\\/\\/']}");

    begin("{'tiles': ['#\\/P\\u0023\\/']}");
    editable_level_resize(&e, (level_margins){.left = -2, .right = 1});
    assert_string_equal(end(), "{'tiles': ['P\\u0023\\/.']}");
}

TEST(a_file_that_uses_spaces_gets_spaces)
{
    begin("{'tiles': ['####', ' P o']}");
    editable_level_set_cell(&e, 1, 0, CY_CELL_EMPTY);
    editable_level_resize(&e, (level_margins){.top = 1});
    assert_string_equal(end(), "{'tiles': ['    ', '# ##', ' P o']}");
}

TEST(long_runs_of_cells_read_and_change_at_any_column)
{
    enum {
        WIDTH = 70
    };
    for (int column = 0; column < WIDTH; column++) {
        const char *before = repeated(" ", column);
        const char *after = repeated("#", WIDTH - 1 - column);
        begin(scratch_format("{'tiles': ['.P', '%s\\/%s']}", before, after));
        assert_int_equal(editable_level_cell(&e, column, 1), CY_CELL_SLOPE_RISE);
        editable_level_set_cell(&e, column, 1, CY_CELL_COIN);
        assert_string_equal(end(), scratch_format("{'tiles': ['.P', '%so%s']}", before, after));
    }
}

TEST(short_rows_grow_only_as_far_as_they_must)
{
    begin("{'tiles': ['', '.', '.P', '..o...', '#']}");
    editable_level_set_cell(&e, 3, 1, CY_CELL_COIN);
    editable_level_set_cell(&e, 2, 3, CY_CELL_EMPTY);
    assert_string_equal(end(), "{'tiles': ['', '...o', '.P', '......', '#']}");

    begin("{'tiles': ['', '.P', '..o']}");
    editable_level_resize(&e, (level_margins){.left = 1, .right = 2});
    assert_string_equal(end(), "{'tiles': ['', '..P', '...o..']}");
}

TEST(the_level_keeps_its_width_when_its_longest_row_is_cropped)
{
    begin("{'tiles': ['o', '.P', '#####']}");
    editable_level_resize(&e, (level_margins){.bottom = -1});
    assert_string_equal(end(), "{'tiles': ['o', '.P...']}");
}

TEST(rows_keep_their_comments_when_the_top_grows_or_is_cropped)
{
    static const char text[] = "{'tiles': [\r\n//01\r\n '.o', // sky\r\n 'P.', // start\r\n]}";
    begin(text);
    editable_level_resize(&e, (level_margins){.top = 1, .bottom = 1});
    assert_string_equal(
        end(), "{'tiles': [\r\n//01\r\n '..',\r\n '.o', // sky\r\n 'P.', // start\r\n '..',\r\n]}");
    begin(text);
    editable_level_resize(&e, (level_margins){.top = -1});
    assert_string_equal(end(), "{'tiles': [\r\n//01\r\n // sky\r\n 'P.', // start\r\n]}");
}

TEST(the_spawn_is_a_key_only_while_a_p_will_not_do)
{
    static const char marked[] = "{\n  'tiles': ['P.']\n}";
    static const char keyed[] = "{\n  'tiles': ['H.'],\n  'spawn': [0.5, 1]\n}";
    begin(marked);
    editable_level_set_cell(&e, 0, 0, CY_CELL_LADDER);
    assert_string_equal(end(), keyed);
    begin(keyed);
    editable_level_set_cell(&e, 0, 0, CY_CELL_EMPTY);
    assert_string_equal(end(), marked);

    begin("{'spawn': null, 'tiles': ['P.']}");
    e.spawn.x = CY_ONE;
    assert_string_equal(end(), "{'spawn': [1, 1], 'tiles': ['..']}");
}

TEST(a_spawn_key_that_the_author_chose_over_a_p_stays)
{
    begin("{'spawn': [0.5, 1.0], 'tiles': ['..']}");
    e.spawn.x += CY_ONE;
    assert_string_equal(end(), "{'spawn': [1.5, 1.0], 'tiles': ['..']}");
}

TEST(a_changed_entity_keeps_its_other_keys_as_they_are_written)
{
    begin("{'tiles': ['P'], 'entities': [{'y': 1.50, 'note': [], 'x': 0, 'channel': 2, "
          "'open': false, 'type': 'door'}, {'type': 'key', 'x': 0, 'y': 0, 'channel': null}]}");
    e.entities[0].definition.position.x = CY_ONE / 4;
    e.entities[0].definition.size.y = 3 * CY_ONE;
    e.entities[0].definition.channel = 1;
    e.entities[1].definition.channel = 1;
    assert_string_equal(end(), "{'tiles': ['P'], 'entities': [{'y': 1.50, 'height': 3, 'note': [], "
                               "'x': 0.25, 'channel': 1, 'open': false, 'type': 'door'}, "
                               "{'type': 'key', 'x': 0, 'y': 0, 'channel': 'red'}]}");
}

static const char *with_path(const char *path, const cy_vec *points, int32_t count)
{
    begin(
        scratch_format("{'tiles': ['P'], 'entities': [{'type': 'saw', 'x': 0, 'y': 0%s}]}", path));
    level_entity saw = e.entities[0];
    saw.definition.path = points;
    saw.definition.path_count = count;
    editable_level_set_entity(&e, 0, &saw);
    return end();
}

TEST(a_path_changes_a_point_at_a_time)
{
    static const char path[] = ", 'path': [[1.0, 0], [2.0, 0], [3.0, 0]]";
    static const cy_vec ends[] = {{CY_ONE, 0}, {3 * CY_ONE, 0}};
    static const cy_vec bent[] = {{CY_ONE, 0}, {2 * CY_ONE, CY_ONE}, {0, 0}, {3 * CY_ONE, 0}};
    assert_contains(with_path(path, ends, 2), "[[1.0, 0], [3.0, 0]]");
    assert_contains(with_path(path, bent, 4), "[[1.0, 0], [2.0, 1], [0, 0], [3.0, 0]]");
    assert_contains(with_path(path, NULL, 0), "'path': []}");
    assert_contains(with_path("", ends, 2), "'y': 0, 'path': [[1, 0], [3, 0]]}");
}

TEST(entities_come_and_go_by_the_line_and_comments_stay)
{
    begin("{'tiles': ['P'], 'entities': [\n"
          "\t// the way out\n"
          "\t{'type': 'key', 'x': 0, 'y': 0},\n"
          "\t{'type': 'door', /* tall */ 'x': 1, 'y': 0}, // locked\n"
          "\t{'type': 'saw', 'x': 2, 'y': 0}\n"
          "]}");
    editable_level_remove_entity(&e, 1);
    editable_level_remove_entity(&e, 0);
    add_entity_from(&e, "{'type': 'walker', 'x': 3, 'y': 0}");
    assert_string_equal(end(), "{'tiles': ['P'], 'entities': [\n"
                               "\t// the way out\n"
                               "\t/* tall */\n"
                               "\t// locked\n"
                               "\t{'type': 'saw', 'x': 2, 'y': 0},\n"
                               "\t{'type': 'walker', 'x': 3, 'y': 0, 'speed': 3}\n"
                               "]}");
}

TEST(a_signs_text_and_a_name_stay_text)
{
    begin("{'tiles': ['P'], 'entities': [{'type': 'sign', 'x': 0, 'y': 0, 'text': ''}]}");
    e.entities[0].text = "\"}], // %s\\\n";
    editable_level_set_name(&e, "*/ \"\r");
    assert_string_equal(end(), "{'name': '*/ \\'\\u000d', 'tiles': ['P'], 'entities': [{'type': "
                               "'sign', 'x': 0, 'y': 0, 'text': '\\'}], // %s\\\\\\n'}]}");
}

static void change_all_but_the_grid(void)
{
    editable_level_set_name(&e, "Deep");
    e.theme = THEME_CAVE;
    e.tuning.has[TUNE_DASH_COUNT] = true;
    e.needs[TUNE_JUMP_SPEED] = true;
    add_entity_from(&e, "{'type': 'key', 'x': 0, 'y': 0}");
}

TEST(absent_or_null_keys_are_written_as_in_a_new_file)
{
    static const char wanted[] = "{\n  'name': 'Deep',\n  'theme': 'cave',\n  'tiles': ['P'],\n"
                                 "  'entities': [\n    {'type': 'key', 'x': 0, 'y': 0}\n  ],\n"
                                 "  'tuning': {\n    'dash.count': 0\n  },\n"
                                 "  'needs': ['jump.speed']\n}";
    begin("{\n  'tiles': ['P']\n}");
    change_all_but_the_grid();
    assert_string_equal(end(), wanted);
    begin("{\n  'name': null,\n  'theme': null,\n  'tiles': ['P'],\n  'entities': null,\n"
          "  'tuning': null,\n  'needs': null\n}");
    change_all_but_the_grid();
    assert_string_equal(end(), wanted);
}

TEST(tuning_and_needs_change_a_key_at_a_time)
{
    begin("{'tiles': ['P'], 'tuning': {'jump.speed': 30.0, 'mine': 1, 'ladder.speed': 2}, "
          "'needs': ['dash.count', 'ladder.speed', 'dash.count']}");
    e.tuning.has[TUNE_LADDER_SPEED] = false;
    e.tuning.has[TUNE_DASH_COUNT] = true;
    e.needs[TUNE_DASH_COUNT] = false;
    e.needs[TUNE_JUMP_SPEED] = true;
    assert_string_equal(end(), "{'tiles': ['P'], 'tuning': {'jump.speed': 30.0, 'mine': 1, "
                               "'dash.count': 0}, 'needs': ['ladder.speed', 'jump.speed']}");
}

TEST(a_value_goes_below_the_comment_in_the_starters_tuning)
{
    begin("{\n  'tiles': ['P'],\n  'tuning': {\n    // 'dash.count': 0,\n  },\n}\n");
    e.tuning.has[TUNE_DASH_COUNT] = true;
    assert_string_equal(end(), "{\n  'tiles': ['P'],\n  'tuning': {\n    // 'dash.count': 0,\n"
                               "    'dash.count': 0,\n  },\n}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_row_keeps_the_spelling_of_its_other_cells),
        cmocka_unit_test(a_file_that_uses_spaces_gets_spaces),
        cmocka_unit_test(long_runs_of_cells_read_and_change_at_any_column),
        cmocka_unit_test(short_rows_grow_only_as_far_as_they_must),
        cmocka_unit_test(the_level_keeps_its_width_when_its_longest_row_is_cropped),
        cmocka_unit_test(rows_keep_their_comments_when_the_top_grows_or_is_cropped),
        cmocka_unit_test(the_spawn_is_a_key_only_while_a_p_will_not_do),
        cmocka_unit_test(a_spawn_key_that_the_author_chose_over_a_p_stays),
        cmocka_unit_test(a_changed_entity_keeps_its_other_keys_as_they_are_written),
        cmocka_unit_test(a_path_changes_a_point_at_a_time),
        cmocka_unit_test(entities_come_and_go_by_the_line_and_comments_stay),
        cmocka_unit_test(a_signs_text_and_a_name_stay_text),
        cmocka_unit_test(absent_or_null_keys_are_written_as_in_a_new_file),
        cmocka_unit_test(tuning_and_needs_change_a_key_at_a_time),
        cmocka_unit_test(a_value_goes_below_the_comment_in_the_starters_tuning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
