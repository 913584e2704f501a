#include "content/import/imported_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/image.h"

enum {
    TILE_TABLE_BITS = 17, /* twice the limit on tiles, so that the hash table is never full */
    LARGEST_IMAGE = 8192 * 8192
};

#define WHOLE_IMAGE_KEY 0xFFFFFFFF00000000U /* beyond the keys that readers use */

bool imported_map_init(imported_map *map, importer *imp, sidecar *overrides)
{
    *map = (imported_map){.imp = imp, .overrides = overrides, .tile_count = 1};
    metadata_init(imp, &map->meta, "", "");
    map->tile_table = importer_allocate(imp, 1 << TILE_TABLE_BITS, sizeof *map->tile_table);
    map->layers = importer_allocate(imp, IMPORT_MAX_LAYERS, sizeof(void *));
    /* Each image is a file, and the map's own file is outside the limit. */
    map->images = importer_allocate_art(imp, IMPORT_MAX_FILES + 1, sizeof *map->images);
    if (imp->exhausted) {
        return false;
    }
    if (!ARRAY_RESERVE(map->tiles, map->tile_capacity, 1)) {
        importer_out_of_memory(imp);
        return false;
    }
    map->tiles[0] = (map_tile){
        .meta = map->meta, .file_name = "", .slope = ROLE_NONE, .piece.image = ART_NO_IMAGE};
    map->meta.is_map = true;
    return true;
}

void imported_map_free(imported_map *map)
{
    free(map->tiles);
}

map_layer *imported_map_add_layer(imported_map *map, layer_kind kind, const metadata *meta,
                                  layer_style style)
{
    importer_spend(map->imp, BUDGET_LAYERS, 1);
    map_layer *layer = importer_allocate(map->imp, 1, sizeof *layer);
    if (layer != NULL) {
        *layer = (map_layer){.kind = kind, .meta = *meta, .style = style};
        map->layers[map->layer_count++] = layer;
    }
    return layer;
}

bool imported_map_allocate_grid(imported_map *map, map_layer *layer, int32_t columns, int32_t rows)
{
    importer *imp = map->imp;
    const int64_t count = (int64_t)columns * rows;
    if (importer_spend(imp, BUDGET_CELLS, count)) {
        layer->tiles = importer_allocate_art(imp, count, sizeof *layer->tiles);
    }
    layer->columns = layer->tiles != NULL ? columns : 0;
    layer->rows = layer->tiles != NULL ? rows : 0;
    return layer->tiles != NULL;
}

bool imported_map_allocate_objects(imported_map *map, map_layer *layer, int32_t count)
{
    importer *imp = map->imp;
    if (importer_spend(imp, BUDGET_OBJECTS, count)) {
        layer->objects = importer_allocate(imp, count, sizeof *layer->objects);
    }
    return layer->objects != NULL;
}

uint32_t imported_map_find_tile(imported_map *map, uint64_t key, bool *is_new)
{
    *is_new = false;
    uint32_t slot = (uint32_t)(key * 0x9E3779B97F4A7C15U >> (64 - TILE_TABLE_BITS));
    for (; map->tile_table[slot] != 0; slot = (slot + 1) % (1U << TILE_TABLE_BITS)) {
        if (map->tiles[map->tile_table[slot]].key == key) {
            return map->tile_table[slot];
        }
        if (!importer_spend(map->imp, BUDGET_WORK, 4)) {
            return 0;
        }
    }
    if (!importer_spend(map->imp, BUDGET_TILES, 1)) {
        return 0;
    }
    if (!ARRAY_RESERVE(map->tiles, map->tile_capacity, map->tile_count + 1)) {
        importer_out_of_memory(map->imp);
        return 0;
    }
    *is_new = true;
    map->tiles[map->tile_count] = map->tiles[0];
    map->tiles[map->tile_count].key = key;
    map->tile_table[slot] = (uint32_t)map->tile_count++;
    return map->tile_table[slot];
}

/* Sets the image's size and returns NULL, or else returns why the image is of no use. */
static const char *measure_image(art_image *image)
{
    const char *problem = file_read_problem(image->path);
    image_header header;
    if (problem != NULL || !image_read_header(image->path, &header)) {
        return problem != NULL ? problem : SDL_GetError();
    }
    if (header.format == IMAGE_UNKNOWN) {
        return "it is not a PNG, JPEG, GIF or BMP file";
    }
    if ((int64_t)header.width * header.height > LARGEST_IMAGE) {
        return "it has more than the limit of 8192 x 8192 pixels";
    }
    image->width = header.width;
    image->height = header.height;
    return NULL;
}

/* A lost folder of images must not crowd out the warnings about the level itself. */
static void warn_of_image(imported_map *map, json_document *from, const cJSON *at, const char *path,
                          const char *problem)
{
    enum {
        MOST_NAMED = 10
    };
    map->unreadable_images++;
    if (map->unreadable_images <= MOST_NAMED) {
        json_warning(from, at, "cannot read the image \"%.300s\": %s; Coyote's tiles stand in",
                     path, problem);
    } else if (map->unreadable_images == MOST_NAMED + 1) {
        json_warning(map->imp->document, NULL, "cannot read further images, which are not listed");
    }
}

int32_t imported_map_add_image(imported_map *map, json_document *from, const cJSON *at,
                               art_colour key)
{
    const char *written = "";
    json_as_string(from, at, &written);
    const char *path = written[0] != '\0' ? importer_find(map->imp, from, at) : NULL;
    if (path == NULL) {
        return ART_NO_IMAGE;
    }
    const art_image *same_file = NULL;
    for (int32_t i = 0; i < map->image_count; i++) {
        if (strcmp(map->images[i].path, path) == 0) {
            same_file = &map->images[i];
            if (memcmp(&same_file->key, &key, sizeof key) == 0) {
                return i;
            }
        }
    }
    if (same_file != NULL) { /* with another transparent colour, it counts as another file */
        if (!importer_spend(map->imp, BUDGET_FILES, 1)) {
            return ART_NO_IMAGE;
        }
        map->images[map->image_count] = (art_image){path, same_file->width, same_file->height, key};
        return map->image_count++;
    }
    map->images[map->image_count] = (art_image){.path = path, .key = key};
    const char *problem = measure_image(&map->images[map->image_count]);
    if (problem != NULL && map->overrides->art) {
        warn_of_image(map, from, at, path, problem);
    }
    return map->image_count++;
}

uint32_t imported_map_whole_image(imported_map *map, int32_t image)
{
    bool is_new = false;
    const uint32_t index = imported_map_find_tile(map, WHOLE_IMAGE_KEY | (uint32_t)image, &is_new);
    if (is_new) {
        map_tile *tile = &map->tiles[index];
        const int32_t width = image >= 0 ? map->images[image].width : 0;
        const int32_t height = image >= 0 ? map->images[image].height : 0;
        tile->size = (art_point){width, height};
        tile->piece = (art_piece){
            .image = image, .width = width, .height = height, .box = {0, -height, width, 0}};
    }
    return index;
}

bool imported_map_set_outline(imported_map *map, map_object *object, const art_point *points,
                              int32_t count, art_point origin, double rotation)
{
    enum {
        WORK_PER_POINT = 16
    };
    importer_spend(map->imp, BUDGET_WORK, (int64_t)count * WORK_PER_POINT);
    object->outline = importer_allocate(map->imp, count, sizeof *points);
    if (object->outline == NULL) {
        return false;
    }
    object->point_count = count;
    for (int32_t i = 0; i < count; i++) {
        const art_point rotated = point_rotated(points[i], rotation);
        const art_point at = {origin.x + rotated.x, origin.y + rotated.y};
        const art_box dot = {at.x, at.y, at.x, at.y};
        object->outline[i] = at;
        object->bounds = i > 0 ? art_box_union(object->bounds, dot) : dot;
    }
    return true;
}

bool imported_map_set_box(imported_map *map, map_object *object, art_box area, art_point origin,
                          double rotation)
{
    const art_point corners[] = {{area.left, area.top},
                                 {area.right, area.top},
                                 {area.right, area.bottom},
                                 {area.left, area.bottom}};
    const bool is_point = area.left == area.right && area.top == area.bottom;
    object->shape = is_point ? SHAPE_POINT : SHAPE_AREA;
    return imported_map_set_outline(map, object, corners, is_point ? 1 : 4, origin, rotation);
}
