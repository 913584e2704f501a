/* The list of a map's parts, and the sidecar's keys and values by which each is given a role. */
#include "content/import/maps.h"
#include "content/import/parts/map_parts.h"

#define THING(id, members, x)                                                                      \
    "{'id': " #id ", " members " 'x': " #x "e1, 'y': 10, 'width': 10, 'height': 10},"
#define GROUND tile_layer("Ground", "", ".....;.....;11111")

static map_parts parts;

static int free_parts(void **state)
{
    (void)state;
    map_parts_free(&parts);
    return 0;
}

static void list_file(const char *path)
{
    level loaded;
    map_parts_free(&parts);
    assert_true(level_load(&loaded, path, &(level_options){.parts = &parts}, NULL));
    level_free(&loaded);
}

static imported list(const char *map, const char *sidecar_text)
{
    const imported result = import_with_sidecar(map, sidecar_text);
    list_file(scratch_path("map"));
    return result;
}

static const map_part *part_of(sidecar_section section, const char *key)
{
    const int32_t index = map_parts_find(&parts, section, key);
    assert_true(index != NO_PART);
    return &parts.list[index];
}

TEST(each_part_has_its_count_role_reason_and_place)
{
    list(tiled_map(5, 3, sheet_with(""), GROUND,
                   object_layer("Things",
                                THING(1, "'type': 'coyote_spring',", 0)
                                    THING(2, "'name': 'urn',", 2) THING(3, "'name': 'urn',", 4))),
         "{'objects': {'id:3': 'coin'}}");
    const map_part *ground = part_of(SIDECAR_LAYERS, "Ground");
    assert_true(ground->count == 5 && ground->role == CY_CELL_SOLID &&
                ground->origin == ROLE_BY_GUESS);
    assert_string_equal(ground->source, "layer");
    assert_true(parts.places[0].top == 2 && parts.places[0].right == 5);
    assert_ptr_equal(&parts.list[parts.places[0].layer], ground);
    assert_int_equal(part_of(SIDECAR_TILES, "terrain:0")->count, 5);
    assert_int_equal(part_of(SIDECAR_OBJECTS, "coyote_spring")->origin, ROLE_BY_CLASS);

    const map_part *urns = part_of(SIDECAR_OBJECTS, "urn");
    assert_true(urns->count == 2 && urns->child_count == 2 && urns->is_mixed);
    const map_part *third = part_of(SIDECAR_OBJECTS, "id:3");
    assert_true(third->origin == ROLE_BY_SIDECAR && third->chosen == CY_CELL_COIN);
    assert_ptr_equal(&parts.list[third->parent], urns);
    assert_ptr_equal(&parts.list[map_parts_at(&parts, (art_point){2.5, 1.5}).list[0]], urns);
    assert_ptr_equal(&parts.list[map_parts_at(&parts, (art_point){4.5, 1.5}).list[0]], third);
    assert_int_equal(map_parts_at(&parts, (art_point){3.5, 0.5}).count, 0);
}

TEST(what_has_a_name_and_no_role_is_marked_and_a_plain_picture_is_not)
{
    list(tiled_map(5, 3, sheet_with("{'id': 2, 'type': 'brazier'}"), GROUND,
                   tile_layer("Props", "", "2....;..3..;....."),
                   tile_layer("Goo", "", "....4;.....;....."),
                   object_layer("Shelves", THING(1, "", 0)),
                   object_layer("Things", THING(2, "'name': 'urn',", 4))),
         NULL);
    assert_true(part_of(SIDECAR_TILES, "brazier")->needs_role);
    assert_true(part_of(SIDECAR_LAYERS, "Goo")->needs_role);
    assert_true(part_of(SIDECAR_LAYERS, "Shelves")->needs_role);
    assert_true(part_of(SIDECAR_OBJECTS, "urn")->needs_role);
    assert_false(part_of(SIDECAR_LAYERS, "Things")->needs_role);
    assert_true(part_of(SIDECAR_LAYERS, "Props")->is_scenery);
    assert_true(part_of(SIDECAR_TILES, "terrain:1")->is_scenery);
}

TEST(a_suggestion_is_by_whole_words_and_changes_no_level)
{
    const imported result =
        list(tiled_map(5, 3, sheet_with(""), GROUND,
                       object_layer("Things", THING(1, "'name': 'DoorKeys',", 0)
                                                  THING(2, "'name': 'monkey',", 1)),
                       object_layer("Enemies", THING(3, "'name': 'Gerald',", 3))),
             NULL);
    assert_int_equal(part_of(SIDECAR_OBJECTS, "DoorKeys")->suggestion,
                     ROLE_FIRST_OBJECT + CY_ENTITY_KEY);
    assert_int_equal(part_of(SIDECAR_OBJECTS, "monkey")->suggestion, ROLE_NONE);
    assert_int_equal(part_of(SIDECAR_OBJECTS, "Gerald")->suggestion,
                     ROLE_FIRST_OBJECT + CY_ENTITY_WALKER);
    assert_int_equal(result.level->world->entity_count, 0);
}

TEST(a_layer_with_no_name_of_its_own_is_named_by_number)
{
    const char *map =
        tiled_map(5, 3, sheet_with(""), GROUND, tile_layer("Twin", "'id': 7,", "2....;.....;....."),
                  tile_layer("Twin", "'id': 8,", ".2...;.....;....."),
                  tile_layer("", "", "..2..;.....;....."));
    assert_rows(list(map, "{'layers': {'id:8': 'ladder', 'index:3': 'thorns'}}"),
                ".H*..;.....;#####");
    assert_string_equal(part_of(SIDECAR_LAYERS, "id:7")->name, "Twin #7");
    assert_int_equal(part_of(SIDECAR_LAYERS, "index:3")->chosen, CY_CELL_THORNS);

    assert_rows(list(map, "{'layers': {'Twin': 'ladder'}}"), "HH...;.....;#####");
    assert_int_equal(part_of(SIDECAR_LAYERS, "Twin")->count, 2);
}

TEST(a_solid_layer_can_add_to_the_guess)
{
    const char *map =
        tiled_map(5, 3, sheet_with(""), GROUND, tile_layer("Crates", "", "2....;.....;....."));
    const char *adds = "{'layers': {'Crates': {'role': 'solid', 'keep_guess': true}}}";
    assert_rows(import_with_sidecar(map, "{'layers': {'Crates': 'solid'}}"), "#....;.....;.....");
    assert_rows(import_with_sidecar(map, adds), "#....;.....;#####");
    const char *unnamed =
        tiled_map(5, 3, sheet_with(""), tile_layer("Hills", "", ".....;.....;11111"),
                  tile_layer("Crates", "", "2....;.....;....."));
    assert_rows(import_with_sidecar(unnamed, adds), "#....;.....;.....");
    assert_rows(import_with_sidecar(
                    unnamed, "{'tiles': {'terrain:1': {'role': 'solid', 'keep_guess': true}}}"),
                "#....;.....;#####");
}

TEST(an_entrys_values_come_before_the_maps_own)
{
    const char *map = tiled_map(
        5, 3, sheet_with(""), GROUND, tile_layer("Draught", "", "2....;.....;....."),
        object_layer(
            "Things",
            THING(1, "'name': 'boots', 'properties': [{'name': 'grants', 'value': 'dash'}],", 2)));
    const imported result =
        list(map, "{'layers': {'Draught': {'role': 'wind', 'velocity_x': 3, 'sped': 1}},"
                  " 'objects': {'boots': {'role': 'pickup', 'grants': 'air_jump'}}}");
    assert_int_equal(result.level->entities[0].definition.velocity.x, 3 * CY_ONE);
    assert_int_equal(result.level->entities[1].definition.grants, CY_ABILITY_AIR_JUMP);
    assert_contains(result.said, "sped");
    assert_int_equal(part_of(SIDECAR_OBJECTS, "boots")->entity->definition.grants,
                     CY_ABILITY_AIR_JUMP);
    assert_true(map_part_has_property(part_of(SIDECAR_OBJECTS, "boots"), "grants"));
    assert_refused(import_with_sidecar(map, "{'objects': {'boots': {'grants': 'dash'}}}"), "role");
}

TEST(a_walker_that_is_given_a_patrol_area_stands_in_its_middle)
{
    const char *map =
        tiled_map(5, 3, sheet_with(""), GROUND, object_layer("Things", BOX("patrol", 0, 1, 5, 1)));
    const imported result = import_with_sidecar(map, "{'objects': {'patrol': 'walker'}}");
    const cy_entity *walker = &result.level->entities[0].definition;
    assert_int_equal(walker->size.x, object_type_of(CY_ENTITY_WALKER)->default_size.x);
    assert_int_equal(2 * walker->position.x + walker->size.x, 5 * CY_ONE);
    assert_int_equal(walker->position.y + walker->size.y, 2 * CY_ONE);
}

/* Every part is given the same role by its key, and must then have it. */
static void check_keys_of(const char *source, const char *name)
{
    const char *path = scratch_write(name, scratch_read(source));
    list_file(path);
    map_parts first = parts;
    parts = (map_parts){0};
    assert_true(first.count > 0);
    for (int32_t i = 0; i < first.count; i++) {
        const map_part *part = &first.list[i];
        write_quoted(scratch_format("%s" SIDECAR_SUFFIX, name),
                     scratch_format("{'%s': {'%s': 'ignore'}}", sidecar_section_keys[part->section],
                                    part->key));
        list_file(path);
        const map_part *now = part_of(part->section, part->key);
        assert_true(now->is_choice_used && now->role == ROLE_IGNORE && !now->is_mixed);
    }
    map_parts_free(&first);
}

TEST(each_key_of_an_ldtk_project_names_its_part)
{
    check_keys_of(SOURCE_DIR "/assets/ldtk/starter.ldtk", "starter.ldtk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_has_its_count_role_reason_and_place),
        cmocka_unit_test(what_has_a_name_and_no_role_is_marked_and_a_plain_picture_is_not),
        cmocka_unit_test(a_suggestion_is_by_whole_words_and_changes_no_level),
        cmocka_unit_test(a_layer_with_no_name_of_its_own_is_named_by_number),
        cmocka_unit_test(a_solid_layer_can_add_to_the_guess),
        cmocka_unit_test(an_entrys_values_come_before_the_maps_own),
        cmocka_unit_test(a_walker_that_is_given_a_patrol_area_stands_in_its_middle),
        cmocka_unit_test(each_key_of_an_ldtk_project_names_its_part),
    };
    return cmocka_run_group_tests(tests, NULL, free_parts);
}
