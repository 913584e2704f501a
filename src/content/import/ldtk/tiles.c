/* The map's tiles: one for each rectangle of a tileset, and each IntGrid value, that is in use. */
#include "content/import/ldtk/ldtk.h"

/* A tile's key holds its tileset's number, its rectangle and its flips; a value's, its layer's. */
#define VALUE_KEY ((uint64_t)1 << 63)
#define TILE_KEY ((uint64_t)1 << 62)

enum {
    PLACE_BITS = 14,
    SIZE_BITS = 10,
    MOST_TILESETS = 2048
};

static bool lists_id(ldtk_reader *reader, const cJSON *ids, int64_t id)
{
    int64_t searched = 0;
    const cJSON *item = ids != NULL ? ids->child : NULL;
    for (; item != NULL && item->valuedouble != (double)id; item = item->next) {
        searched++;
    }
    return importer_spend(reader->imp, BUDGET_WORK, searched + 16) && item != NULL;
}

static void read_tile_metadata(ldtk_reader *reader, const cJSON *tileset, box pixels,
                               metadata *meta)
{
    json_document *document = reader->document;
    sidecar *overrides = reader->map->overrides;
    const int32_t padding = field_integer(document, tileset, "padding", 0, LARGEST_TILE, 0);
    const int32_t step = field_integer(document, tileset, "tileGridSize", 1, LARGEST_TILE, 1) +
                         field_integer(document, tileset, "spacing", 0, LARGEST_TILE, 0);
    const int64_t columns = field_integer(document, tileset, "__cWid", 0, INT32_MAX, 0);
    const int64_t id = (pixels.top - padding) / step * columns + (pixels.left - padding) / step;
    const cJSON *tags = field_array(document, tileset, "enumTags");
    const cJSON *tag = NULL;
    cJSON_ArrayForEach (tag, tags) {
        if (reader->imp->exhausted) {
            return;
        }
        if (lists_id(reader, field_array(document, tag, "tileIds"), id)) {
            const char *name = field_text(document, tag, "enumValueId", "");
            metadata_add_class(reader->imp, meta, name);
            sidecar_override(overrides, SIDECAR_TILES, name, meta);
        }
    }
    sidecar_override_numbered(overrides, SIDECAR_TILES,
                              field_text(document, tileset, "identifier", ""), id, meta);
}

void ldtk_add_tileset_image(ldtk_reader *reader, definition *tileset)
{
    if (!tileset->image_added) {
        tileset->image_added = true;
        tileset->image =
            imported_map_add_image(reader->map, reader->document,
                                   json_member(tileset->source, "relPath"), (art_colour){0});
    }
}

uint32_t ldtk_tile(ldtk_reader *reader, definition *tileset, box pixels, unsigned flips)
{
    const int32_t width = pixels.right - pixels.left;
    const int32_t height = pixels.bottom - pixels.top;
    const int64_t number = tileset - reader->tilesets.list;
    if (pixels.left < 0 || pixels.top < 0 || (pixels.left | pixels.top) >> PLACE_BITS != 0 ||
        width < 1 || height < 1 || ((width - 1) | (height - 1)) >> SIZE_BITS != 0 ||
        number >= MOST_TILESETS) {
        return 0; /* beyond any image that could be read, or larger than LDtk allows */
    }
    uint64_t key = (uint64_t)number << PLACE_BITS | (uint64_t)pixels.left;
    key = (key << PLACE_BITS | (uint64_t)pixels.top) << SIZE_BITS | (uint64_t)(width - 1);
    key = (key << SIZE_BITS | (uint64_t)(height - 1)) << 3 | flips;
    bool is_new = false;
    const uint32_t index = imported_map_find_tile(reader->map, TILE_KEY | key, &is_new);
    if (is_new && importer_spend(reader->imp, BUDGET_WORK,
                                 8 * (int64_t)cJSON_GetArraySize(tileset->source))) {
        ldtk_add_tileset_image(reader, tileset);
        map_tile *tile = &reader->map->tiles[index];
        tile->size = (art_point){width, height};
        tile->piece = (art_piece){tileset->image,
                                  pixels.left,
                                  pixels.top,
                                  width,
                                  height,
                                  flips,
                                  .box = {0, -height, width, 0}};
        read_tile_metadata(reader, tileset->source, pixels, &tile->meta);
    }
    return index;
}

/* The object of a list that has this number under a key, or NULL. */
static const cJSON *find_by(ldtk_reader *reader, const cJSON *list, const char *key, double number)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        const cJSON *member = json_member(item, key);
        if (!importer_spend(reader->imp, BUDGET_WORK, 4 * (int64_t)cJSON_GetArraySize(item) + 1) ||
            (member != NULL && member->valuedouble == number)) {
            break;
        }
    }
    return item;
}

uint32_t ldtk_value_tile(ldtk_reader *reader, const definition *defined, const char *layer_name,
                         int32_t value)
{
    json_document *document = reader->document;
    const int64_t number = defined != NULL ? defined - reader->layers.list + 1 : 0;
    bool is_new = false;
    const uint32_t index = imported_map_find_tile(
        reader->map, VALUE_KEY | (uint64_t)number << 32 | (uint32_t)value, &is_new);
    if (!is_new) {
        return index;
    }
    const cJSON *source = defined != NULL ? defined->source : NULL;
    importer_spend(reader->imp, BUDGET_WORK, 4 * (int64_t)cJSON_GetArraySize(source));
    const cJSON *entry =
        find_by(reader, field_array(document, source, "intGridValues"), "value", value);
    const cJSON *group =
        find_by(reader, field_array(document, source, "intGridValuesGroups"), "uid",
                field_integer(document, entry, "groupUid", 0, INT32_MAX, -1));
    metadata *meta = &reader->map->tiles[index].meta;
    metadata_init(reader->imp, meta, "", field_text(document, entry, "identifier", ""));
    metadata_add_class(reader->imp, meta, field_text(document, group, "identifier", ""));
    sidecar_override(reader->map->overrides, SIDECAR_TILES, meta->class_name, meta);
    sidecar_override_numbered(reader->map->overrides, SIDECAR_TILES, layer_name, value, meta);
    meta->name = meta->class_name[0] != '\0'
                     ? meta->class_name
                     : importer_format(reader->imp, "%.200s:%d", layer_name, (int)value);
    return index;
}
