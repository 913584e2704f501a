#include "content/reading.h"

#define WITH_ENTITY(fields) "{'tiles': ['P', '#'], 'entities': [{" fields "}]}"
#define WITH_OBJECT(type, fields) WITH_ENTITY("'type': '" type "', 'x': 0, 'y': 0,\n" fields)

static const char everything[] =
    "{'$schema': 'x', 'format': 1, 'name': 'All', 'theme': 'snow',\n"
    " 'tiles': [\n"
    "  ' P',\n"
    "  // a comment\n"
    "  '.#=\\/L1234~%HS^v<>*oCGB'],\n"
    " 'entities': [\n"
    "  {'type': 'sign', 'x': 2, 'y': 0, 'text': '100%s {jump}'},\n"
    "  {'type': 'platform', 'x': 4, 'y': -1.5, 'width': 3, 'height': 0.5,\n"
    "   'path': [[13, 3], [2.25, 0]], 'speed': 2.5, 'wait': 0.3, 'one_way': true},\n"
    "  {'type': 'wind', 'x': 0, 'y': 0, 'velocity': [3, -9]},\n"
    "  {'type': 'bumper', 'x': 5, 'y': 0}, {'type': 'trigger', 'x': 6, 'y': 0}],\n"
    " 'tuning': {'dash.count': 2}}";

static void assert_is_everything(const level *lvl)
{
    const cy_world *world = lvl->world;
    assert_string_equal(lvl->name, "All");
    assert_int_equal(lvl->theme, THEME_SNOW);
    assert_int_equal(world->width, CELL_KIND_COUNT);
    assert_int_equal(world->height, 2);
    for (int32_t column = 0; column < CELL_KIND_COUNT; column++) {
        assert_int_equal(world_cell(world, column, 0), CY_CELL_EMPTY);
        assert_int_equal(world_cell(world, column, 1), column);
    }
    assert_int_equal(world->spawn.x, FIXED(1.5));
    assert_int_equal(world->spawn.y, CY_ONE);

    static const cy_entity_kind kinds[] = {CY_ENTITY_TRIGGER, CY_ENTITY_PLATFORM, CY_ENTITY_WIND,
                                           CY_ENTITY_BUMPER, CY_ENTITY_TRIGGER};
    assert_int_equal(world->entity_count, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(world->entities[i].kind, kinds[i]);
    }
    assert_string_equal(lvl->entities[0].text, "100%s {jump}");
    assert_int_equal(world->entities[0].size.y, CY_ONE);
    assert_null(lvl->entities[4].text);
    const cy_entity *platform = &lvl->entities[1].definition;
    assert_int_equal(platform->position.y, -FIXED(1.5));
    assert_int_equal(platform->size.y, FIXED(0.5));
    assert_int_equal(platform->path_count, 2);
    assert_int_equal(platform->path[1].x, FIXED(2.25));
    assert_int_equal(platform->speed, FIXED(2.5));
    assert_int_equal(platform->wait, FIXED(0.3));
    assert_true(platform->one_way);
    assert_int_equal(world->entities[2].velocity.y, -9 * CY_ONE);
    assert_true(lvl->tuning.has[TUNE_DASH_COUNT] && !lvl->tuning.has[TUNE_JUMP_SPEED]);
    assert_int_equal(lvl->tuning.value[TUNE_DASH_COUNT], 2 * CY_ONE);
}

static level saved_and_loaded(const level *lvl)
{
    level again;
    diagnostics report = {0};
    assert_true(level_save(lvl, scratch_path("saved.json"), &report));
    assert_true(level_load(&again, scratch_path("saved.json"), NULL, &report));
    assert_string_equal(printed(&report), "");
    assert_int_equal(world_hash(again.world), world_hash(lvl->world));
    return again;
}

TEST(every_cell_and_entity_is_read_and_written_back)
{
    level lvl = level_from(everything);
    assert_is_everything(&lvl);
    assert_int_equal(lvl.row_lines[0], 3);
    assert_int_equal(lvl.row_lines[1], 5);
    level again = saved_and_loaded(&lvl);
    assert_is_everything(&again);
    level_free(&again);
    level_free(&lvl);
}

TEST(enemies_devices_and_items_are_read_and_written_back)
{
    level lvl = level_from(
        "{'tiles': ['P', '#'], 'entities': ["
        "{'type': 'walker', 'x': 0, 'y': 0},"
        "{'type': 'walker', 'x': 0, 'y': 0, 'speed': 0, 'direction': 'right', 'spiked': true},"
        "{'type': 'flyer', 'x': 0, 'y': 0, 'path': [[1, 2]], 'wait': 2},"
        "{'type': 'key', 'x': 0, 'y': 0, 'channel': 15},"
        "{'type': 'switch', 'x': 0, 'y': 0, 'channel': 'blue', 'seconds': 1.5},"
        "{'type': 'door', 'x': 0, 'y': 0, 'open': true},"
        "{'type': 'pickup', 'x': 0, 'y': 0, 'grants': 'dash'},"
        "{'type': 'pickup', 'x': 0, 'y': 0, 'grants': 'wall_climb'}]}");
    level again = saved_and_loaded(&lvl);
    const level_entity *read = again.entities;
    assert_int_equal(read[0].definition.speed, 3 * CY_ONE);
    assert_int_equal(read[0].definition.direction, CY_SIDE_LEFT);
    assert_int_equal(read[1].definition.speed, 0);
    assert_int_equal(read[1].definition.direction, CY_SIDE_RIGHT);
    assert_true(read[1].definition.spiked && !read[2].definition.spiked);
    assert_int_equal(read[2].definition.path[0].y, 2 * CY_ONE);
    assert_int_equal(read[2].definition.wait, 2 * CY_ONE);
    assert_int_equal(read[3].definition.channel, 15);
    assert_int_equal(read[4].definition.channel, 2);
    assert_int_equal(read[4].definition.seconds, FIXED(1.5));
    assert_true(read[5].definition.open);
    assert_int_equal(read[6].definition.grants, CY_ABILITY_DASH);
    assert_int_equal(read[7].definition.grants, CY_ABILITY_WALL_CLIMB);
    level_free(&again);
    level_free(&lvl);
}

TEST(a_spawn_that_no_empty_cell_can_hold_is_written_apart)
{
    static const char *const levels[] = {"{'tiles': ['H', '#'], 'spawn': [0.5, 1]}",
                                         "{'tiles': ['..', '##'], 'spawn': [0.75, 1]}",
                                         "{'tiles': ['##'], 'spawn': [0.5, 0]}"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        level lvl = level_from(levels[i]);
        level again = saved_and_loaded(&lvl);
        level_free(&again);
        level_free(&lvl);
    }
}

TEST(a_level_without_a_name_takes_its_files)
{
    level lvl;
    assert_true(level_load(&lvl, scratch_write("a.b.json", "{\"tiles\": [\"P\"]}"), NULL, NULL));
    assert_string_equal(lvl.name, "a.b");
    assert_int_equal(lvl.theme, THEME_DESERT);
    level_free(&lvl);
}

TEST(a_file_that_fails_is_still_listed_to_be_watched)
{
    const char *const paths[] = {scratch_path("absent.json"), scratch_write("broken.json", "{"),
                                 scratch_write("wrong.json", "{\"tiles\": [\"P?\"]}")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        level lvl;
        assert_false(level_load(&lvl, paths[i], NULL, NULL));
        assert_null(lvl.world);
        assert_int_equal(lvl.files.count, 1);
        assert_string_equal(lvl.files.paths[0], paths[i]);
        level_free(&lvl);
    }
}

TEST(mistakes_are_named_with_their_place)
{
    static const message_case cases[] = {
        {"{}", "f:1:1: error: 'tiles' is missing"},
        {"{'Tiles': ['P']}", "f:1:2: warning: unknown key 'Tiles'; did you mean 'tiles'?"},
        {"{'format': 2, 'tiles': 7}", "f:1:12: error: format 2 is newer than this version"},
        {"{'format': '1', 'tiles': ['P']}", "'format' must be a number, not text in quotes"},
        {"{'inputs': []}", "this file is a replay, but a level is needed"},
        {"{'tiles': 'P'}", "f:1:11: error: 'tiles' must be a list"},
        {"{'tiles': []}", "the level has no cells"},
        {"{'tiles': [[0, 1]]}", "f:1:12: error: each row must be text"},
        {"{'tiles': ['..']}", "the level has no spawn"},
        {"{'tiles': ['P.P']}", "f:1:15: error: a second spawn"},
        {"{'tiles': ['P'], 'spawn': [0, 0]}", "f:1:27: error: a second spawn"},
        {"{'tiles': ['.'], 'spawn': [2, 0]}", "the spawn lies outside the level"},
        {"{'tiles': ['P\\/\\u0023x']}", "f:1:22: error: 'x' is not a cell"},
        {"{'tiles': ['P█.O']}", "f:1:14: error: '█' (U+2588) is not a cell"},
        {"{'tiles': ['P█.O']}", "f:1:16: error: 'O' is not a cell; a coin is 'o'"},
        {"{'tiles': ['Pb']}", "a breakable block is 'B'"},
        {"{'tiles': ['P\t#']}", "a tab is not a cell"},
        {"{'tiles': ['P\\\\']}", "a falling slope is 'L'"},
        {"{'tiles': ['P'], 'theme': 'caves'}", "did you mean 'cave'?"},
        {"{'tiles': ['P'], 'name': null, 'entities': null}", ""},
        {"{'tiles': ['P'], 'tuning': {'dash.count': -1}}", "f:1:43: error: 'dash.count' cannot"},
        {WITH_ENTITY("'type': 'platfrom'"), "did you mean 'platform'?"},
        {WITH_ENTITY("'type': 'enemy'"), "expected sign, platform, wind, bumper, trigger, walker,"},
        {WITH_ENTITY("'type': 'bumper', 'x': 1"), "f:1:36: error: 'y' is missing"},
        {WITH_ENTITY("'type': 'bumper', 'x': 300, 'y': 0"), "more than 256 tiles outside"},
        {WITH_ENTITY("'type': 'bumper', 'x': 1e30, 'y': 0"), "'x' must be from -256 to"},
        {WITH_ENTITY("'type': 'bumper', 'x': 0, 'y': 0, 'width': 0"), "'width' must be from 0.25"},
        {WITH_ENTITY("'type': 'wind', 'x': 0, 'y': 0, 'velocity': [1]"), "must hold two numbers"},
        {WITH_ENTITY("'type': 'platform', 'x': 0, 'y': 0, 'path': [3, 4]"), "a pair such as"},
        {WITH_ENTITY("'type': 'platform', 'x': 0, 'y': 0, 'oneWay': true"), "mean 'one_way'?"},
    };
    assert_messages(as_level, cases);
}

TEST(a_bad_field_of_an_object_is_pointed_at)
{
    static const message_case cases[] = {
        {WITH_OBJECT("key", "'channel': 16"), "f:2:12: error: 'channel' must be from 0 to 15"},
        {WITH_OBJECT("key", "'channel': 1.5"), "f:2:12: error: 'channel' must be a whole number"},
        {WITH_OBJECT("door", "'channel': 'gray'"), "cannot be 'gray'; did you mean 'grey'?"},
        {WITH_OBJECT("door", "'channel': 'cellar'"), "expected yellow, red, blue,"},
        {WITH_OBJECT("door", "'channel': [1]"), "f:2:12: error: 'channel' must be a number or a"},
        {WITH_OBJECT("door", "'open': 'yes'"), "f:2:9: error: 'open' must be true or false"},
        {WITH_OBJECT("switch", "'seconds': -1"), "f:2:12: error: 'seconds' must be from 0 to 600"},
        {WITH_OBJECT("walker", "'direction': 'up'"), "f:2:14: error: 'direction' cannot be 'up'"},
        {WITH_OBJECT("walker", "'direction': 1"), "must be a name in quotes, such as 'left'"},
        {WITH_OBJECT("walker", "'width': 8.5"), "f:2:10: error: 'width' must be from 0.25 to 8"},
        {WITH_OBJECT("walker", "'path': []"), "f:2:1: warning: unknown key 'path'"},
        {WITH_OBJECT("saw", "'speed': 41"), "f:2:10: error: 'speed' must be from 0 to 40"},
        {WITH_OBJECT("pickup", ""), "f:1:36: error: 'grants' is missing"},
        {WITH_OBJECT("pickup", "'grants': 'airJump'"), "did you mean 'air_jump'?"},
    };
    assert_messages(as_level, cases);
}

TEST(one_run_lists_the_mistakes_of_every_part)
{
    const char *said = messages_for(as_level, "{'name': 1,\n'tiles': ['P?',\n'x'],\n"
                                              "'entities': [{}],\n'tuning': {'jump.speed': true}}");
    for (int line = 1; line <= 5; line++) {
        assert_contains(said, scratch_format("f:%d:", line));
    }
}

static const char *grid_of(int width, int height)
{
    return scratch_format("{'tiles': ['P%s', %s]}", repeated(".", width - 1),
                          repeated("'',", height - 1));
}

static const char *with_cells(const char *symbol, int count)
{
    return scratch_format("{'tiles': ['P%s']}", repeated(symbol, count));
}

static const char *with_entities(int count)
{
    return scratch_format("{'tiles': ['P'], 'entities': [%s]}",
                          repeated("{'type': 'bumper', 'x': 0, 'y': 0},", count));
}

static const char *with_path(int count)
{
    return scratch_format(WITH_ENTITY("'type': 'platform', 'x': 0, 'y': 0, 'path': [%s]"),
                          repeated("[1, 1],", count));
}

TEST(each_limit_can_be_reached_and_is_refused_by_name_when_passed)
{
    const message_case cases[] = {
        {grid_of(16384, 1024), ""},
        {grid_of(1, 16384), ""},
        {grid_of(16385, 1), "the limit is 16384 cells a side"},
        {grid_of(1, 16385), "the limit is 16384 cells a side"},
        {grid_of(16384, 1025), "the limit is 16 million cells"},
        {with_cells("oB", 4096), ""},
        {with_cells("o", 4097), "f:1:4110: error: the level has more than the limit of 4096 coins"},
        {with_cells("B", 4097),
         "f:1:4110: error: the level has more than the limit of 4096 breakable blocks"},
        {with_entities(1024), ""},
        {with_entities(1025), "the level has 1025 entities; the limit is 1024"},
        {with_path(64), ""},
        {with_path(65), "the limit of 64 points"},
    };
    assert_messages(as_level, cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_and_entity_is_read_and_written_back),
        cmocka_unit_test(enemies_devices_and_items_are_read_and_written_back),
        cmocka_unit_test(a_spawn_that_no_empty_cell_can_hold_is_written_apart),
        cmocka_unit_test(a_level_without_a_name_takes_its_files),
        cmocka_unit_test(a_file_that_fails_is_still_listed_to_be_watched),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(a_bad_field_of_an_object_is_pointed_at),
        cmocka_unit_test(one_run_lists_the_mistakes_of_every_part),
        cmocka_unit_test(each_limit_can_be_reached_and_is_refused_by_name_when_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
