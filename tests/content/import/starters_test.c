/* The starter files for Tiled and LDtk, which must keep up with the tables of cells and objects. */
#include <string.h>

#include "base/json_fields.h"
#include "content/import/maps.h"

#define TILED SOURCE_DIR "/assets/tiled/"
#define LDTK SOURCE_DIR "/assets/ldtk/starter.ldtk"

TEST(the_tiled_starter_has_every_cell_and_entity_and_prints_nothing)
{
    const imported result = import_file(TILED "starter.tmj", NULL);
    assert_string_equal(result.said, "");
    assert_null(result.level->art);
    for (int cell = 0; cell < CELL_KIND_COUNT; cell++) {
        assert_non_null(strchr(result.rows, level_cell_symbol((cy_cell)cell)));
    }
    const level_entity *entities = result.level->entities;
    uint32_t kinds = 0;
    for (int32_t i = 0; i < result.level->world->entity_count; i++) {
        kinds |= 1U << entities[i].definition.kind;
    }
    assert_int_equal(kinds, (1U << OBJECT_KIND_COUNT) - 1);
    assert_contains(entities[0].text, "Tiled");
    assert_int_equal(entities[1].definition.path[0].x,
                     entities[1].definition.position.x + 3 * CY_ONE);
    assert_int_equal(entities[1].definition.wait, CY_ONE / 2);
    assert_int_equal(entities[2].definition.velocity.y, -10 * CY_ONE);
}

TEST(the_ldtk_starter_is_the_same_level)
{
    const uint64_t hash = world_hash(import_file(TILED "starter.tmj", NULL).level->world);
    const imported result = import_file(LDTK, NULL);
    assert_string_equal(result.said, "");
    assert_int_equal(world_hash(result.level->world), hash);
}

/* The item of a list that has this text under a key. The test fails if there is none. */
static const cJSON *item_named(const cJSON *list, const char *key, const char *name)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        const char *text = cJSON_GetStringValue(json_member(item, key));
        if (text != NULL && strcmp(text, name) == 0) {
            return item;
        }
    }
    fail_msg("nothing has the %s \"%s\"", key, name);
    return NULL;
}

/* The values are texts, or objects with the text under a key. */
static void assert_lists_choices(const cJSON *values, const char *key, const object_field *field)
{
    assert_int_equal(cJSON_GetArraySize(values), object_field_choice_count(field));
    for (int i = 0; field->choices[i] != NULL; i++) {
        const cJSON *value = cJSON_GetArrayItem(values, i);
        assert_string_equal(cJSON_GetStringValue(key != NULL ? json_member(value, key) : value),
                            field->choices[i]);
    }
}

static const char *property_name(const object_field *field)
{
    return field->type == FIELD_VECTOR ? scratch_format("%s_x", field->key) : field->key;
}

TEST(both_editors_offer_every_field_and_choice)
{
    cJSON *tileset = cJSON_Parse(scratch_read(TILED "coyote.tsj"));
    cJSON *project = cJSON_Parse(scratch_read(TILED "coyote.tiled-project"));
    cJSON *ldtk = cJSON_Parse(scratch_read(LDTK));
    const cJSON *definitions = json_member(ldtk, "defs");
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const object_type *type = object_type_of((cy_entity_kind)kind);
        const char *name = scratch_format("coyote_%s", type->name);
        const cJSON *tile = item_named(json_member(tileset, "tiles"), "type", name);
        const cJSON *entity = item_named(json_member(definitions, "entities"), "identifier", name);
        for (int32_t i = 0; i < type->field_count; i++) {
            const object_field *field = &type->fields[i];
            item_named(json_member(tile, "properties"), "name", property_name(field));
            item_named(json_member(entity, "fieldDefs"), "identifier", property_name(field));
            if (field->type == FIELD_CHOICE) {
                const cJSON *in_tiled = item_named(json_member(project, "propertyTypes"), "name",
                                                   scratch_format("coyote_%s", field->key));
                const cJSON *in_ldtk =
                    item_named(json_member(definitions, "enums"), "identifier", field->key);
                assert_lists_choices(json_member(in_tiled, "values"), NULL, field);
                assert_lists_choices(json_member(in_ldtk, "values"), "id", field);
            }
        }
    }
    cJSON_Delete(tileset);
    cJSON_Delete(project);
    cJSON_Delete(ldtk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tiled_starter_has_every_cell_and_entity_and_prints_nothing),
        cmocka_unit_test(the_ldtk_starter_is_the_same_level),
        cmocka_unit_test(both_editors_offer_every_field_and_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
