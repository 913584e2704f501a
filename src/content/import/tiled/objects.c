/* Object layers: the outline and picture of each object, and the paths that link them. */
#include <math.h>
#include <string.h>

#include "content/import/tiled/object_data.h"

enum {
    ELLIPSE_POINTS = 24,
    CAPSULE_POINTS = ELLIPSE_POINTS + 4 /* its quarters share no ends */
};

static bool place_tile(tiled_reader *reader, const object_data *data, art_point origin,
                       map_object *object)
{
    static const tileset no_tileset = {.alignment = {0, 1}};
    const map_tile *tile = &reader->map->tiles[data->tile];
    const tileset *set = data->set != NULL && tile->key != 0 ? data->set : &no_tileset;
    const art_point natural = {fmax(tile->size.x, 1), fmax(tile->size.y, 1)};
    const double width = data->width > 0 ? data->width : natural.x;
    const double height = data->height > 0 ? data->height : natural.y;
    const art_point alignment = data->set != NULL ? data->set->alignment : set->alignment;
    const art_point corner = {-alignment.x * width, -alignment.y * height};
    const art_box fitted = tiled_fit_picture(
        set, natural, (art_box){corner.x, corner.y, corner.x + width, corner.y + height});
    const art_point half = {(fitted.right - fitted.left) / 2, (fitted.bottom - fitted.top) / 2};
    const art_point rotated =
        point_rotated((art_point){fitted.left + half.x, fitted.top + half.y}, data->rotation);
    const art_point middle = {origin.x + rotated.x, origin.y + rotated.y};
    object->picture =
        (art_sprite){data->tile,
                     art_colour_of_opacity(data->opacity),
                     {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y},
                     fmod(data->rotation, 360)};
    /* The object keeps its whole box, though a picture that keeps its aspect may not fill it. */
    const double left = set->offset.x * width / natural.x + corner.x;
    const double top = set->offset.y * height / natural.y + corner.y;
    return imported_map_set_box(reader->map, object,
                                (art_box){left, top, left + width, top + height}, origin,
                                data->rotation);
}

/* A box whose shorter sides are half circles: a quarter of a circle at each corner. */
static void outline_capsule(double width, double height, art_point points[CAPSULE_POINTS])
{
    const int per_corner = CAPSULE_POINTS / 4;
    const double radius = fmin(width, height) / 2;
    for (int i = 0; i < CAPSULE_POINTS; i++) {
        const int corner = i / per_corner; /* clockwise from the bottom right */
        const art_point centre = {corner == 0 || corner == 3 ? width - radius : radius,
                                  corner < 2 ? height - radius : radius};
        const art_point arm =
            point_rotated((art_point){radius, 0}, 360.0 * (i - corner) / ELLIPSE_POINTS);
        points[i] = (art_point){centre.x + arm.x, centre.y + arm.y};
    }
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
    if (data->is_capsule && data->width > 0 && data->height > 0) {
        art_point points[CAPSULE_POINTS];
        outline_capsule(data->width, data->height, points);
        object->shape = SHAPE_AREA;
        return imported_map_set_outline(map, object, points, CAPSULE_POINTS, origin,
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
    object_data data;
    if (!tiled_read_object_data(reader, source, &data)) {
        return false;
    }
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
