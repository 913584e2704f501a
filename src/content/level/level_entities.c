#include "content/level/level_native.h"

#include "base/json_fields.h"

enum {
    DEFAULT_PLATFORM_SPEED = 4 * CY_ONE
};

typedef enum entity_type {
    TYPE_SIGN,
    TYPE_PLATFORM,
    TYPE_WIND,
    TYPE_BUMPER,
    TYPE_TRIGGER,
    TYPE_COUNT
} entity_type;

static const char *const type_names[TYPE_COUNT + 1] = {"sign", "platform", "wind", "bumper",
                                                       "trigger"};

#define COMMON_KEYS "type", "x", "y", "width", "height"

static const struct {
    cy_entity_kind kind;
    const char *keys[10];
} types[TYPE_COUNT] = {
    [TYPE_SIGN] = {CY_ENTITY_TRIGGER, {COMMON_KEYS, "text"}},
    [TYPE_PLATFORM] = {CY_ENTITY_PLATFORM, {COMMON_KEYS, "path", "speed", "wait", "one_way"}},
    [TYPE_WIND] = {CY_ENTITY_WIND, {COMMON_KEYS, "velocity"}},
    [TYPE_BUMPER] = {CY_ENTITY_BUMPER, {COMMON_KEYS}},
    [TYPE_TRIGGER] = {CY_ENTITY_TRIGGER, {COMMON_KEYS}},
};

static const double overhang = (double)ENTITY_MAX_OVERHANG / CY_ONE;
static const double farthest = WORLD_MAX_SIDE + (double)ENTITY_MAX_OVERHANG / CY_ONE;

/* Grid is the level's size in tiles, and corner is a place that the entity takes. */
static void check_within_reach(json_document *document, const cJSON *at, cy_vec corner, cy_vec size,
                               cy_vec grid)
{
    if ((int64_t)corner.x + size.x > grid.x + ENTITY_MAX_OVERHANG ||
        (int64_t)corner.y + size.y > grid.y + ENTITY_MAX_OVERHANG) {
        json_error(document, at, "the entity reaches more than %d tiles outside the level",
                   ENTITY_MAX_OVERHANG / CY_ONE);
    }
}

static void read_path(entity_buffer *draft, json_document *document, const cJSON *list, cy_vec grid)
{
    cy_entity *platform = &draft->entity.definition;
    const cJSON *point = NULL;
    platform->path = draft->path;
    cJSON_ArrayForEach (point, list) {
        if (platform->path_count == PLATFORM_MAX_PATH) {
            json_error(document, point, "the path has more than the limit of %d points",
                       PLATFORM_MAX_PATH);
            return;
        }
        cy_vec *place = &draft->path[platform->path_count++];
        if (json_as_vector(document, point, -overhang, farthest, place)) {
            check_within_reach(document, point, *place, platform->size, grid);
        }
    }
}

static void read_platform(entity_buffer *draft, json_document *document, const cJSON *object,
                          cy_vec grid)
{
    cy_entity *platform = &draft->entity.definition;
    read_path(draft, document, json_as_array(document, json_member(object, "path")), grid);
    platform->speed = DEFAULT_PLATFORM_SPEED;
    json_as_fixed(document, json_member(object, "speed"), 0, fixed_to_double(PLATFORM_MAX_SPEED),
                  &platform->speed);
    json_as_fixed(document, json_member(object, "wait"), 0, fixed_to_double(PLATFORM_MAX_WAIT),
                  &platform->wait);
    json_as_bool(document, json_member(object, "one_way"), &platform->one_way);
}

static void read_box(cy_entity *entity, json_document *document, const cJSON *object, cy_vec grid)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    const double most = farthest + overhang;
    entity->size = (cy_vec){CY_ONE, CY_ONE};
    json_as_fixed(document, json_require(document, object, "x"), -overhang, farthest,
                  &entity->position.x);
    json_as_fixed(document, json_require(document, object, "y"), -overhang, farthest,
                  &entity->position.y);
    json_as_fixed(document, json_member(object, "width"), least, most, &entity->size.x);
    json_as_fixed(document, json_member(object, "height"), least, most, &entity->size.y);
    check_within_reach(document, object, entity->position, entity->size, grid);
}

void entity_read(entity_buffer *draft, json_document *document, const cJSON *object, int32_t width,
                 int32_t height)
{
    int32_t type = 0;
    if (json_as_object(document, object) == NULL ||
        !json_as_choice(document, json_require(document, object, "type"), type_names, &type)) {
        return;
    }
    json_check_keys(document, object, types[type].keys);

    const cy_vec grid = {width * CY_ONE, height * CY_ONE};
    cy_entity *entity = &draft->entity.definition;
    entity->kind = types[type].kind;
    read_box(entity, document, object, grid);
    if (type == TYPE_SIGN) {
        json_as_string(document, json_require(document, object, "text"), &draft->entity.text);
    } else if (type == TYPE_PLATFORM) {
        read_platform(draft, document, object, grid);
    } else if (type == TYPE_WIND) {
        const double fastest = fixed_to_double(WIND_MAX_SPEED);
        json_as_vector(document, json_require(document, object, "velocity"), -fastest, fastest,
                       &entity->velocity);
    }
}

static entity_type type_of(const level_entity *entity)
{
    int32_t type = entity->text != NULL ? TYPE_SIGN : TYPE_SIGN + 1;
    while (type < TYPE_TRIGGER && types[type].kind != entity->definition.kind) {
        type++;
    }
    return (entity_type)type;
}

static void put_platform(json_writer *writer, const cy_entity *platform)
{
    if (platform->path_count > 0) {
        json_begin_array(writer, "path", JSON_ONE_LINE);
        for (int32_t i = 0; i < platform->path_count; i++) {
            json_put_vector(writer, NULL, platform->path[i]);
        }
        json_end_array(writer);
    }
    json_put_fixed(writer, "speed", platform->speed);
    if (platform->wait != 0) {
        json_put_fixed(writer, "wait", platform->wait);
    }
    if (platform->one_way) {
        json_put_bool(writer, "one_way", true);
    }
}

void entity_put(json_writer *writer, const level_entity *entity)
{
    const entity_type type = type_of(entity);
    const cy_entity *definition = &entity->definition;
    json_begin_object(writer, NULL, JSON_ONE_LINE);
    json_put_string(writer, "type", type_names[type]);
    json_put_fixed(writer, "x", definition->position.x);
    json_put_fixed(writer, "y", definition->position.y);
    if (definition->size.x != CY_ONE || definition->size.y != CY_ONE) {
        json_put_fixed(writer, "width", definition->size.x);
        json_put_fixed(writer, "height", definition->size.y);
    }
    if (type == TYPE_SIGN) {
        json_put_string(writer, "text", entity->text);
    } else if (type == TYPE_PLATFORM) {
        put_platform(writer, definition);
    } else if (type == TYPE_WIND) {
        json_put_vector(writer, "velocity", definition->velocity);
    }
    json_end_object(writer);
}
