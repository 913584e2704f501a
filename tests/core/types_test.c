/* The tables of cell and object types. A new row is covered with no change here. */
#include "rig.h"

static const cy_vec path[] = {{3 * CY_ONE, 0}};

TEST(every_cell_has_a_name_and_a_symbol_of_its_own)
{
    cy_cell found = CY_CELL_EMPTY;
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++) {
        const cell_type *type = cell_type_of((cy_cell)kind);
        assert_true(cell_from_symbol(type->symbol, &found));
        assert_int_equal(found, kind);
        for (int other = 0; other < kind; other++) {
            assert_string_not_equal(type->name, cell_type_of((cy_cell)other)->name);
        }
    }
    assert_false(cell_from_symbol('P', &found)); /* the spawn */
}

TEST(the_halves_of_a_slope_name_each_other_and_meet)
{
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++) {
        const cell_type *half = cell_type_of((cy_cell)kind);
        const cell_type *other = cell_type_of(half->partner);
        if (half->partner_side != 0) {
            assert_int_equal(other->partner, kind);
            assert_int_equal(other->partner_side, -half->partner_side);
            assert_true(half->partner_side < 0 || half->right_height == other->left_height);
        }
    }
}

static uint64_t hash_with(const cy_entity *entity)
{
    static const uint8_t cells[4] = {0};
    const cy_world_def def = {.width = 4,
                              .height = 1,
                              .cells = cells,
                              .entities = entity,
                              .entity_count = entity != NULL};
    cy_world *world = cy_world_create(&def, NULL);
    assert_non_null(world);
    const uint64_t hash = world_hash(world);
    cy_world_destroy(world);
    return hash;
}

static field_value largest_value(const object_field *field)
{
    return (field_value){field->max,
                         !field->default_value.on,
                         {field->max, field->max},
                         path,
                         1,
                         object_field_choice_count(field) - 1};
}

TEST(every_field_of_an_object_changes_the_hash_unless_the_object_is_passive)
{
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const object_type *type = object_type_of((cy_entity_kind)kind);
        const bool is_passive = (type->traits & OBJECT_PASSIVE) != 0;
        cy_entity entity = entity_default((cy_entity_kind)kind);
        assert_in_range(type->field_count, 0, OBJECT_MAX_FIELDS);
        assert_int_equal(hash_with(&entity) == hash_with(NULL), is_passive);
        for (int i = 0; i < type->field_count; i++) {
            const uint64_t before = hash_with(&entity);
            object_field_set(&type->fields[i], &entity, largest_value(&type->fields[i]));
            assert_int_equal(hash_with(&entity) == before, is_passive);
        }
    }
}

TEST(a_field_keeps_its_value_and_is_refused_past_its_range)
{
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const object_type *type = object_type_of((cy_entity_kind)kind);
        for (int i = 0; i < type->field_count; i++) {
            const object_field *field = &type->fields[i];
            const cy_fixed past = field->max + 1;
            cy_entity entity = entity_default((cy_entity_kind)kind);
            object_field_set(
                field, &entity,
                (field_value){past, true, {0, past}, path, -1, object_field_choice_count(field)});
            const field_value got = object_field_get(field, &entity);
            assert_int_equal(got.number, field->type == FIELD_NUMBER ? past : 0);
            assert_int_equal(got.on, field->type == FIELD_BOOL);
            assert_int_equal(got.vector.y, field->type == FIELD_VECTOR ? past : 0);
            assert_true(got.path == (field->type == FIELD_PATH ? path : NULL));
            assert_int_equal(entity_check(&entity, 4, 1) == NULL, field->type == FIELD_BOOL);
        }
    }
}

TEST(members_that_a_kind_does_not_use_are_ignored)
{
    const cy_entity plain = entity_default(CY_ENTITY_BUMPER);
    cy_entity cluttered = plain;
    cluttered.path_count = 1000;
    cluttered.speed = cluttered.wait = cluttered.velocity.x = CY_ONE;
    cluttered.one_way = true;
    assert_int_equal(hash_with(&cluttered), hash_with(&plain));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_has_a_name_and_a_symbol_of_its_own),
        cmocka_unit_test(the_halves_of_a_slope_name_each_other_and_meet),
        cmocka_unit_test(every_field_of_an_object_changes_the_hash_unless_the_object_is_passive),
        cmocka_unit_test(a_field_keeps_its_value_and_is_refused_past_its_range),
        cmocka_unit_test(members_that_a_kind_does_not_use_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
