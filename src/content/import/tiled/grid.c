/* A tile layer's data, whole or in chunks. */
#include <stdlib.h>
#include <string.h>

#include "content/import/tiled/tiled.h"
#include "content/import/tiled/unpack.h"

enum {
    FARTHEST_CHUNK = 1 << 28, /* tiles */
    WORK_PER_LOOKUP = 6
};

typedef struct chunk {
    int32_t x, y, width, height;
} chunk;

static bool read_array(json_document *document, const cJSON *data, uint32_t *ids, size_t count)
{
    size_t found = 0;
    const cJSON *item = data->child;
    for (; item != NULL && found < count; item = item->next) {
        const double id = item->valuedouble;
        if (item->type != cJSON_Number || !unpack_is_tile_id(id)) {
            return json_error(document, item, BAD_TILE_ID);
        }
        ids[found++] = (uint32_t)(int64_t)id;
    }
    return unpack_check_count(document, data, found + (item != NULL), count);
}

static uint32_t tile_of(tiled_reader *reader, uint32_t gid)
{
    const uint32_t slot = (gid ^ gid >> 20) % GID_CACHE_SIZE;
    if (reader->cache[slot].gid != gid &&
        importer_spend(reader->imp, BUDGET_WORK, WORK_PER_LOOKUP)) {
        reader->cache[slot].gid = gid;
        reader->cache[slot].tile = tiled_tile(reader, &reader->tilesets, gid);
    }
    return reader->cache[slot].tile;
}

/* The holder is the layer or one of its chunks. */
static bool read_data(tiled_reader *reader, const cJSON *holder, tile_format format,
                      uint32_t *tiles, size_t count)
{
    json_document *document = reader->document;
    const cJSON *data = json_require(document, holder, "data");
    const bool read = cJSON_IsString(data) ? unpack_tiles(document, data, format, tiles, count)
                                           : json_as_array(document, data) != NULL &&
                                                 read_array(document, data, tiles, count);
    for (size_t i = 0; i < count; i++) {
        tiles[i] = read && tiles[i] != 0 ? tile_of(reader, tiles[i]) : 0;
    }
    return read;
}

static chunk read_extent(json_document *document, const cJSON *source)
{
    chunk extent = {field_integer(document, source, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0),
                    field_integer(document, source, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0), 0, 0};
    json_as_integer(document, json_require(document, source, "width"), 0, INT32_MAX, &extent.width);
    json_as_integer(document, json_require(document, source, "height"), 0, INT32_MAX,
                    &extent.height);
    if (!document->failed) {
        level_check_size(document, json_member(source, "width"), extent.width, extent.height);
    }
    return extent;
}

/* The rectangle that holds every chunk. */
static chunk measure_chunks(json_document *document, const cJSON *chunks)
{
    box all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    const cJSON *source = NULL;
    cJSON_ArrayForEach (source, chunks) {
        if (json_as_object(document, source) == NULL) {
            return (chunk){0};
        }
        const chunk part = read_extent(document, source);
        if (document->failed) {
            return (chunk){0};
        }
        all = box_union(all, (box){part.x, part.y, part.x + part.width, part.y + part.height});
    }
    level_check_size(document, chunks, all.right - all.left, all.bottom - all.top);
    return (chunk){all.left, all.top, all.right - all.left, all.bottom - all.top};
}

static void read_chunk(tiled_reader *reader, const cJSON *source, tile_format format,
                       map_layer *layer, chunk whole)
{
    const chunk part = read_extent(reader->document, source);
    const size_t count = (size_t)part.width * (size_t)part.height;
    if (!importer_spend(reader->imp, BUDGET_WORK, (int64_t)count * 2)) {
        return;
    }
    uint32_t *tiles = calloc(count, sizeof *tiles);
    if (tiles == NULL) {
        json_error(reader->document, NULL, "out of memory");
    } else if (read_data(reader, source, format, tiles, count)) {
        uint32_t *corner = &layer->tiles[(part.y - whole.y) * whole.width + part.x - whole.x];
        for (ptrdiff_t row = 0; row < part.height; row++) {
            memcpy(corner + row * whole.width, tiles + row * part.width,
                   (size_t)part.width * sizeof *tiles);
        }
    }
    free(tiles);
}

void tiled_read_grid(tiled_reader *reader, const cJSON *source, map_layer *layer)
{
    json_document *document = reader->document;
    const tile_format format = {field_text(document, source, "encoding", "base64"),
                                field_text(document, source, "compression", "")};
    const cJSON *chunks = field_array(document, source, "chunks");
    if (chunks != NULL && chunks->child == NULL) {
        return;
    }
    const chunk whole =
        chunks != NULL ? measure_chunks(document, chunks) : read_extent(document, source);
    if (document->failed ||
        !imported_map_allocate_grid(reader->map, layer, whole.width, whole.height)) {
        return;
    }
    layer->step = reader->tile_size;
    layer->leftward = reader->leftward;
    layer->upward = reader->upward;
    layer->style.offset.x += whole.x * layer->step.x;
    layer->style.offset.y += whole.y * layer->step.y;
    if (chunks == NULL) {
        read_data(reader, source, format, layer->tiles, (size_t)whole.width * (size_t)whole.height);
        return;
    }
    for (const cJSON *part = chunks->child; part != NULL && !document->failed; part = part->next) {
        read_chunk(reader, part, format, layer, whole);
    }
}
