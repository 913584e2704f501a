/* Enemies, devices, items and rooms from a map's objects. */
#include <string.h>

#include "content/import/maps.h"

#define PROPERTY(name, value) "{'name': '" name "', 'value': " value "},"

static const char *map_with(const char *objects)
{
    return tiled_map(
        4, 2, sheet_with(""), tile_layer("Ground", "", "....;1111"),
        object_layer("Things", scratch_format(BOX("Player", 0, 0, 1, 1) "%s", objects)));
}

/* A map with one object of this class, named "It", at column 2, row 0. */
static imported import_object(const char *class_name, const char *properties)
{
    return import_text(map_with(
        scratch_format("{'id': 7, 'name': 'It', 'type': '%s', 'x': 20, 'y': 0, 'width': 10, "
                       "'height': 10, 'properties': [%s]}",
                       class_name, properties)));
}

static cy_entity only_entity(imported result)
{
    assert_int_equal(result.level->world->entity_count, 1);
    return result.level->entities[0].definition;
}

TEST(a_choice_is_a_name_in_any_style_or_a_number)
{
    static const char *const blues[] = {"'blue'", "'BLUE'", "2", "2.0", "'2'"};
    for (int i = 0; i < COUNT_OF(blues); i++) {
        const imported result =
            import_object("coyote_key", scratch_format(PROPERTY("Channel", "%s"), blues[i]));
        assert_int_equal(only_entity(result).channel, 2);
        assert_null(strstr(result.said, "the property"));
    }
    static const char *const air_jumps[] = {"'air_jump'", "'AirJump'", "'Air jump'", "1"};
    for (int i = 0; i < COUNT_OF(air_jumps); i++) {
        const char *grants = scratch_format(PROPERTY("grants", "%s"), air_jumps[i]);
        assert_int_equal(only_entity(import_object("coyote_pickup", grants)).grants,
                         CY_ABILITY_AIR_JUMP);
    }
}

TEST(a_choice_that_is_left_blank_has_its_default)
{
    static const char *const blanks[] = {"", PROPERTY("direction", "''"),
                                         PROPERTY("direction", "null")};
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        const imported result = import_object("coyote_walker", blanks[i]);
        assert_int_equal(only_entity(result).direction, CY_SIDE_LEFT);
        assert_int_equal(only_entity(result).speed, 3 * CY_ONE);
        assert_null(strstr(result.said, "the property"));
    }
}

TEST(a_bad_value_is_reported_with_the_objects_name_and_place)
{
    static const struct {
        const char *class_name, *properties, *message;
        int32_t entity_count;
    } cases[] = {
        {"coyote_door", PROPERTY("channel", "'rde'"),
         "warning: the door \"It\" (id 7) at column 2, row 0 keeps a default: the property "
         "\"channel\" cannot be \"rde\"; did you mean \"red\"?",
         1},
        {"coyote_door", PROPERTY("channel", "16"), "\"channel\" is none of its choices", 1},
        {"coyote_door", PROPERTY("channel", "'%s%n'"), "cannot be \"%s%n\"", 1},
        {"coyote_door", PROPERTY("chanel", "1"), "did you mean \"channel\"?", 1},
        {"coyote_walker", PROPERTY("direction", "-1"), "expected left or right", 1},
        {"coyote_switch", PROPERTY("seconds", "'long'"),
         "row 0 keeps a default: the property \"seconds\" must be a number", 1},
        {"coyote_switch", PROPERTY("seconds", "601"), "row 0 is left out: a switch's time", 0},
        {"coyote_pickup", "",
         "the pickup \"It\" (id 7) at column 2, row 0 is left out: the property \"grants\" is not "
         "set; expected dash,",
         0},
        {"coyote_pickup", PROPERTY("grants", "'fly'"),
         "is left out: the property \"grants\" cannot", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const imported result = import_object(cases[i].class_name, cases[i].properties);
        assert_contains(result.said, cases[i].message);
        assert_int_equal(result.level->world->entity_count, cases[i].entity_count);
    }
}

TEST(ldtk_enums_give_choices)
{
    const cy_entity walker = only_entity(import_text(
        "{'jsonVersion': '1.5.3', 'levels': [{'pxWid': 32, 'pxHei': 32, 'layerInstances': ["
        "{'__gridSize': 16, 'entityInstances': [{'__identifier': 'Coyote_walker', 'px': [0, 0], "
        "'fieldInstances': [{'__identifier': 'Spiked', '__value': true}, "
        "{'__identifier': 'Direction', '__type': 'LocalEnum.Way', '__value': 'Right'}]}]}]}]}"));
    assert_int_equal(walker.direction, CY_SIDE_RIGHT);
    assert_true(walker.spiked);
}

TEST(plain_words_give_none_of_them)
{
    static const char *const names[] = {"walker", "flyer",  "enemy", "key",      "switch",
                                        "door",   "refill", "room",  "breakable"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const imported result = import_object(names[i], "");
        assert_rows(result, "....;####");
        assert_int_equal(result.level->world->entity_count, 0);
    }
    assert_rows(import_object("saw", ""), "..*.;####");
    assert_rows(import_object("pickup", ""), "..o.;####");
}

TEST(a_sidecar_gives_them_to_a_maps_own_objects)
{
    const imported result = import_with_sidecar(
        map_with(BOX("Gate", 1, 0, 1, 1)
                     BOX("Crate", 2, 0, 1, 1) "{'type': 'Slime', 'x': 35, 'y': 10}"),
        "{'objects': {'Gate': 'door', 'Crate': 'breakable', 'Slime': 'walker'}}");
    assert_rows(result, "..B.;####");
    assert_int_equal(result.level->entities[0].definition.kind, CY_ENTITY_DOOR);
    const cy_entity *walker = &result.level->entities[1].definition;
    assert_int_equal(walker->kind, CY_ENTITY_WALKER);
    assert_int_equal(walker->position.x, 3 * CY_ONE);
    assert_int_equal(walker->position.y, 0);
    assert_contains(result.said, "note: enemy: sidecar entry \"Slime\" (1)");
}

TEST(too_many_breakable_blocks_are_refused_by_name)
{
    const char *map =
        tiled_map(65, 64, "", object_layer("Things", BOX("coyote_breakable", 0, 0, 65, 64)));
    assert_refused(import_text(map), "more than 4,096 breakable blocks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_is_a_name_in_any_style_or_a_number),
        cmocka_unit_test(a_choice_that_is_left_blank_has_its_default),
        cmocka_unit_test(a_bad_value_is_reported_with_the_objects_name_and_place),
        cmocka_unit_test(ldtk_enums_give_choices),
        cmocka_unit_test(plain_words_give_none_of_them),
        cmocka_unit_test(a_sidecar_gives_them_to_a_maps_own_objects),
        cmocka_unit_test(too_many_breakable_blocks_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
