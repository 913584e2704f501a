/* Object layers, and the templates that their objects fill in from. */
#include <math.h>
#include <string.h>

#include "content/import/tiled/tiled.h"

enum {
    ELLIPSE_POINTS = 24
};

/* The values of an object or of its template, apart from its place. */
typedef struct object_data {
    metadata meta;
    uint32_t tile;
    art_point alignment;
    double width, height, rotation, opacity;
    bool visible, is_ellipse, is_line;
    const char *text;
    const art_point *points;
    int32_t point_count;
} object_data;

typedef struct object_template {
    const char *written; /* its path in the map */
    object_data data;
    struct object_template *previous;
} object_template;

static void read_object_tile(tiled_reader *reader, json_document *document, const cJSON *source,
                             const tileset_list *tilesets, object_data *data)
{
    const uint32_t gid =
        (uint32_t)(int64_t)field_number(document, source, "gid", INT32_MIN, UINT32_MAX, 0);
    const uint32_t tile = tiled_tile(reader, tilesets, gid);
    metadata *inherited = tile != 0 ? importer_allocate(reader->imp, 1, sizeof *inherited) : NULL;
    if (inherited != NULL) {
        const tileset_use *use = tiled_find_tileset(tilesets, gid);
        data->tile = tile;
        data->alignment = use != NULL ? use->set->alignment : (art_point){0, 1};
        *inherited = reader->map->tiles[tile].meta;
        metadata_inherit(&data->meta, inherited);
    }
}

/* The base is the object's template, or NULL. */
static object_data read_object_data(tiled_reader *reader, json_document *document,
                                    const cJSON *source, const tileset_list *tilesets,
                                    const object_data *base)
{
    object_data data = base != NULL ? *base : (object_data){.visible = true, .opacity = 1};
    tiled_read_metadata(reader, document, source, field_text(document, source, "name", ""), true,
                        &data.meta);
    if (base != NULL) {
        metadata_inherit(&data.meta, &base->meta);
    }
    read_object_tile(reader, document, source, tilesets, &data);
    data.width = field_pixels(document, source, "width", data.width);
    data.height = field_pixels(document, source, "height", data.height);
    data.rotation = field_pixels(document, source, "rotation", data.rotation);
    data.opacity = field_number(document, source, "opacity", 0, 1, data.opacity);
    data.visible = field_flag(document, source, "visible", data.visible);
    data.is_ellipse = field_flag(document, source, "ellipse", data.is_ellipse);
    if (json_member(source, "text") != NULL) {
        data.text = field_text(document, json_member(source, "text"), "text", "");
    }
    const cJSON *line = field_array(document, source, "polyline");
    const cJSON *points = line != NULL ? line : field_array(document, source, "polygon");
    if (points != NULL) {
        data.is_line = line != NULL;
        data.points = field_points(reader->imp, document, points, &data.point_count);
    }
    return data;
}

static const object_data *open_template(tiled_reader *reader, const cJSON *path)
{
    const char *written = "";
    json_as_string(reader->document, path, &written);
    const int64_t work = (int64_t)strlen(written) / 32 + 1;
    for (const object_template *t = reader->newest_template; t != NULL; t = t->previous) {
        if (strcmp(t->written, written) == 0 || !importer_spend(reader->imp, BUDGET_WORK, work)) {
            return &t->data;
        }
    }
    json_document *document = importer_open(reader->imp, reader->document, path, "template");
    object_template *added = importer_allocate(reader->imp, 1, sizeof *added);
    if (document == NULL || added == NULL) {
        return NULL;
    }
    const cJSON *object = json_member(document->root, "object");
    const cJSON *entry = json_member(document->root, "tileset");
    tileset_list tilesets = {0};
    if (!cJSON_IsObject(object)) {
        json_error(document, document->root, "this is not a Tiled template");
    } else if (json_member(object, "template") != NULL) {
        json_error(document, json_member(object, "template"),
                   "a template cannot refer to a template");
    } else if (entry == NULL || tiled_use_tileset(reader, document, entry, &tilesets)) {
        *added =
            (object_template){written, read_object_data(reader, document, object, &tilesets, NULL),
                              reader->newest_template};
        reader->newest_template = added;
        return &added->data;
    }
    return NULL;
}

static bool place_tile(tiled_reader *reader, const object_data *data, art_point origin,
                       map_object *object)
{
    const map_tile *tile = &reader->map->tiles[data->tile];
    const art_point natural = {fmax(tile->size.x, 1), fmax(tile->size.y, 1)};
    const double width = data->width > 0 ? data->width : natural.x;
    const double height = data->height > 0 ? data->height : natural.y;
    const double left = tile->piece.box.left * width / natural.x - data->alignment.x * width;
    const double top = tile->piece.box.bottom * height / natural.y - data->alignment.y * height;
    const art_point rotated =
        point_rotated((art_point){left + width / 2, top + height / 2}, data->rotation);
    const art_point middle = {origin.x + rotated.x, origin.y + rotated.y};
    object->picture = (art_sprite){
        data->tile,
        art_colour_of_opacity(data->opacity),
        {middle.x - width / 2, middle.y - height / 2, middle.x + width / 2, middle.y + height / 2},
        fmod(data->rotation, 360)};
    return imported_map_set_box(reader->map, object,
                                (art_box){left, top, left + width, top + height}, origin,
                                data->rotation);
}

static bool place_shape(tiled_reader *reader, const object_data *data, art_point origin,
                        map_object *object)
{
    imported_map *map = reader->map;
    if (data->point_count > 0) {
        const art_point first = data->points[0];
        const art_point last = data->points[data->point_count - 1];
        const bool meets = data->point_count > 3 &&
                           hypot(first.x - last.x, first.y - last.y) < reader->tile_size.x / 4;
        object->shape = data->is_line && !meets ? SHAPE_LINE : SHAPE_AREA;
        return imported_map_set_outline(map, object, data->points, data->point_count, origin,
                                        data->rotation);
    }
    if (data->is_ellipse && data->width > 0 && data->height > 0) {
        art_point points[ELLIPSE_POINTS];
        for (int i = 0; i < ELLIPSE_POINTS; i++) {
            const art_point unit = point_rotated((art_point){1, 0}, 360.0 * i / ELLIPSE_POINTS);
            points[i] =
                (art_point){(unit.x + 1) * data->width / 2, (unit.y + 1) * data->height / 2};
        }
        object->shape = SHAPE_AREA;
        return imported_map_set_outline(map, object, points, ELLIPSE_POINTS, origin,
                                        data->rotation);
    }
    const bool placed = imported_map_set_box(
        map, object, (art_box){0, 0, data->width, data->height}, origin, data->rotation);
    object->shape = data->text != NULL ? SHAPE_TEXT : object->shape;
    return placed;
}

static bool read_object(tiled_reader *reader, const cJSON *source, const map_layer *layer,
                        map_object *object)
{
    json_document *document = reader->document;
    sidecar *overrides = reader->map->overrides;
    const cJSON *template_path = json_member(source, "template");
    const object_data *base = template_path != NULL ? open_template(reader, template_path) : NULL;
    if (json_as_object(document, source) == NULL || (template_path != NULL && base == NULL)) {
        document->failed = true;
        return false;
    }
    const object_data data = read_object_data(reader, document, source, &reader->tilesets, base);
    const art_point origin = {layer->style.offset.x + field_pixels(document, source, "x", 0),
                              layer->style.offset.y + field_pixels(document, source, "y", 0)};
    *object = (map_object){.meta = data.meta,
                           .id = field_integer(document, source, "id", 0, INT32_MAX, 0),
                           .visible = data.visible,
                           .text = data.text,
                           .depth = origin.y};
    sidecar_override(overrides, SIDECAR_OBJECTS, data.meta.class_name, &object->meta);
    sidecar_override(overrides, SIDECAR_OBJECTS, data.meta.name, &object->meta);
    sidecar_override_numbered(overrides, SIDECAR_OBJECTS, "id", object->id, &object->meta);
    return (data.tile != 0 ? place_tile : place_shape)(reader, &data, origin, object);
}

void tiled_read_objects(tiled_reader *reader, const cJSON *source, map_layer *layer)
{
    json_document *document = reader->document;
    const cJSON *list = field_array(document, source, "objects");
    if (!imported_map_allocate_objects(reader->map, layer, cJSON_GetArraySize(list))) {
        return;
    }
    const bool sorts = strcmp(field_text(document, source, "draworder", "topdown"), "index") != 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        map_object *object = &layer->objects[layer->object_count];
        if (!read_object(reader, item, layer, object)) {
            return;
        }
        object->depth = sorts ? object->depth : 0;
        layer->object_count++;
    }
}

static map_object *find_object(imported_map *map, double id)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        if (!importer_spend(map->imp, BUDGET_WORK, 4 * (int64_t)layer->object_count + 1)) {
            return NULL;
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            if (layer->objects[j].id == id) {
                return &layer->objects[j];
            }
        }
    }
    return NULL;
}

static void link_path(imported_map *map, map_object *object)
{
    const property *path = metadata_find_property(&object->meta, "path");
    double id = 0;
    map_object *line =
        path != NULL && property_number(path, &id) && id > 0 ? find_object(map, id) : NULL;
    if (line == NULL || line == object || line->point_count < 2) {
        return;
    }
    const int32_t count = int_min(line->point_count - 1, PLATFORM_MAX_PATH + 1);
    object->waypoints = importer_allocate(map->imp, count, sizeof *object->waypoints);
    line->is_path = true;
    for (; object->waypoints != NULL && object->waypoint_count < count; object->waypoint_count++) {
        const art_point to = line->outline[object->waypoint_count + 1];
        object->waypoints[object->waypoint_count] =
            (art_point){to.x - line->outline[0].x, to.y - line->outline[0].y};
    }
}

void tiled_link_paths(tiled_reader *reader)
{
    imported_map *map = reader->map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < map->layers[i]->object_count && !map->imp->exhausted; j++) {
            link_path(map, &map->layers[i]->objects[j]);
        }
    }
}
