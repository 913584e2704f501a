/* A room's layers: grids of values, and the tiles that LDtk has already placed. */
#include <string.h>

#include "content/import/ldtk/reader.h"

/* A tile's key holds its tileset's number, its rectangle and its flips; a value's, its layer's. */
#define VALUE_KEY ((uint64_t)1 << 63)
#define TILE_KEY ((uint64_t)1 << 62)

enum {
    PLACE_BITS = 14,
    SIZE_BITS = 10,
    MOST_TILESETS = 2048,
    WORK_A_VALUE = 12,
    WORK_A_TILE = 64
};

static bool lists_id(ldtk_reader *reader, const cJSON *ids, int64_t id)
{
    int64_t searched = 0;
    const cJSON *item = ids != NULL ? ids->child : NULL;
    for (; item != NULL && item->valuedouble != (double)id; item = item->next) {
        searched++;
    }
    return importer_spend(reader->in, BUDGET_WORK, searched + 16) && item != NULL;
}

static void label_tile(ldtk_reader *reader, const cJSON *tileset, box pixels, label *made)
{
    json_document *document = reader->document;
    sidecar *choices = reader->map->choices;
    const int32_t padding = field_integer(document, tileset, "padding", 0, LARGEST_TILE, 0);
    const int32_t step = field_integer(document, tileset, "tileGridSize", 1, LARGEST_TILE, 1) +
                         field_integer(document, tileset, "spacing", 0, LARGEST_TILE, 0);
    const int64_t columns = field_integer(document, tileset, "__cWid", 0, INT32_MAX, 0);
    const int64_t id = (pixels.top - padding) / step * columns + (pixels.left - padding) / step;
    const cJSON *tags = field_array(document, tileset, "enumTags");
    const cJSON *tag = NULL;
    cJSON_ArrayForEach (tag, tags) {
        if (reader->in->exhausted) {
            return;
        }
        if (lists_id(reader, field_array(document, tag, "tileIds"), id)) {
            const char *name = field_text(document, tag, "enumValueId", "");
            label_add_class(reader->in, made, name);
            sidecar_override(choices, SIDECAR_TILES, name, made);
        }
    }
    sidecar_override_numbered(choices, SIDECAR_TILES,
                              field_text(document, tileset, "identifier", ""), id, made);
}

static void seek_image(ldtk_reader *reader, definition *tileset)
{
    if (!tileset->image_sought) {
        tileset->image_sought = true;
        tileset->image =
            foreign_add_image(reader->map, reader->document,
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
    const uint32_t index = foreign_find_tile(reader->map, TILE_KEY | key, &is_new);
    if (is_new &&
        importer_spend(reader->in, BUDGET_WORK, 8 * (int64_t)cJSON_GetArraySize(tileset->source))) {
        seek_image(reader, tileset);
        foreign_tile *tile = &reader->map->tiles[index];
        tile->size = (art_point){width, height};
        tile->piece = (art_piece){tileset->image,
                                  pixels.left,
                                  pixels.top,
                                  width,
                                  height,
                                  flips,
                                  .box = {0, -height, width, 0}};
        label_tile(reader, tileset->source, pixels, &tile->label);
    }
    return index;
}

/* The object of a list that has this number under a key, or NULL. */
static const cJSON *find_by(ldtk_reader *reader, const cJSON *list, const char *key, double number)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        const cJSON *member = json_member(item, key);
        if (!importer_spend(reader->in, BUDGET_WORK, 4 * (int64_t)cJSON_GetArraySize(item) + 1) ||
            (member != NULL && member->valuedouble == number)) {
            break;
        }
    }
    return item;
}

static uint32_t value_tile(ldtk_reader *reader, const definition *defined, const char *layer_name,
                           int32_t value)
{
    json_document *document = reader->document;
    const int64_t number = defined != NULL ? defined - reader->layers.list + 1 : 0;
    bool is_new = false;
    const uint32_t index = foreign_find_tile(
        reader->map, VALUE_KEY | (uint64_t)number << 32 | (uint32_t)value, &is_new);
    if (!is_new) {
        return index;
    }
    const cJSON *source = defined != NULL ? defined->source : NULL;
    importer_spend(reader->in, BUDGET_WORK, 4 * (int64_t)cJSON_GetArraySize(source));
    const cJSON *entry =
        find_by(reader, field_array(document, source, "intGridValues"), "value", value);
    const cJSON *group =
        find_by(reader, field_array(document, source, "intGridValuesGroups"), "uid",
                field_integer(document, entry, "groupUid", 0, INT32_MAX, -1));
    label *made = &reader->map->tiles[index].label;
    label_start(reader->in, made, "", field_text(document, entry, "identifier", ""));
    label_add_class(reader->in, made, field_text(document, group, "identifier", ""));
    sidecar_override(reader->map->choices, SIDECAR_TILES, made->class_name, made);
    sidecar_override_numbered(reader->map->choices, SIDECAR_TILES, layer_name, value, made);
    made->name = made->class_name[0] != '\0'
                     ? made->class_name
                     : importer_format(reader->in, "%.200s:%d", layer_name, (int)value);
    return index;
}

static void read_values(ldtk_reader *reader, json_document *document, const cJSON *instance,
                        const definition *defined, foreign_layer *layer)
{
    const cJSON *values = json_member(instance, "intGridCsv");
    const int32_t columns = field_integer(document, instance, "__cWid", 0, INT32_MAX, 0);
    const int32_t rows = field_integer(document, instance, "__cHei", 0, INT32_MAX, 0);
    if (!level_check_size(document, values, columns, rows)) {
        return;
    }
    const int count = cJSON_GetArraySize(values);
    if (count != columns * rows) {
        json_error(document, values, "the layer's data %s: it has %d values for %d x %d cells",
                   count < columns * rows ? "is truncated" : "runs past its declared size", count,
                   (int)columns, (int)rows);
        return;
    }
    if (!importer_spend(reader->in, BUDGET_WORK, (int64_t)count * WORK_A_VALUE) ||
        !foreign_allocate_grid(reader->map, layer, columns, rows)) {
        return;
    }
    uint32_t *tile = layer->tiles;
    for (const cJSON *item = values->child; item != NULL; item = item->next) {
        int32_t value = 0;
        if (!json_as_integer(document, item, 0, INT32_MAX, &value)) {
            return;
        }
        *tile++ = value != 0 ? value_tile(reader, defined, layer->label.name, value) : 0;
    }
}

static void read_tiles(ldtk_reader *reader, json_document *document, const cJSON *instance,
                       const cJSON *list, foreign_layer *layer)
{
    importer *in = reader->in;
    definition *tileset =
        ldtk_find(reader, reader->tilesets, document, instance, "__tilesetDefUid");
    const int count = cJSON_GetArraySize(list);
    if (tileset == NULL) {
        json_warning(document, instance,
                     "the layer \"%.80s\" has no tileset, so its tiles are left out",
                     layer->label.name);
        return;
    }
    if (json_member(tileset->source, "relPath") == NULL && !tileset->image_sought &&
        reader->map->choices->art) {
        json_warning(reader->document, tileset->source,
                     "this tileset has no image file; Coyote's tiles stand in");
        seek_image(reader, tileset);
    }
    const int32_t size = field_integer(reader->document, tileset->source, "tileGridSize", 1,
                                       LARGEST_TILE, (int32_t)layer->step.x);
    layer->step = (art_point){size, size};
    layer->spots = importer_allocate(in, &in->scratch, count, sizeof *layer->spots);
    layer->opacities = importer_allocate(in, &in->scratch, count, sizeof *layer->opacities);
    if (!importer_spend(in, BUDGET_WORK, (int64_t)count * WORK_A_TILE) ||
        !foreign_allocate_grid(reader->map, layer, count, 1)) {
        return;
    }
    int32_t i = 0;
    for (const cJSON *item = list->child; item != NULL && !document->failed;
         item = item->next, i++) {
        const art_point from = ldtk_pair(document, item, "src");
        const int32_t bits = field_integer(document, item, "f", 0, 3, 0);
        const unsigned flips =
            ((bits & 1) != 0 ? ART_FLIP_X : 0U) | ((bits & 2) != 0 ? ART_FLIP_Y : 0U);
        const box pixels = {(int32_t)from.x, (int32_t)from.y, (int32_t)from.x + size,
                            (int32_t)from.y + size};
        layer->tiles[i] = ldtk_tile(reader, tileset, pixels, flips);
        layer->spots[i] = ldtk_pair(document, item, "px");
        layer->opacities[i] = colour_of_opacity(field_number(document, item, "a", 0, 1, 1)).alpha;
    }
}

void ldtk_label_layer(ldtk_reader *reader, const room *within, const cJSON *instance, label *made)
{
    importer_spend(reader->in, BUDGET_WORK, 32 * (int64_t)cJSON_GetArraySize(instance) + 32);
    label_start(reader->in, made, field_text(within->document, instance, "__identifier", ""), "");
    sidecar_override(reader->map->choices, SIDECAR_LAYERS, made->name, made);
}

/*
 * LDtk's factor is 0 for a layer that moves with the level, and is measured from a room's middle.
 */
static layer_style read_style(ldtk_reader *reader, const room *within, const cJSON *instance,
                              const definition *defined)
{
    json_document *document = within->document;
    const cJSON *source = defined != NULL ? defined->source : NULL;
    const art_box area = within->area;
    return (layer_style){
        .offset = {area.left + field_pixels(document, instance, "__pxTotalOffsetX", 0),
                   area.top + field_pixels(document, instance, "__pxTotalOffsetY", 0)},
        .parallax = {1 - field_number(reader->document, source, "parallaxFactorX", -1, 1, 0),
                     1 - field_number(reader->document, source, "parallaxFactorY", -1, 1, 0)},
        .anchor = {(area.left + area.right) / 2, (area.top + area.bottom) / 2},
        .tint = colour_of_opacity(field_number(document, instance, "__opacity", 0, 1, 1)),
        .visible = field_flag(document, instance, "visible", true)};
}

void ldtk_read_layer(ldtk_reader *reader, const room *within, const cJSON *instance)
{
    static const struct {
        const char *key;
        layer_kind kind;
    } parts[] = {{"intGridCsv", LAYER_VALUES},
                 {"autoLayerTiles", LAYER_TILES},
                 {"gridTiles", LAYER_TILES},
                 {"entityInstances", LAYER_OBJECTS}};
    json_document *document = within->document;
    if (json_as_object(document, instance) == NULL) {
        return;
    }
    label named;
    ldtk_label_layer(reader, within, instance, &named);
    const definition *kind = ldtk_find(reader, reader->layers, document, instance, "layerDefUid");
    const layer_style style = read_style(reader, within, instance, kind);
    const double grid =
        field_number(document, instance, "__gridSize", 1, LARGEST_TILE, reader->map->cell_size.x);
    const bool has_values = strcmp(field_text(document, instance, "__type", ""), "IntGrid") == 0;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        const cJSON *list = field_array(document, instance, parts[i].key);
        const bool is_due = list != NULL && (list->child != NULL || (has_values && i == 0));
        foreign_layer *layer =
            is_due ? foreign_add_layer(reader->map, parts[i].kind, &named, style) : NULL;
        if (layer == NULL) {
            continue;
        }
        layer->step = (art_point){grid, grid};
        layer->is_backdrop = (label_hints(&named) & HINT(BACKGROUND)) != 0;
        layer->is_derived = strcmp(parts[i].key, "autoLayerTiles") == 0;
        if (layer->kind == LAYER_VALUES) {
            read_values(reader, document, instance, kind, layer);
        } else if (layer->kind == LAYER_TILES) {
            read_tiles(reader, document, instance, list, layer);
        } else {
            ldtk_read_entities(reader, within, list, layer);
        }
    }
}
