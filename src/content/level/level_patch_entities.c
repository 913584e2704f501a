/* Writes added, removed and changed entities into a level's text. */
#include <string.h>

#include "base/json_fields.h"
#include "content/level/level_native.h"
#include "content/level/level_patch_parts.h"

void level_patch_vector(json_edit *edit, const cJSON *pair, cy_vec was, cy_vec wanted)
{
    if (was.x != wanted.x) {
        json_put_fixed(json_edit_replace(edit, pair->child), NULL, wanted.x);
    }
    if (was.y != wanted.y) {
        json_put_fixed(json_edit_replace(edit, pair->child->next), NULL, wanted.y);
    }
}

/* Points that are the same at the path's end are matched first, so one can go from its middle. */
static void patch_path(json_edit *edit, const cJSON *list, field_value was, field_value wanted)
{
    int32_t old_count = was.path_count;
    int32_t new_count = wanted.path_count;
    while (old_count > 0 && new_count > 0 &&
           vec_equals(was.path[old_count - 1], wanted.path[new_count - 1])) {
        old_count--;
        new_count--;
    }
    const cJSON *previous = NULL;
    const cJSON *point = list->child;
    for (int32_t i = 0; i < old_count; i++, previous = point, point = point->next) {
        if (i < new_count) {
            level_patch_vector(edit, point, was.path[i], wanted.path[i]);
        } else {
            json_edit_remove(edit, point);
        }
    }
    for (int32_t i = old_count; i < new_count; i++) {
        json_put_vector(json_edit_insert_after(edit, list, previous), NULL, wanted.path[i]);
    }
}

static bool values_equal(field_value a, field_value b)
{
    return a.number == b.number && a.on == b.on && vec_equals(a.vector, b.vector) &&
           a.choice == b.choice && a.path_count == b.path_count &&
           (a.path_count == 0 ||
            memcmp(a.path, b.path, (size_t)a.path_count * sizeof *a.path) == 0);
}

typedef struct entity_patch {
    json_edit *edit;
    const cJSON *object;
    entity_keys keys;
} entity_patch;

static json_writer *set_key(const entity_patch *patch, const char *key)
{
    return json_edit_set(patch->edit, patch->object, key, patch->keys.names);
}

static void patch_number(const entity_patch *patch, const char *key, cy_fixed was, cy_fixed wanted)
{
    if (was != wanted) {
        json_put_fixed(set_key(patch, key), NULL, wanted);
    }
}

static void patch_field(const entity_patch *patch, const object_field *field, field_value was,
                        field_value wanted)
{
    if (values_equal(was, wanted)) {
        return;
    }
    const cJSON *member = json_member(patch->object, field->key);
    if (member != NULL && field->type == FIELD_PATH) {
        patch_path(patch->edit, member, was, wanted);
    } else if (member != NULL && field->type == FIELD_VECTOR) {
        level_patch_vector(patch->edit, member, was.vector, wanted.vector);
    } else if (cJSON_IsNumber(member) && field->type == FIELD_CHOICE) {
        json_put_integer(set_key(patch, field->key), NULL, wanted.choice);
    } else {
        entity_put_field(set_key(patch, field->key), NULL, field, wanted);
    }
}

static void patch_entity(json_edit *edit, const cJSON *object, const level_entity *was,
                         const level_entity *wanted)
{
    const cy_entity *from = &was->definition;
    const cy_entity *to = &wanted->definition;
    const bool is_sign = wanted->text != NULL;
    if (from->kind != to->kind || (was->text != NULL) != is_sign) {
        entity_put(json_edit_replace(edit, object), wanted);
        return;
    }
    const object_type *type = object_type_of(to->kind);
    const entity_patch patch = {edit, object, entity_list_keys(type, is_sign)};
    patch_number(&patch, "x", from->position.x, to->position.x);
    patch_number(&patch, "y", from->position.y, to->position.y);
    patch_number(&patch, "width", from->size.x, to->size.x);
    patch_number(&patch, "height", from->size.y, to->size.y);
    for (int32_t i = 0; i < type->field_count; i++) {
        const object_field *field = &type->fields[i];
        patch_field(&patch, field, object_field_get(field, from), object_field_get(field, to));
    }
    if (is_sign && strcmp(was->text, wanted->text) != 0) {
        json_put_string(set_key(&patch, SIGN_TEXT_KEY), NULL, wanted->text);
    }
}

static void add_list(json_edit *edit, const editable_level *wanted)
{
    json_writer *writer = json_edit_set(edit, edit->document.root, "entities", level_keys);
    json_begin_array(writer, NULL, JSON_LINES);
    for (int32_t i = 0; i < wanted->entity_count; i++) {
        entity_put(writer, &wanted->entities[i]);
    }
    json_end_array(writer);
}

void level_patch_entities(json_edit *edit, const editable_level *was, const editable_level *wanted)
{
    const cJSON *list = json_member(edit->document.root, "entities");
    if (list == NULL) {
        if (wanted->entity_count > 0) {
            add_list(edit, wanted);
        }
        return;
    }
    /* Those that stay are in their old order, and new ones follow them. */
    int32_t next = 0;
    int32_t source = 0;
    for (const cJSON *object = list->child; object != NULL; object = object->next, source++) {
        if (next < wanted->entity_count && wanted->sources[next] == source) {
            patch_entity(edit, object, &was->entities[source], &wanted->entities[next++]);
        } else {
            json_edit_remove(edit, object);
        }
    }
    for (; next < wanted->entity_count; next++) {
        entity_put(json_edit_append(edit, list), &wanted->entities[next]);
    }
}
