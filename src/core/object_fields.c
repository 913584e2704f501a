/* Reads, writes and checks an entity by the fields in its row. */
#include <string.h>

#include "core/object_types.h"

field_value object_field_get(const object_field *field, const cy_entity *entity)
{
    const char *member = (const char *)entity + field->offset;
    field_value value = {0};
    switch (field->type) {
    case FIELD_NUMBER:
        memcpy(&value.number, member, sizeof value.number);
        break;
    case FIELD_BOOL:
        memcpy(&value.on, member, sizeof value.on);
        break;
    case FIELD_VECTOR:
        memcpy(&value.vector, member, sizeof value.vector);
        break;
    case FIELD_PATH:
        value.path = entity->path;
        value.path_count = entity->path_count;
        break;
    }
    return value;
}

void object_field_set(const object_field *field, cy_entity *entity, field_value value)
{
    char *member = (char *)entity + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        memcpy(member, &value.number, sizeof value.number);
        break;
    case FIELD_BOOL:
        memcpy(member, &value.on, sizeof value.on);
        break;
    case FIELD_VECTOR:
        memcpy(member, &value.vector, sizeof value.vector);
        break;
    case FIELD_PATH:
        entity->path = value.path;
        entity->path_count = value.path_count;
        break;
    }
}

cy_entity entity_default(cy_entity_kind kind)
{
    const object_type *type = object_type_of(kind);
    cy_entity entity = {.kind = kind, .size = type->default_size};
    for (int32_t i = 0; i < type->field_count; i++) {
        object_field_set(&type->fields[i], &entity, type->fields[i].default_value);
    }
    return entity;
}

static bool is_near_grid(cy_vec corner, cy_vec size, int32_t width, int32_t height)
{
    return corner.x >= -ENTITY_MAX_OVERHANG && corner.y >= -ENTITY_MAX_OVERHANG &&
           (int64_t)corner.x + size.x <= width * CY_ONE + ENTITY_MAX_OVERHANG &&
           (int64_t)corner.y + size.y <= height * CY_ONE + ENTITY_MAX_OVERHANG;
}

static bool field_accepts(const object_field *field, field_value value)
{
    switch (field->type) {
    case FIELD_NUMBER:
        return value.number >= field->min && value.number <= field->max;
    case FIELD_VECTOR:
        return int_min(value.vector.x, value.vector.y) >= field->min &&
               int_max(value.vector.x, value.vector.y) <= field->max;
    case FIELD_PATH:
        return value.path_count == 0 ||
               (value.path_count > 0 && value.path_count <= PLATFORM_MAX_PATH &&
                value.path != NULL);
    case FIELD_BOOL:
        break;
    }
    return true;
}

const char *entity_check(const cy_entity *entity, int32_t width, int32_t height)
{
    if (entity->size.x < ENTITY_MIN_SIZE || entity->size.y < ENTITY_MIN_SIZE) {
        return "an entity must be at least 0.25 tiles wide and high";
    }
    if (!is_near_grid(entity->position, entity->size, width, height)) {
        return "an entity must lie within 256 tiles of the grid";
    }
    if ((uint32_t)entity->kind >= OBJECT_KIND_COUNT) {
        return "an entity's kind is unknown";
    }
    const object_type *type = object_type_of(entity->kind);
    for (int32_t i = 0; i < type->field_count; i++) {
        const field_value value = object_field_get(&type->fields[i], entity);
        if (!field_accepts(&type->fields[i], value)) {
            return type->fields[i].range_error;
        }
        for (int32_t point = 0; point < value.path_count; point++) {
            if (!is_near_grid(value.path[point], entity->size, width, height)) {
                return "a platform's path must stay within 256 tiles of the grid";
            }
        }
    }
    return NULL;
}
