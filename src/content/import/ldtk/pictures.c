/* Where LDtk draws the tile of an entity, and a tile that is not the size of its layer's grid. */
#include <math.h>
#include <string.h>

#include "content/import/ldtk/ldtk.h"

/* Of an entity's tile, for a mode of drawing. */
static art_point scale_for(const char *mode, art_point entity, art_point tile)
{
    const art_point stretch = {entity.x / tile.x, entity.y / tile.y};
    if (strcmp(mode, "Stretch") == 0) {
        return stretch;
    }
    if (strncmp(mode, "FullSize", strlen("FullSize")) == 0) {
        return (art_point){1, 1};
    }
    const double scale = (strcmp(mode, "Cover") == 0 ? fmax : fmin)(stretch.x, stretch.y);
    return (art_point){scale, scale};
}

/* A tile that is repeated or sliced over the entity marks a region, and is left to the editor. */
art_sprite ldtk_entity_picture(ldtk_reader *reader, json_document *document, const cJSON *entity,
                               art_box area, art_point pivot)
{
    const cJSON *tile = json_member(entity, "__tile");
    const definition *kind = ldtk_find(reader, reader->entities, document, entity, "defUid");
    const cJSON *defined = kind != NULL ? kind->source : NULL;
    definition *tileset = ldtk_find(reader, reader->tilesets, document, tile, "tilesetUid");
    const char *mode = field_text(reader->document, defined, "tileRenderMode", "");
    if (tileset == NULL || json_member(tileset->source, "relPath") == NULL ||
        strcmp(mode, "Repeat") == 0 || strcmp(mode, "NineSlice") == 0) {
        return (art_sprite){0};
    }
    const art_point whole = {field_integer(document, tile, "w", 1, LARGEST_TILE, 1),
                             field_integer(document, tile, "h", 1, LARGEST_TILE, 1)};
    const art_point bounds = {area.right - area.left, area.bottom - area.top};
    const art_point scale = scale_for(mode, bounds, whole);
    art_point size = {whole.x * scale.x, whole.y * scale.y};
    art_point part = whole; /* of the tile, in its own pixels */
    if ((strcmp(mode, "Cover") == 0 || strcmp(mode, "FullSizeCropped") == 0) && scale.x > 0) {
        size = (art_point){fmin(size.x, bounds.x), fmin(size.y, bounds.y)};
        part = (art_point){fmax(round(size.x / scale.x), 1), fmax(round(size.y / scale.y), 1)};
    }
    const int32_t x = field_integer(document, tile, "x", 0, INT32_MAX / 2, 0) +
                      (int32_t)((whole.x - part.x) * pivot.x);
    const int32_t y = field_integer(document, tile, "y", 0, INT32_MAX / 2, 0) +
                      (int32_t)((whole.y - part.y) * pivot.y);
    const art_point corner = {area.left + pivot.x * (bounds.x - size.x),
                              area.top + pivot.y * (bounds.y - size.y)};
    return (art_sprite){
        ldtk_tile(reader, tileset, (box){x, y, x + (int32_t)part.x, y + (int32_t)part.y}, 0),
        art_colour_of_opacity(field_number(reader->document, defined, "tileOpacity", 0, 1, 1)),
        {corner.x, corner.y, corner.x + size.x, corner.y + size.y},
        0};
}

art_point ldtk_tile_corner(art_point cell, double spare, art_point pivot, unsigned flips)
{
    return (art_point){cell.x + spare * ((flips & ART_FLIP_X) != 0 ? 1 - pivot.x : pivot.x),
                       cell.y + spare * ((flips & ART_FLIP_Y) != 0 ? 1 - pivot.y : pivot.y)};
}
