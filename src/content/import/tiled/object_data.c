#include "content/import/tiled/object_data.h"

#include <string.h>

#include "base/file.h"

typedef struct object_template {
    const char *written; /* its path in the map */
    object_data data;
    struct object_template *previous;
} object_template;

/* Inherits from the template, and then from the tile. The base is the template, or NULL. */
static void inherit(tiled_reader *reader, const object_data *base, bool has_own_tile,
                    object_data *data)
{
    data->meta_without_tile = data->meta;
    if (!has_own_tile) {
        if (base != NULL) {
            metadata_inherit(&data->meta, &base->meta);
        }
        return;
    }
    metadata *parents = importer_allocate(reader->imp, base != NULL ? 2 : 1, sizeof *parents);
    if (parents == NULL) {
        return;
    }
    parents[0] = reader->map->tiles[data->tile].meta;
    if (base != NULL) {
        parents[1] = base->meta_without_tile;
        metadata_inherit(&parents[1], &parents[0]);
    }
    metadata_inherit(&data->meta, &parents[base != NULL]);
}

/* Returns whether the object names a tile. */
static bool read_object_tile(tiled_reader *reader, json_document *document, const cJSON *source,
                             const tileset_list *tilesets, object_data *data)
{
    const uint32_t gid =
        (uint32_t)(int64_t)field_number(document, source, "gid", INT32_MIN, UINT32_MAX, 0);
    const uint32_t tile = tiled_tile(reader, tilesets, gid);
    if (tile != 0) {
        const tileset_use *use = tiled_find_tileset(tilesets, gid);
        data->tile = tile;
        data->set = use != NULL ? use->set : NULL;
    }
    return tile != 0;
}

/* The base is the object's template, or NULL. */
static object_data read_object_data(tiled_reader *reader, json_document *document,
                                    const cJSON *source, const tileset_list *tilesets,
                                    const object_data *base)
{
    object_data data = base != NULL ? *base : (object_data){.visible = true, .opacity = 1};
    tiled_read_metadata(reader, document, source, field_text(document, source, "name", ""), true,
                        &data.meta);
    const bool has_own_tile = read_object_tile(reader, document, source, tilesets, &data);
    inherit(reader, base, has_own_tile, &data);
    data.width = field_pixels(document, source, "width", data.width);
    data.height = field_pixels(document, source, "height", data.height);
    data.rotation = field_pixels(document, source, "rotation", data.rotation);
    data.opacity = field_number(document, source, "opacity", 0, 1, data.opacity);
    data.visible = field_flag(document, source, "visible", data.visible);
    data.is_ellipse = field_flag(document, source, "ellipse", data.is_ellipse);
    data.is_capsule = field_flag(document, source, "capsule", data.is_capsule);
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

static bool read_template(tiled_reader *reader, json_document *document, object_data *data)
{
    const cJSON *object = json_member(document->root, "object");
    const cJSON *entry = json_member(document->root, "tileset");
    tileset_list tilesets = {0};
    if (!cJSON_IsObject(object)) {
        return json_error(document, document->root, "this is not a Tiled template");
    }
    if (json_member(object, "template") != NULL) {
        return json_error(document, json_member(object, "template"),
                          "a template cannot refer to a template");
    }
    if (entry != NULL && !tiled_use_tileset(reader, document, entry, &tilesets)) {
        return false;
    }
    *data = read_object_data(reader, document, object, &tilesets, NULL);
    return true;
}

/* Its file's name is all that is left to say what its objects are. */
static object_data lost_template(tiled_reader *reader, const cJSON *at, const char *path)
{
    json_warning(reader->document, at,
                 "the template \"%.300s\" is missing, so its objects have only its name and their "
                 "own values",
                 path);
    object_data data = {.visible = true, .opacity = 1};
    metadata_init(reader->imp, &data.meta, tiled_file_stem(reader, path), "");
    data.meta_without_tile = data.meta;
    return data;
}

static const object_data *open_template(tiled_reader *reader, const cJSON *at)
{
    const char *written = "";
    json_as_string(reader->document, at, &written);
    const int64_t work = (int64_t)strlen(written) / 32 + 1;
    for (const object_template *t = reader->newest_template; t != NULL; t = t->previous) {
        if (strcmp(t->written, written) == 0 || !importer_spend(reader->imp, BUDGET_WORK, work)) {
            return &t->data;
        }
    }
    const char *path = importer_find(reader->imp, reader->document, at);
    object_template *added = importer_allocate(reader->imp, 1, sizeof *added);
    if (path == NULL || added == NULL) {
        return NULL;
    }
    *added = (object_template){.written = written, .previous = reader->newest_template};
    if (file_exists(path)) {
        json_document *document =
            importer_open(reader->imp, reader->document, at, path, "template");
        if (document == NULL || !read_template(reader, document, &added->data)) {
            return NULL;
        }
    } else {
        added->data = lost_template(reader, at, path);
    }
    reader->newest_template = added;
    return &added->data;
}

bool tiled_read_object_data(tiled_reader *reader, const cJSON *source, object_data *data)
{
    json_document *document = reader->document;
    const cJSON *template_path = json_member(source, "template");
    const object_data *base = template_path != NULL ? open_template(reader, template_path) : NULL;
    if (json_as_object(document, source) == NULL || (template_path != NULL && base == NULL)) {
        document->failed = true;
        return false;
    }
    *data = read_object_data(reader, document, source, &reader->tilesets, base);
    return true;
}
