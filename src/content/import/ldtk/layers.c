/* A room's layers: grids of values, and the tiles that LDtk has already placed. */
#include <string.h>

#include "content/import/ldtk/ldtk.h"

enum {
    WORK_PER_VALUE = 12,
    WORK_PER_TILE = 64
};

static void read_values(ldtk_reader *reader, json_document *document, const cJSON *instance,
                        const definition *defined, map_layer *layer)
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
    if (!importer_spend(reader->imp, BUDGET_WORK, (int64_t)count * WORK_PER_VALUE) ||
        !imported_map_allocate_grid(reader->map, layer, columns, rows)) {
        return;
    }
    uint32_t *tile = layer->tiles;
    for (const cJSON *item = values->child; item != NULL; item = item->next) {
        int32_t value = 0;
        if (!json_as_integer(document, item, 0, INT32_MAX, &value)) {
            return;
        }
        *tile++ = value != 0 ? ldtk_value_tile(reader, defined, layer->meta.name, value) : 0;
    }
}

static void read_tiles(ldtk_reader *reader, json_document *document, const cJSON *instance,
                       const definition *defined, const cJSON *list, map_layer *layer)
{
    importer *imp = reader->imp;
    definition *tileset =
        ldtk_find(reader, reader->tilesets, document, instance, "__tilesetDefUid");
    const int count = cJSON_GetArraySize(list);
    if (tileset == NULL) {
        json_warning(document, instance,
                     "the layer \"%.80s\" has no tileset, so its tiles are left out",
                     layer->meta.name);
        return;
    }
    if (json_member(tileset->source, "relPath") == NULL && !tileset->image_added &&
        reader->map->overrides->art) {
        json_warning(reader->document, tileset->source,
                     "this tileset has no image file; Coyote's tiles stand in");
        ldtk_add_tileset_image(reader, tileset);
    }
    const int32_t size = field_integer(reader->document, tileset->source, "tileGridSize", 1,
                                       LARGEST_TILE, (int32_t)layer->step.x);
    const double spare = layer->step.x - size;
    /* A rule has already put its tiles where its own pivot says. */
    const cJSON *pivots = defined != NULL && !layer->is_derived ? defined->source : NULL;
    const art_point pivot = {field_number(reader->document, pivots, "tilePivotX", 0, 1, 0),
                             field_number(reader->document, pivots, "tilePivotY", 0, 1, 0)};
    layer->step = (art_point){size, size};
    layer->positions = importer_allocate(imp, count, sizeof *layer->positions);
    layer->opacities = importer_allocate(imp, count, sizeof *layer->opacities);
    if (!importer_spend(imp, BUDGET_WORK, (int64_t)count * WORK_PER_TILE) ||
        !imported_map_allocate_grid(reader->map, layer, count, 1)) {
        return;
    }
    int32_t i = 0;
    for (const cJSON *item = list->child; item != NULL && !document->failed;
         item = item->next, i++) {
        const art_point from = field_pair(document, item, "src");
        const int32_t bits = field_integer(document, item, "f", 0, 3, 0);
        const unsigned flips =
            ((bits & 1) != 0 ? ART_FLIP_X : 0U) | ((bits & 2) != 0 ? ART_FLIP_Y : 0U);
        const box pixels = {(int32_t)from.x, (int32_t)from.y, (int32_t)from.x + size,
                            (int32_t)from.y + size};
        layer->tiles[i] = ldtk_tile(reader, tileset, pixels, flips);
        layer->positions[i] =
            ldtk_tile_corner(field_pair(document, item, "px"), spare, pivot, flips);
        layer->opacities[i] =
            art_colour_of_opacity(field_number(document, item, "a", 0, 1, 1)).alpha;
    }
}

void ldtk_read_layer_metadata(ldtk_reader *reader, const room *in_room, const cJSON *instance,
                              metadata *meta)
{
    importer_spend(reader->imp, BUDGET_WORK, 32 * (int64_t)cJSON_GetArraySize(instance) + 32);
    metadata_init(reader->imp, meta, field_text(in_room->document, instance, "__identifier", ""),
                  "");
    sidecar_override(reader->map->overrides, SIDECAR_LAYERS, meta->name, meta);
}

/* LDtk's parallax is 0 for a layer that moves with the level, and counts from a room's middle. */
static layer_style read_style(ldtk_reader *reader, const room *in_room, const cJSON *instance,
                              const definition *defined)
{
    json_document *document = in_room->document;
    const cJSON *source = defined != NULL ? defined->source : NULL;
    const art_box area = in_room->area;
    return (layer_style){
        .offset = {area.left + field_pixels(document, instance, "__pxTotalOffsetX", 0),
                   area.top + field_pixels(document, instance, "__pxTotalOffsetY", 0)},
        .parallax = {1 - field_number(reader->document, source, "parallaxFactorX", -1, 1, 0),
                     1 - field_number(reader->document, source, "parallaxFactorY", -1, 1, 0)},
        .anchor = {(area.left + area.right) / 2, (area.top + area.bottom) / 2},
        .tint = art_colour_of_opacity(field_number(document, instance, "__opacity", 0, 1, 1)),
        .visible = field_flag(document, instance, "visible", true)};
}

void ldtk_read_layer(ldtk_reader *reader, const room *in_room, const cJSON *instance)
{
    static const struct {
        const char *key;
        layer_kind kind;
    } parts[] = {{"intGridCsv", LAYER_VALUES},
                 {"autoLayerTiles", LAYER_TILES},
                 {"gridTiles", LAYER_TILES},
                 {"entityInstances", LAYER_OBJECTS}};
    json_document *document = in_room->document;
    if (json_as_object(document, instance) == NULL) {
        return;
    }
    metadata meta;
    ldtk_read_layer_metadata(reader, in_room, instance, &meta);
    const definition *kind = ldtk_find(reader, reader->layers, document, instance, "layerDefUid");
    const layer_style style = read_style(reader, in_room, instance, kind);
    const double grid =
        field_number(document, instance, "__gridSize", 1, LARGEST_TILE, reader->map->cell_size.x);
    const bool has_values = strcmp(field_text(document, instance, "__type", ""), "IntGrid") == 0;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        const cJSON *list = field_array(document, instance, parts[i].key);
        const bool is_present = list != NULL && (list->child != NULL || (has_values && i == 0));
        map_layer *layer =
            is_present ? imported_map_add_layer(reader->map, parts[i].kind, &meta, style) : NULL;
        if (layer == NULL) {
            continue;
        }
        layer->step = (art_point){grid, grid};
        layer->is_backdrop = (metadata_hints(&meta) & HINT(BACKGROUND)) != 0;
        layer->is_derived = strcmp(parts[i].key, "autoLayerTiles") == 0;
        if (layer->kind == LAYER_VALUES) {
            read_values(reader, document, instance, kind, layer);
        } else if (layer->kind == LAYER_TILES) {
            read_tiles(reader, document, instance, kind, list, layer);
        } else {
            ldtk_read_entities(reader, in_room, list, layer);
        }
    }
}
