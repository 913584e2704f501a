/* A map's coyote_ properties, its sidecar over them, and names that mean nothing. */
#include <string.h>

#include "content/import/ldtk_maps.h"

#define TEXT(name, value) "{'name': '" name "', 'value': '" value "'},"

/* More is further members of the map, each followed by a comma. */
static const char *map_with(const char *more)
{
    return scratch_format(
        "{%s%s", more, tiled_map(2, 3, sheet_with(""), tile_layer("ground", "", "..;..;11")) + 1);
}

static const char *project_with(const char *fields, const char *entities)
{
    return ldtk_project(ldtk_room(
        "A", (box){0, 0, 2, 3}, fields,
        scratch_format("%s%s", entity_layer(entities), value_layer("Level", 10, "..;..;11"))));
}

static tuning_key key_named(const char *name)
{
    tuning_key key = TUNE_COUNT;
    assert_true(tuning_find(name, &key));
    return key;
}

static void assert_tuned(imported result, const char *name, int value)
{
    assert_true(result.level->tuning.has[key_named(name)]);
    assert_int_equal(result.level->tuning.value[key_named(name)], value * CY_ONE);
}

TEST(a_map_sets_tuning_and_needs_and_its_sidecar_goes_over_them)
{
    const char *const maps[] = {
        map_with("'properties': [" TEXT("coyote_tuning", "jump.speed = 28, dash.count=2\\n")
                     TEXT("coyote_needs", " dash.count ") TEXT("coyote_theme", "cave") "],"),
        project_with(FIELD("coyote_tuning", "['jump.speed=28', 'dash.count=2']")
                         FIELD("Coyote_needs", "'dash.count'") FIELD("coyote_theme", "'Cave'")
                             FIELD("coyote_name", "null"),
                     "")};
    for (size_t i = 0; i < sizeof maps / sizeof maps[0]; i++) {
        const imported own = import_text(maps[i]);
        assert_null(strstr(own.said, "property"));
        assert_tuned(own, "jump.speed", 28);
        assert_true(own.level->needs[key_named("dash.count")]);
        assert_int_equal(own.level->theme, THEME_CAVE);

        const imported over = import_with_sidecar(
            maps[i], "{'tuning': {'jump.speed': 20}, 'needs': ['ladder.speed']}");
        assert_tuned(over, "jump.speed", 20);
        assert_tuned(over, "dash.count", 2);
        assert_false(over.level->needs[key_named("dash.count")]);
        assert_true(over.level->needs[key_named("ladder.speed")]);

        assert_contains(import_with_sidecar(maps[i], "{'tuning': {'dash.count': 0}}").said,
                        "the level needs dash.count");
    }
}

TEST(of_joined_rooms_the_players_has_the_last_word)
{
    const char *rooms = scratch_format(
        "%s%s",
        ldtk_room("A", (box){0, 0, 2, 2},
                  FIELD("coyote_name", "'Hall'") FIELD("coyote_theme", "'snow'"), ""),
        ldtk_room("B", (box){2, 0, 4, 2},
                  FIELD("coyote_name", "'Den'") FIELD("coyote_theme", "null"),
                  entity_layer(ENTITY("Player", 0, 1, ""))));
    const imported result = import_text(ldtk_project(rooms));
    assert_string_equal(result.level->name, "Den");
    assert_int_equal(result.level->theme, THEME_SNOW);
}

TEST(a_bad_setting_draws_a_warning_and_the_rest_are_taken)
{
    const imported result = import_text(map_with("'properties': [" TEXT(
        "coyote_tuning",
        "jump.sped=1;fast;dash.count=2") "{'name': 'coyote_needs', 'value': 3}],"));
    assert_contains(result.said, "warning: in the property \"coyote_tuning\", unknown key "
                                 "\"jump.sped\"; did you mean \"jump.speed\"?");
    assert_contains(result.said, "expected KEY=VALUE, not \"fast\"");
    assert_contains(result.said, "\"coyote_needs\", the value must be text");
    assert_tuned(result, "dash.count", 2);
}

TEST(an_unknown_property_is_reported_once_wherever_it_is)
{
    const char *typo = TRUE_PROPERTY("coyote_soild");
    const char *ground = tile_layer("ground", "", "..;..;11");
    const char *const maps[] = {
        tiled_map(2, 3, sheet_with(""), tile_layer("a", scratch_format("%s,", typo), "..;..;11")),
        tiled_map(2, 3, sheet_with(scratch_format("{'id': 0, %s}", typo)), ground),
        tiled_map(2, 3, scratch_format("{%s, %s", typo, sheet_with("") + 1), ground),
        tiled_map(2, 3, "", object_layer("", scratch_format("{%s}, {%s}", typo, typo))),
        project_with("", ENTITY("Crate", 0, 0, FIELD("coyote_soild", "null")))};
    for (size_t i = 0; i < sizeof maps / sizeof maps[0]; i++) {
        const char *said = import_text(maps[i]).said;
        assert_contains(said, "\"coyote_soild\", \"soild\" is unknown; did you mean \"solid\"?");
        assert_null(strstr(strstr(said, "is unknown") + 1, "is unknown"));
    }
    assert_contains(import_text(map_with("'properties': [" TEXT("coyote_tunning", "") "],")).said,
                    "did you mean \"tuning\"?");
    assert_contains(import_text(project_with(FIELD("coyote_need", "null"), "")).said,
                    "did you mean \"needs\"?");
    assert_contains(import_text(map_with("'class': 'coyote_gaol',")).said, "\"gaol\" is no role");
}

TEST(a_property_in_the_wrong_place_is_reported)
{
    assert_contains(
        import_text(project_with("", ENTITY("Player", 0, 1, FIELD("coyote_theme", "'cave'")))).said,
        "\"coyote_theme\" has an effect only on the map itself");
    assert_contains(import_text(map_with(TRUE_PROPERTY("coyote_solid") ",")).said,
                    "\"coyote_solid\" has no effect on the map itself");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_sets_tuning_and_needs_and_its_sidecar_goes_over_them),
        cmocka_unit_test(of_joined_rooms_the_players_has_the_last_word),
        cmocka_unit_test(a_bad_setting_draws_a_warning_and_the_rest_are_taken),
        cmocka_unit_test(an_unknown_property_is_reported_once_wherever_it_is),
        cmocka_unit_test(a_property_in_the_wrong_place_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
