#include "content/import/role_properties.h"

#include "content/level/level.h"

axis_keys axis_keys_of(const object_field *field)
{
    const char *stem = field->type == FIELD_PATH ? "move" : field->key;
    axis_keys keys;
    snprintf(keys.x, sizeof keys.x, "%s_x", stem);
    snprintf(keys.y, sizeof keys.y, "%s_y", stem);
    return keys;
}

static void add_property(role_properties *to, const char *key, const object_field *field, bool is_y)
{
    role_property *added = &to->list[to->count++];
    *added = (role_property){.field = field, .is_y = is_y};
    text_copy(added->key, sizeof added->key, key);
}

role_properties role_list_properties(role kind)
{
    role_properties all = {.count = 0};
    if (!role_is_entity(kind)) {
        return all;
    }
    if (kind == ROLE_SIGN) {
        add_property(&all, SIGN_TEXT_KEY, NULL, false);
    }
    const object_type *type = object_type_of(role_entity_kind(kind));
    for (int32_t i = 0; i < type->field_count; i++) {
        const object_field *field = &type->fields[i];
        if (field->type == FIELD_VECTOR || field->type == FIELD_PATH) {
            const axis_keys keys = axis_keys_of(field);
            add_property(&all, keys.x, field, false);
            add_property(&all, keys.y, field, true);
        } else {
            add_property(&all, field->key, field, false);
        }
    }
    return all;
}
