/*
 * Entities, whose fields come from the properties of the same names. A vector is two properties,
 * KEY_x and KEY_y. A path is a line that "path" refers to, or else one move by move_x and move_y.
 */
#include <math.h>
#include <string.h>

#include "content/import/builder/level_builder.h"
#include "content/import/role_properties.h"

enum {
    REASON_SIZE = 400,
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
    role role;
    art_box area; /* tiles */
    const metadata *meta;
    const map_object *object; /* NULL for a tile */
    bool is_explicit;         /* it was made for Coyote, so its numbers are in Coyote's units */
} entity_source;

/* Names the entity as its editor does, with its place in the level. */
static void warn_of_entity(const entity_source *source, const char *verdict, const char *reason)
{
    const char *name = source->meta->name;
    char id[32] = "";
    if (source->object != NULL && source->object->id != 0) {
        snprintf(id, sizeof id, " (id %d)", (int)source->object->id);
    }
    json_warning(source->map->imp->document, NULL, "the %s%s%.80s%s%s at column %d, row %d %s: %s",
                 role_name(source->role), name[0] != '\0' ? " \"" : "", name,
                 name[0] != '\0' ? "\"" : "", id, (int)fixed_cell(to_fixed(source->area.left)),
                 (int)fixed_cell(to_fixed(source->area.top)), verdict, reason);
}

static double read_number(const entity_source *source, const char *key, cy_fixed fallback)
{
    const property *found = metadata_find_property(source->meta, key);
    double number = fixed_to_double(fallback);
    if (found != NULL && found->value != NULL && !property_number(found, &number)) {
        char reason[REASON_SIZE];
        snprintf(reason, sizeof reason, "the property \"%.80s\" must be a number", found->name);
        warn_of_entity(source, "keeps a default", reason);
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

/* By its name in any case or punctuation, as an editor's enum gives it, or by its index; or -1. */
static int32_t find_choice(const property *found, const object_field *field)
{
    const words given = words_of(found->text);
    double number = -1;
    const bool is_number = property_number(found, &number);
    for (int32_t i = 0; field->choices[i] != NULL; i++) {
        if (is_number ? number == i : strcmp(given.text, words_of(field->choices[i]).text) == 0) {
            return i;
        }
    }
    return -1;
}

/* False, with a warning, if the field is required and has no good value. */
static bool read_choice(const entity_source *source, const object_field *field, int32_t *choice)
{
    const property *found = metadata_find_property(source->meta, field->key);
    const bool is_set = found != NULL && found->value != NULL &&
                        !(cJSON_IsString(found->value) && found->text[0] == '\0');
    const int32_t index = is_set ? find_choice(found, field) : -1;
    if (index >= 0 || (!is_set && !field->required)) {
        *choice = index >= 0 ? index : *choice;
        return true;
    }
    const char *text = is_set ? found->text : "";
    const name_hint advice =
        json_hint(source->map->imp->document, SEVERITY_WARNING, field->choices, text);
    char reason[REASON_SIZE];
    if (text[0] != '\0') {
        snprintf(reason, sizeof reason, "the property \"%s\" cannot be \"%.80s\"%s", field->key,
                 text, advice.text);
    } else {
        snprintf(reason, sizeof reason, "the property \"%s\" %s%s", field->key,
                 is_set ? "is none of its choices" : "is not set", advice.text);
    }
    warn_of_entity(source, field->required ? "is left out" : "keeps a default", reason);
    return !field->required;
}

/* False, with a warning, if the entity cannot do without a value that it lacks. */
static bool read_field(const entity_source *source, const object_field *field, cy_entity *entity)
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
        if (!read_choice(source, field, &value.choice)) {
            return false;
        }
        break;
    case FIELD_PATH:
        value = read_path(source, read_vector(source, field));
        break;
    }
    object_field_set(field, entity, value);
    return true;
}

static void check_spelling(const entity_source *source)
{
    const object_type *type = object_type_of(role_entity_kind(source->role));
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
    *next = source->role == ROLE_SIGN ? SIGN_TEXT_KEY : NULL;
    metadata_check_spelling(source->map->imp, source->meta, known);
}

/* False, with a warning, if it cannot be part of the level. */
static bool read_entity(const entity_source *source, const level_parts *parts, level_entity *entity)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    const art_box area = source->area;
    cy_entity *definition = &entity->definition;
    *definition = (cy_entity){.kind = role_entity_kind(source->role),
                              .position = {to_fixed(area.left), to_fixed(area.top)},
                              .size = {to_fixed(fmax(area.right - area.left, least)),
                                       to_fixed(fmax(area.bottom - area.top, least))}};
    const object_type *type = object_type_of(definition->kind);
    for (int32_t i = 0; i < type->field_count; i++) {
        if (!read_field(source, &type->fields[i], definition)) {
            return false;
        }
    }
    if (source->role == ROLE_SIGN) {
        const property *text = metadata_find_property(source->meta, SIGN_TEXT_KEY);
        const map_object *object = source->object;
        entity->text = text != NULL ? text->text : "";
        const bool is_sidecars = text != NULL && text == source->meta->properties;
        entity->text =
            object != NULL && object->text != NULL && !is_sidecars ? object->text : entity->text;
    }
    const char *problem = entity_check(definition, parts->width, parts->height);
    if (problem != NULL) {
        warn_of_entity(source, "is left out", problem);
    }
    return problem == NULL;
}

/* Many games mark an enemy by the strip that it walks along, and not by its body. */
static bool is_patrol_area(const classification *given, art_box area, const map_object *object)
{
    return given->role == ROLE_FIRST_OBJECT + CY_ENTITY_WALKER && given->entry != NULL &&
           object != NULL && object->picture.piece == 0 &&
           area.right - area.left > 2 * (area.bottom - area.top);
}

void builder_add_entity(level_builder *builder, const classification *given, art_box area,
                        const metadata *meta, const map_object *object)
{
    importer *imp = builder->map->imp;
    const role kind = given->role;
    if (imp->document->failed || !importer_spend(imp, BUDGET_WORK, WORK_PER_ENTITY)) {
        return;
    }
    if (builder->parts.entity_count == WORLD_MAX_ENTITIES) {
        json_error(imp->document, NULL, "the map has more than the limit of %d entities",
                   WORLD_MAX_ENTITIES);
        return;
    }
    if ((object != NULL && object->shape == SHAPE_POINT) || is_patrol_area(given, area, object)) {
        const cy_vec size = object_type_of(role_entity_kind(kind))->default_size;
        const double half = fixed_to_double(size.x) / 2;
        const double middle = (area.left + area.right) / 2;
        area = (art_box){middle - half, area.bottom - fixed_to_double(size.y), middle + half,
                         area.bottom};
    }
    /* The sidecar's values come before the map's own. */
    const metadata values = {.name = meta->name,
                             .properties = given->entry != NULL ? given->entry->properties : NULL,
                             .parent = meta};
    const entity_source source = {
        builder->map, kind,   area,
        &values,      object, object == NULL || object->classification.is_explicit};
    if (source.is_explicit) {
        check_spelling(&source);
    }
    level_entity entity = {0};
    if (!read_entity(&source, &builder->parts, &entity)) {
        return;
    }
    /* The level copies each text, and one template can give the same to them all. */
    if (entity.text == NULL || importer_spend(imp, BUDGET_WORK, (int64_t)strlen(entity.text))) {
        builder->entity_objects[builder->parts.entity_count] = object;
        builder->entity_roles[builder->parts.entity_count] = given;
        builder->entities[builder->parts.entity_count++] = entity;
    }
}
