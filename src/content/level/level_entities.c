/* A level file's entities, read and written by the rows of the core's table of object types. */
#include "content/level/level_native.h"

#include "base/json_fields.h"

/* In tiles. */
static const double overhang = (double)ENTITY_MAX_OVERHANG / CY_ONE;
static const double farthest = WORLD_MAX_SIDE + (double)ENTITY_MAX_OVERHANG / CY_ONE;

/* Grid is the level's size in tiles, and corner is a place that the entity takes. */
static void check_overhang(json_document *document, const cJSON *at, cy_vec corner, cy_vec size,
                           cy_vec grid)
{
    if ((int64_t)corner.x + size.x > grid.x + ENTITY_MAX_OVERHANG ||
        (int64_t)corner.y + size.y > grid.y + ENTITY_MAX_OVERHANG) {
        json_error(document, at, "the entity reaches more than %d tiles outside the level",
                   ENTITY_MAX_OVERHANG / CY_ONE);
    }
}

static void read_box(cy_entity *entity, json_document *document, const cJSON *object, cy_vec grid)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    const cy_fixed max_size = object_type_of(entity->kind)->max_size;
    const double most = max_size != 0 ? fixed_to_double(max_size) : farthest + overhang;
    json_as_fixed(document, json_require(document, object, "x"), -overhang, farthest,
                  &entity->position.x);
    json_as_fixed(document, json_require(document, object, "y"), -overhang, farthest,
                  &entity->position.y);
    json_as_fixed(document, json_member(object, "width"), least, most, &entity->size.x);
    json_as_fixed(document, json_member(object, "height"), least, most, &entity->size.y);
    check_overhang(document, object, entity->position, entity->size, grid);
}

static field_value read_path(json_document *document, const cJSON *list, cy_vec size, cy_vec grid)
{
    cy_vec *path = json_allocate(document, PLATFORM_MAX_PATH * sizeof *path);
    int32_t count = 0;
    const cJSON *point = list != NULL && path != NULL ? list->child : NULL;
    for (; point != NULL && count < PLATFORM_MAX_PATH; point = point->next, count++) {
        if (json_as_vector(document, point, -overhang, farthest, &path[count])) {
            check_overhang(document, point, path[count], size, grid);
        }
    }
    if (point != NULL) {
        json_error(document, point, "the path has more than the limit of %d points",
                   PLATFORM_MAX_PATH);
    }
    return (field_value){.path = path, .path_count = count};
}

static void read_choice(json_document *document, const cJSON *member, const object_field *field,
                        int32_t *choice)
{
    const int32_t last = object_field_choice_count(field) - 1;
    if (member == NULL || cJSON_IsString(member)) {
        json_as_choice(document, member, field->choices, choice);
    } else if (field->is_numbered && cJSON_IsNumber(member)) {
        json_as_integer(document, member, 0, last, choice);
    } else {
        json_error(document, member, "\"%s\" must be %sa name in quotes, such as \"%s\"",
                   field->key, field->is_numbered ? "a number or " : "", field->choices[0]);
    }
}

static void read_field(cy_entity *entity, const object_field *field, json_document *document,
                       const cJSON *object, cy_vec grid)
{
    const cJSON *member = field->required ? json_require(document, object, field->key)
                                          : json_member(object, field->key);
    const double min = fixed_to_double(field->min);
    const double max = fixed_to_double(field->max);
    field_value value = field->default_value;
    switch (field->type) {
    case FIELD_NUMBER:
        json_as_fixed(document, member, min, max, &value.number);
        break;
    case FIELD_BOOL:
        json_as_bool(document, member, &value.on);
        break;
    case FIELD_VECTOR:
        json_as_vector(document, member, min, max, &value.vector);
        break;
    case FIELD_CHOICE:
        read_choice(document, member, field, &value.choice);
        break;
    case FIELD_PATH:
        value = read_path(document, json_as_array(document, member), entity->size, grid);
        break;
    }
    object_field_set(field, entity, value);
}

static bool read_type(json_document *document, const cJSON *object, cy_entity_kind *kind,
                      bool *is_sign)
{
    const char *names[1 + OBJECT_KIND_COUNT + 1] = {SIGN_TYPE};
    for (int32_t i = 0; i < OBJECT_KIND_COUNT; i++) {
        names[1 + i] = object_type_of((cy_entity_kind)i)->name;
    }
    int32_t index = 0;
    const bool known =
        json_as_choice(document, json_require(document, object, "type"), names, &index);
    *is_sign = index == 0;
    *kind = *is_sign ? CY_ENTITY_TRIGGER : (cy_entity_kind)(index - 1);
    return known;
}

entity_keys entity_list_keys(const object_type *type, bool is_sign)
{
    entity_keys keys = {{"type", "x", "y", "width", "height"}};
    for (int32_t i = 0; i < type->field_count; i++) {
        keys.names[ENTITY_COMMON_KEYS + i] = type->fields[i].key;
    }
    keys.names[ENTITY_COMMON_KEYS + type->field_count] = is_sign ? SIGN_TEXT_KEY : NULL;
    return keys;
}

void entity_read(level_entity *entity, json_document *document, const cJSON *object, cy_vec grid)
{
    cy_entity_kind kind = CY_ENTITY_TRIGGER;
    bool is_sign = false;
    if (json_as_object(document, object) == NULL || !read_type(document, object, &kind, &is_sign)) {
        return;
    }
    const object_type *type = object_type_of(kind);
    json_check_keys(document, object, entity_list_keys(type, is_sign).names);

    entity->definition = entity_default(kind);
    read_box(&entity->definition, document, object, grid);
    for (int32_t i = 0; i < type->field_count; i++) {
        read_field(&entity->definition, &type->fields[i], document, object, grid);
    }
    if (is_sign) {
        json_as_string(document, json_require(document, object, SIGN_TEXT_KEY), &entity->text);
    }
}

static bool is_zero(field_value value)
{
    return value.number == 0 && !value.on && value.vector.x == 0 && value.vector.y == 0 &&
           value.path_count == 0 && value.choice == 0;
}

void entity_put_field(json_writer *writer, const char *key, const object_field *field,
                      field_value value)
{
    switch (field->type) {
    case FIELD_NUMBER:
        json_put_fixed(writer, key, value.number);
        break;
    case FIELD_BOOL:
        json_put_bool(writer, key, value.on);
        break;
    case FIELD_VECTOR:
        json_put_vector(writer, key, value.vector);
        break;
    case FIELD_CHOICE:
        json_put_string(writer, key, field->choices[value.choice]);
        break;
    case FIELD_PATH:
        json_begin_array(writer, key, JSON_ONE_LINE);
        for (int32_t i = 0; i < value.path_count; i++) {
            json_put_vector(writer, NULL, value.path[i]);
        }
        json_end_array(writer);
        break;
    }
}

void entity_put(json_writer *writer, const level_entity *entity)
{
    const cy_entity *definition = &entity->definition;
    const object_type *type = object_type_of(definition->kind);
    json_begin_object(writer, NULL, JSON_ONE_LINE);
    json_put_string(writer, "type", entity->text != NULL ? SIGN_TYPE : type->name);
    json_put_fixed(writer, "x", definition->position.x);
    json_put_fixed(writer, "y", definition->position.y);
    if (definition->size.x != type->default_size.x || definition->size.y != type->default_size.y) {
        json_put_fixed(writer, "width", definition->size.x);
        json_put_fixed(writer, "height", definition->size.y);
    }
    for (int32_t i = 0; i < type->field_count; i++) {
        const object_field *field = &type->fields[i];
        const field_value value = object_field_get(field, definition);
        /* A default other than zero is written too, so that a reader need not know it. */
        if (field->required || !is_zero(value) || !is_zero(field->default_value)) {
            entity_put_field(writer, field->key, field, value);
        }
    }
    if (entity->text != NULL) {
        json_put_string(writer, SIGN_TEXT_KEY, entity->text);
    }
    json_end_object(writer);
}
