/* Object layers, and the templates that their objects fill in from. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/import/tiled/reader.h"

enum {
    ELLIPSE_POINTS = 24
};

/* What an object or its template says, apart from its place. */
typedef struct object_form {
    label label;
    uint32_t tile;
    art_point alignment;
    double width, height, rotation, opacity;
    bool visible, is_ellipse, is_line;
    const char *text;
    const art_point *points;
    int32_t point_count;
} object_form;

typedef struct object_template {
    const char *written; /* its path in the map */
    object_form form;
    struct object_template *older;
} object_template;

art_point *tiled_read_points(tiled_reader *reader, json_document *document, const cJSON *list,
                             int32_t *count)
{
    const int size = cJSON_GetArraySize(list);
    art_point *points =
        size > 0 ? importer_allocate(reader->in, &reader->in->scratch, size, sizeof *points) : NULL;
    *count = 0;
    for (const cJSON *point = points != NULL ? list->child : NULL; point != NULL;
         point = point->next) {
        points[(*count)++] = (art_point){field_pixels(document, point, "x", 0),
                                         field_pixels(document, point, "y", 0)};
    }
    return points;
}

static void read_form_tile(tiled_reader *reader, json_document *document, const cJSON *source,
                           const tileset_list *tilesets, object_form *form)
{
    const uint32_t gid =
        (uint32_t)(int64_t)field_number(document, source, "gid", INT32_MIN, UINT32_MAX, 0);
    const uint32_t tile = tiled_tile(reader, tilesets, gid);
    label *inherited =
        tile != 0 ? importer_allocate(reader->in, &reader->in->scratch, 1, sizeof *inherited)
                  : NULL;
    if (inherited != NULL) {
        const tileset_use *use = tiled_find_tileset(tilesets, gid);
        form->tile = tile;
        form->alignment = use != NULL ? use->set->alignment : (art_point){0, 1};
        *inherited = reader->map->tiles[tile].label;
        label_inherit(&form->label, inherited);
    }
}

/* The base is the object's template, or NULL. */
static object_form read_form(tiled_reader *reader, json_document *document, const cJSON *source,
                             const tileset_list *tilesets, const object_form *base)
{
    object_form form = base != NULL ? *base : (object_form){.visible = true, .opacity = 1};
    tiled_read_label(reader, document, source, field_text(document, source, "name", ""), true,
                     &form.label);
    if (base != NULL) {
        label_inherit(&form.label, &base->label);
    }
    read_form_tile(reader, document, source, tilesets, &form);
    form.width = field_pixels(document, source, "width", form.width);
    form.height = field_pixels(document, source, "height", form.height);
    form.rotation = field_pixels(document, source, "rotation", form.rotation);
    form.opacity = field_number(document, source, "opacity", 0, 1, form.opacity);
    form.visible = field_flag(document, source, "visible", form.visible);
    form.is_ellipse = field_flag(document, source, "ellipse", form.is_ellipse);
    if (json_member(source, "text") != NULL) {
        form.text = field_text(document, json_member(source, "text"), "text", "");
    }
    const cJSON *line = field_array(document, source, "polyline");
    const cJSON *points = line != NULL ? line : field_array(document, source, "polygon");
    if (points != NULL) {
        form.is_line = line != NULL;
        form.points = tiled_read_points(reader, document, points, &form.point_count);
    }
    return form;
}

static const object_form *open_template(tiled_reader *reader, const cJSON *path)
{
    const char *written = "";
    json_as_string(reader->document, path, &written);
    const int64_t work = (int64_t)strlen(written) / 32 + 1;
    for (const object_template *t = reader->newest_template; t != NULL; t = t->older) {
        if (strcmp(t->written, written) == 0 || !importer_spend(reader->in, BUDGET_WORK, work)) {
            return &t->form;
        }
    }
    json_document *document = importer_open(reader->in, reader->document, path, "template");
    object_template *made = importer_allocate(reader->in, &reader->in->scratch, 1, sizeof *made);
    if (document == NULL || made == NULL) {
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
        *made = (object_template){written, read_form(reader, document, object, &tilesets, NULL),
                                  reader->newest_template};
        reader->newest_template = made;
        return &made->form;
    }
    return NULL;
}

static bool place_tile(tiled_reader *reader, const object_form *form, art_point origin,
                       foreign_object *object)
{
    const foreign_tile *tile = &reader->map->tiles[form->tile];
    const art_point natural = {fmax(tile->size.x, 1), fmax(tile->size.y, 1)};
    const double width = form->width > 0 ? form->width : natural.x;
    const double height = form->height > 0 ? form->height : natural.y;
    const double left = tile->piece.box.left * width / natural.x - form->alignment.x * width;
    const double top = tile->piece.box.bottom * height / natural.y - form->alignment.y * height;
    const art_point turned =
        point_turned((art_point){left + width / 2, top + height / 2}, form->rotation);
    const art_point middle = {origin.x + turned.x, origin.y + turned.y};
    object->picture = (art_sprite){
        form->tile,
        colour_of_opacity(form->opacity),
        {middle.x - width / 2, middle.y - height / 2, middle.x + width / 2, middle.y + height / 2},
        fmod(form->rotation, 360)};
    return foreign_set_box(reader->map, object, (art_box){left, top, left + width, top + height},
                           origin, form->rotation);
}

static bool place_shape(tiled_reader *reader, const object_form *form, art_point origin,
                        foreign_object *object)
{
    foreign_map *map = reader->map;
    if (form->point_count > 0) {
        const art_point first = form->points[0];
        const art_point last = form->points[form->point_count - 1];
        const bool meets = form->point_count > 3 &&
                           hypot(first.x - last.x, first.y - last.y) < reader->tile_size.x / 4;
        object->shape = form->is_line && !meets ? SHAPE_LINE : SHAPE_AREA;
        return foreign_set_outline(map, object, form->points, form->point_count, origin,
                                   form->rotation);
    }
    if (form->is_ellipse && form->width > 0 && form->height > 0) {
        art_point points[ELLIPSE_POINTS];
        for (int i = 0; i < ELLIPSE_POINTS; i++) {
            const art_point unit = point_turned((art_point){1, 0}, 360.0 * i / ELLIPSE_POINTS);
            points[i] =
                (art_point){(unit.x + 1) * form->width / 2, (unit.y + 1) * form->height / 2};
        }
        object->shape = SHAPE_AREA;
        return foreign_set_outline(map, object, points, ELLIPSE_POINTS, origin, form->rotation);
    }
    const bool placed = foreign_set_box(map, object, (art_box){0, 0, form->width, form->height},
                                        origin, form->rotation);
    object->shape = form->text != NULL ? SHAPE_TEXT : object->shape;
    return placed;
}

static bool read_object(tiled_reader *reader, const cJSON *source, const foreign_layer *layer,
                        foreign_object *object)
{
    json_document *document = reader->document;
    sidecar *choices = reader->map->choices;
    const cJSON *template_path = json_member(source, "template");
    const object_form *base = template_path != NULL ? open_template(reader, template_path) : NULL;
    if (json_as_object(document, source) == NULL || (template_path != NULL && base == NULL)) {
        document->failed = true;
        return false;
    }
    const object_form form = read_form(reader, document, source, &reader->tilesets, base);
    const art_point origin = {layer->style.offset.x + field_pixels(document, source, "x", 0),
                              layer->style.offset.y + field_pixels(document, source, "y", 0)};
    *object = (foreign_object){.label = form.label,
                               .id = field_integer(document, source, "id", 0, INT32_MAX, 0),
                               .visible = form.visible,
                               .text = form.text,
                               .depth = origin.y};
    sidecar_override(choices, SIDECAR_OBJECTS, form.label.class_name, &object->label);
    sidecar_override(choices, SIDECAR_OBJECTS, form.label.name, &object->label);
    sidecar_override_numbered(choices, SIDECAR_OBJECTS, "id", object->id, &object->label);
    return (form.tile != 0 ? place_tile : place_shape)(reader, &form, origin, object);
}

void tiled_read_objects(tiled_reader *reader, const cJSON *source, foreign_layer *layer)
{
    json_document *document = reader->document;
    const cJSON *list = field_array(document, source, "objects");
    if (!foreign_allocate_objects(reader->map, layer, cJSON_GetArraySize(list))) {
        return;
    }
    const bool sorts = strcmp(field_text(document, source, "draworder", "topdown"), "index") != 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        foreign_object *object = &layer->objects[layer->object_count];
        if (!read_object(reader, item, layer, object)) {
            return;
        }
        object->depth = sorts ? object->depth : 0;
        layer->object_count++;
    }
}

static foreign_object *find_object(foreign_map *map, double id)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        if (!importer_spend(map->in, BUDGET_WORK, 4 * (int64_t)layer->object_count + 1)) {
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

static void link_route(foreign_map *map, foreign_object *object)
{
    const property *path = label_find(&object->label, "path");
    double id = 0;
    foreign_object *line =
        path != NULL && property_number(path, &id) && id > 0 ? find_object(map, id) : NULL;
    if (line == NULL || line == object || line->point_count < 2) {
        return;
    }
    const int32_t count = int_min(line->point_count - 1, PLATFORM_MAX_PATH + 1);
    object->route = importer_allocate(map->in, &map->in->scratch, count, sizeof *object->route);
    line->is_route = true;
    for (; object->route != NULL && object->route_count < count; object->route_count++) {
        const art_point to = line->outline[object->route_count + 1];
        object->route[object->route_count] =
            (art_point){to.x - line->outline[0].x, to.y - line->outline[0].y};
    }
}

void tiled_link_routes(tiled_reader *reader)
{
    foreign_map *map = reader->map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < map->layers[i]->object_count && !map->in->exhausted; j++) {
            link_route(map, &map->layers[i]->objects[j]);
        }
    }
}
