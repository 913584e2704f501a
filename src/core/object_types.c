#include "core/object_types.h"

#include <string.h>

#include "core/objects/behaviour.h"

CORE_EXTERN const object_behaviour bumper_behaviour;
CORE_EXTERN const object_behaviour platform_behaviour;
CORE_EXTERN const object_behaviour trigger_behaviour;
CORE_EXTERN const object_behaviour wind_behaviour;

#define FIELDS(list) .fields = (list), .field_count = sizeof(list) / sizeof((list)[0])

static const object_field platform_fields[] = {
    {"path", FIELD_PATH, .help = "Further places of the top-left corner, each [x, y].",
     .offset = offsetof(cy_entity, path),
     .range_error = "a platform's path must have 0 to 64 points"},
    {"speed", FIELD_NUMBER, 0, PLATFORM_MAX_SPEED, .default_value = {.number = 4 * CY_ONE},
     .help = "In tiles a second.", .offset = offsetof(cy_entity, speed),
     .range_error = "a platform's speed must be 0 to 40 tiles/s"},
    {"wait", FIELD_NUMBER, 0, PLATFORM_MAX_WAIT, .help = "Seconds of rest at each end.",
     .offset = offsetof(cy_entity, wait),
     .range_error = "a platform's wait must be 0 to 60 seconds"},
    {"one_way", FIELD_BOOL, .help = "Solid only from above.",
     .offset = offsetof(cy_entity, one_way)},
};

static const object_field wind_fields[] = {
    {"velocity", FIELD_VECTOR, -WIND_MAX_SPEED, WIND_MAX_SPEED, .required = true,
     .help = "The air's speed, [x, y], in tiles a second; negative y blows upwards.",
     .offset = offsetof(cy_entity, velocity),
     .range_error = "a wind's speed must be at most 100 tiles/s on each axis"},
};

/* Level files and maps rely on the names, keys and defaults, and on ranges that never shrink. */
static const object_type object_types[OBJECT_KIND_COUNT] = {
    [CY_ENTITY_PLATFORM] = {.name = "platform",
                            .behaviour = &platform_behaviour,
                            .help = "Travels to and fro through its path, and carries the player.",
                            .default_size = {CY_ONE, CY_ONE},
                            .traits = OBJECT_SOLID | OBJECT_HAS_PATH,
                            FIELDS(platform_fields)},
    [CY_ENTITY_WIND] = {.name = "wind",
                        .behaviour = &wind_behaviour,
                        .help = "Moves a player who is inside it.",
                        .default_size = {CY_ONE, CY_ONE},
                        .traits = OBJECT_AREA,
                        FIELDS(wind_fields)},
    [CY_ENTITY_BUMPER] = {.name = "bumper",
                          .behaviour = &bumper_behaviour,
                          .help = "Throws the player away from its middle.",
                          .default_size = {CY_ONE, CY_ONE}},
    [CY_ENTITY_TRIGGER] = {.name = "trigger",
                           .behaviour = &trigger_behaviour,
                           .help = "An unseen area that reports enter and leave events.",
                           .default_size = {CY_ONE, CY_ONE},
                           .traits = OBJECT_AREA | OBJECT_PASSIVE},
};

const object_type *object_type_of(cy_entity_kind kind)
{
    return &object_types[kind];
}

/* The bytes of a field_value that each type uses. A path's count follows it, as in a cy_entity. */
static const struct {
    size_t offset, size;
} value_bytes[] = {
    [FIELD_NUMBER] = {offsetof(field_value, number), sizeof(cy_fixed)},
    [FIELD_BOOL] = {offsetof(field_value, on), sizeof(bool)},
    [FIELD_VECTOR] = {offsetof(field_value, vector), sizeof(cy_vec)},
    [FIELD_PATH] = {offsetof(field_value, path), sizeof(cy_vec *) + sizeof(int32_t)},
};

field_value object_field_get(const object_field *field, const cy_entity *entity)
{
    field_value value = {0};
    memcpy((char *)&value + value_bytes[field->type].offset, (const char *)entity + field->offset,
           value_bytes[field->type].size);
    return value;
}

void object_field_set(const object_field *field, cy_entity *entity, field_value value)
{
    memcpy((char *)entity + field->offset, (const char *)&value + value_bytes[field->type].offset,
           value_bytes[field->type].size);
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
