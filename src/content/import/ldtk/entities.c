/* Entities, whose tags are their classes and whose fields are their properties. */
#include <math.h>
#include <string.h>

#include "content/import/ldtk/ldtk.h"

void ldtk_read_entity_metadata(ldtk_reader *reader, const room *in_room, const cJSON *entity,
                               metadata *meta)
{
    enum {
        WORK_PER_ENTITY = 64
    };
    json_document *document = in_room->document;
    importer_spend(reader->imp, BUDGET_WORK,
                   WORK_PER_ENTITY + 4 * (int64_t)cJSON_GetArraySize(entity));
    metadata_init(reader->imp, meta, "", field_text(document, entity, "__identifier", ""));
    const cJSON *tags = field_array(document, entity, "__tags");
    const cJSON *fields = field_array(document, entity, "fieldInstances");
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, tags) {
        metadata_add_class(reader->imp, meta, cJSON_IsString(item) ? item->valuestring : "");
    }
    cJSON_ArrayForEach (item, fields) {
        metadata_add_property(reader->imp, meta, field_text(document, item, "__identifier", ""),
                              json_member(item, "__value"));
    }
    sidecar_override(reader->map->overrides, SIDECAR_OBJECTS, meta->class_name, meta);
    sidecar_override(reader->map->overrides, SIDECAR_OBJECTS,
                     field_text(document, entity, "iid", ""), meta);
}

/* The field "path" holds a point or an array of them, each the cell that the pivot goes to. */
static void read_waypoints(ldtk_reader *reader, json_document *document, const map_layer *layer,
                           art_point pivot, map_object *object)
{
    const property *path = metadata_find_property(&object->meta, "path");
    const cJSON *value = path != NULL ? path->value : NULL;
    const cJSON *point = value != NULL && cJSON_IsArray(value) ? value->child : value;
    if (json_member(point, "cx") == NULL) {
        return;
    }
    object->waypoints =
        importer_allocate(reader->imp, PLATFORM_MAX_PATH + 1, sizeof *object->waypoints);
    for (;
         point != NULL && object->waypoints != NULL && object->waypoint_count <= PLATFORM_MAX_PATH;
         point = point != value ? point->next : NULL) {
        object->waypoints[object->waypoint_count++] =
            (art_point){(field_pixels(document, point, "cx", 0) - pivot.x) * layer->step.x,
                        (field_pixels(document, point, "cy", 0) - pivot.y) * layer->step.y};
    }
}

/* An exit that touches another of the level's rooms leads there, and does not end the level. */
static void drop_inner_exit(ldtk_reader *reader, const room *in_room, const map_layer *layer,
                            map_object *object)
{
    const char *name = object->meta.hint_sources[HINT_GOAL];
    name = name != NULL ? name : layer->meta.hint_sources[HINT_GOAL];
    if (name == NULL || strstr(words_of(name).text, "exit") == NULL ||
        !importer_spend(reader->imp, BUDGET_WORK, reader->room_count)) {
        return;
    }
    const double reach = reader->map->cell_size.x / 2;
    const art_box at = object->bounds;
    for (const room *other = reader->rooms; other < reader->rooms + reader->room_count; other++) {
        const double across = fmin(at.right, other->area.right) - fmax(at.left, other->area.left);
        const double down = fmin(at.bottom, other->area.bottom) - fmax(at.top, other->area.top);
        if (other != in_room && other->taken && fmin(across, down) > -reach &&
            fmax(across, down) > 0) {
            object->meta.denied |= HINT(GOAL) | HINT(END);
        }
    }
}

/*
 * By a reference to an entity there, or by the room's name or iid as text. A room at another depth
 * is a cellar or a shop of this level, and not the next one.
 */
static bool names_other_room(ldtk_reader *reader, const room *in_room, const metadata *meta)
{
    for (const property *p = meta->properties; p != NULL && reader->map->rooms_left != NULL;
         p = p->next) {
        const char *iid = cJSON_GetStringValue(json_member(p->value, "levelIid"));
        const char *text = iid != NULL ? iid : p->text;
        if (text[0] == '\0' || !importer_spend(reader->imp, BUDGET_WORK, reader->room_count)) {
            continue;
        }
        for (const room *other = reader->rooms; other < reader->rooms + reader->room_count;
             other++) {
            if (!other->taken && other->depth == in_room->depth &&
                (strcmp(text, other->name) == 0 || strcmp(text, other->iid) == 0)) {
                return true;
            }
        }
    }
    return false;
}

static bool read_entity(ldtk_reader *reader, const room *in_room, const cJSON *entity,
                        const map_layer *layer, map_object *object)
{
    json_document *document = in_room->document;
    if (json_as_object(document, entity) == NULL) {
        return false;
    }
    ldtk_read_entity_metadata(reader, in_room, entity, &object->meta);
    const art_point at = field_pair(document, entity, "px");
    const art_point given = field_pair(document, entity, "__pivot");
    const art_point pivot = {fmin(fmax(given.x, 0), 1), fmin(fmax(given.y, 0), 1)};
    const double width = field_number(document, entity, "width", 0, FARTHEST_PIXEL, layer->step.x);
    const double height =
        field_number(document, entity, "height", 0, FARTHEST_PIXEL, layer->step.y);
    const art_point corner = {layer->style.offset.x + at.x - pivot.x * width,
                              layer->style.offset.y + at.y - pivot.y * height};
    if (!imported_map_set_box(reader->map, object, (art_box){0, 0, width, height}, corner, 0)) {
        return false;
    }
    drop_inner_exit(reader, in_room, layer, object);
    object->names_other_room = names_other_room(reader, in_room, &object->meta);
    object->visible = true;
    object->picture = ldtk_entity_picture(reader, document, entity, object->bounds, pivot);
    read_waypoints(
        reader, document, layer,
        (art_point){round(at.x / layer->step.x - pivot.x), round(at.y / layer->step.y - pivot.y)},
        object);
    return true;
}

void ldtk_read_entities(ldtk_reader *reader, const room *in_room, const cJSON *list,
                        map_layer *layer)
{
    if (!imported_map_allocate_objects(reader->map, layer, cJSON_GetArraySize(list))) {
        return;
    }
    const cJSON *entity = list->child;
    while (entity != NULL &&
           read_entity(reader, in_room, entity, layer, &layer->objects[layer->object_count])) {
        layer->object_count++;
        entity = entity->next;
    }
}
