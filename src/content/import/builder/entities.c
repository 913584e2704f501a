/*
 * Entities, whose fields come from the properties of the same names. A vector is two properties,
 * KEY_x and KEY_y. A path is a line that "path" refers to, or else one move by move_x and move_y.
 */
#include <math.h>
#include <string.h>

#include "content/import/builder/level_builder.h"

enum {
    AXIS_KEY_SIZE = 48,
    WORK_PER_ENTITY = 20000
};

/* Clamps to what a cy_fixed holds but no entity may have, so that entity_check still refuses it. */
static cy_fixed to_fixed(double tiles)
{
    const double farthest = 2 * WORLD_MAX_SIDE - 1;
    return (cy_fixed)lround(fmin(fmax(tiles, -farthest), farthest) * CY_ONE);
}

typedef struct entity_source {
    const imported_map *map;
    art_box area; /* tiles */
    const metadata *meta;
    const map_object *object; /* NULL for a tile */
    bool is_explicit;         /* it was made for Coyote, so its numbers are in Coyote's units */
} entity_source;

typedef struct axis_keys {
    char x[AXIS_KEY_SIZE], y[AXIS_KEY_SIZE];
} axis_keys;

static axis_keys axis_keys_of(const object_field *field)
{
    const char *stem = field->type == FIELD_PATH ? "move" : field->key;
    axis_keys keys;
    snprintf(keys.x, sizeof keys.x, "%s_x", stem);
    snprintf(keys.y, sizeof keys.y, "%s_y", stem);
    return keys;
}

static double read_number(const entity_source *source, const char *key, cy_fixed fallback)
{
    const property *found = metadata_find_property(source->meta, key);
    double number = fixed_to_double(fallback);
    if (found != NULL && found->value != NULL && !property_number(found, &number)) {
        json_warning(source->map->imp->document, NULL, "the property \"%.80s\" must be a number",
                     found->name);
    }
    return number;
}

static art_point read_vector(const entity_source *source, const object_field *field)
{
    const axis_keys keys = axis_keys_of(field);
    const double x = read_number(source, keys.x, field->default_value.vector.x);
    return (art_point){x, read_number(source, keys.y, field->default_value.vector.y)};
}

static field_value read_path(const entity_source *source, art_point move)
{
    importer *imp = source->map->imp;
    const art_point cell = source->map->cell_size;
    const art_box area = source->area;
    const int32_t count = source->object != NULL ? source->object->waypoint_count : 0;
    cy_vec *path = importer_allocate(imp, count + 1, sizeof *path);
    if (path == NULL) {
        return (field_value){0};
    }
    for (int32_t i = 0; i < count; i++) {
        path[i] = (cy_vec){to_fixed(area.left + source->object->waypoints[i].x / cell.x),
                           to_fixed(area.top + source->object->waypoints[i].y / cell.y)};
    }
    path[count] = (cy_vec){to_fixed(area.left + move.x), to_fixed(area.top + move.y)};
    return (field_value){.path = path,
                         .path_count = count > 0 ? count : move.x != 0 || move.y != 0};
}

static field_value read_field(const entity_source *source, const object_field *field)
{
    field_value value = field->default_value;
    switch (field->type) {
    case FIELD_NUMBER:
        value.number = source->is_explicit ? to_fixed(read_number(source, field->key, value.number))
                                           : value.number;
        break;
    case FIELD_BOOL: {
        const property *found = metadata_find_property(source->meta, field->key);
        value.on = found != NULL ? property_is_true(found) : value.on;
        break;
    }
    case FIELD_VECTOR: {
        const art_point vector = read_vector(source, field);
        value.vector = (cy_vec){to_fixed(vector.x), to_fixed(vector.y)};
        break;
    }
    case FIELD_CHOICE:
        break;
    case FIELD_PATH:
        value = read_path(source, read_vector(source, field));
        break;
    }
    return value;
}

static void check_spelling(const entity_source *source, role kind)
{
    const object_type *type = object_type_of(role_entity_kind(kind));
    axis_keys axes[OBJECT_MAX_FIELDS];
    const char *known[3 * OBJECT_MAX_FIELDS + 2] = {NULL};
    const char **next = known;
    for (int32_t i = 0; i < type->field_count; i++) {
        const object_field *field = &type->fields[i];
        if (field->type != FIELD_VECTOR) {
            *next++ = field->key;
        }
        if (field->type == FIELD_VECTOR || field->type == FIELD_PATH) {
            axes[i] = axis_keys_of(field);
            *next++ = axes[i].x;
            *next++ = axes[i].y;
        }
    }
    *next = kind == ROLE_SIGN ? SIGN_TEXT_KEY : NULL;
    metadata_check_spelling(source->map->imp, source->meta, known);
}

static level_entity read_entity(const entity_source *source, role kind)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    const art_box area = source->area;
    level_entity entity = {.definition = {.kind = role_entity_kind(kind),
                                          .position = {to_fixed(area.left), to_fixed(area.top)},
                                          .size = {to_fixed(fmax(area.right - area.left, least)),
                                                   to_fixed(fmax(area.bottom - area.top, least))}}};
    const object_type *type = object_type_of(entity.definition.kind);
    for (int32_t i = 0; i < type->field_count; i++) {
        object_field_set(&type->fields[i], &entity.definition,
                         read_field(source, &type->fields[i]));
    }
    if (kind == ROLE_SIGN) {
        const property *text = metadata_find_property(source->meta, SIGN_TEXT_KEY);
        const map_object *object = source->object;
        entity.text = text != NULL ? text->text : "";
        entity.text = object != NULL && object->text != NULL ? object->text : entity.text;
    }
    return entity;
}

void builder_add_entity(level_builder *builder, role kind, art_box area, const metadata *meta,
                        const map_object *object)
{
    importer *imp = builder->map->imp;
    if (imp->document->failed || !importer_spend(imp, BUDGET_WORK, WORK_PER_ENTITY)) {
        return;
    }
    if (builder->parts.entity_count == WORLD_MAX_ENTITIES) {
        json_error(imp->document, NULL, "the map has more than the limit of %d entities",
                   WORLD_MAX_ENTITIES);
        return;
    }
    if (object != NULL && object->shape == SHAPE_POINT) {
        const cy_vec size = object_type_of(role_entity_kind(kind))->default_size;
        const double half = fixed_to_double(size.x) / 2;
        area = (art_box){area.left - half, area.top - fixed_to_double(size.y), area.left + half,
                         area.top};
    }
    const entity_source source = {builder->map, area, meta, object,
                                  object == NULL || object->classification.is_explicit};
    if (source.is_explicit) {
        check_spelling(&source, kind);
    }
    const level_entity entity = read_entity(&source, kind);
    const char *problem =
        entity_check(&entity.definition, builder->parts.width, builder->parts.height);
    if (problem != NULL) {
        json_warning(imp->document, NULL, "the %s at column %d, row %d is left out: %s",
                     role_name(kind), (int)fixed_cell(entity.definition.position.x),
                     (int)fixed_cell(entity.definition.position.y), problem);
        return;
    }
    /* The level copies each text, and one template can give the same to them all. */
    if (entity.text == NULL || importer_spend(imp, BUDGET_WORK, (int64_t)strlen(entity.text))) {
        builder->entity_objects[builder->parts.entity_count] = object;
        builder->entities[builder->parts.entity_count++] = entity;
    }
}
