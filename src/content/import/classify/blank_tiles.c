#include "content/import/classify/blank_tiles.h"

#include "base/image.h"
#include "content/import/classify/classify.h"

enum {
    /* Decoded or examined for one map. Past it, tiles are taken to have a picture. */
    MOST_PIXELS = 32 * 1024 * 1024
};

static bool is_transparent(Uint32 pixel, art_colour key)
{
    const Uint32 key_pixel = (Uint32)key.red << 16 | (Uint32)key.green << 8 | key.blue;
    return pixel >> 24 == 0 || (key.alpha != 0 && (pixel & 0xFFFFFF) == key_pixel);
}

static bool is_blank(const SDL_Surface *image, const art_piece *piece, art_colour key,
                     int64_t *pixels_left)
{
    if (piece->frame_count > 0 || piece->x < 0 || piece->y < 0 || piece->width <= 0 ||
        piece->height <= 0 || piece->width > image->w - piece->x ||
        piece->height > image->h - piece->y) {
        return false;
    }
    for (int32_t y = piece->y; y < piece->y + piece->height; y++) {
        const Uint32 *row = image_row(image, y);
        for (int32_t x = piece->x; x < piece->x + piece->width; x++) {
            if (--*pixels_left < 0 || !is_transparent(row[x], key)) {
                return false;
            }
        }
    }
    return true;
}

static void find_in_image(imported_map *map, int32_t index, int64_t *pixels_left)
{
    const art_image *source = &map->images[index];
    const int64_t cost = (int64_t)source->width * source->height + map->tile_count;
    if (source->width == 0 || cost > *pixels_left) {
        return;
    }
    *pixels_left -= cost;
    SDL_Surface *image = image_load(source->path);
    for (int32_t i = 1; i < map->tile_count && image != NULL; i++) {
        map_tile *tile = &map->tiles[i];
        if (tile->piece.image == index) {
            tile->is_blank = is_blank(image, &tile->piece, source->key, pixels_left);
        }
    }
    SDL_FreeSurface(image);
}

static bool may_take_layer_role(const map_layer *layer)
{
    return layer->kind == LAYER_TILES && !layer_has_parallax(layer);
}

/* Decodes only the images that such layers use, since a sky or a backdrop may be very large. */
static void find_blank_tiles(imported_map *map)
{
    bool is_wanted[IMPORT_MAX_FILES + 1] = {false};
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        if (may_take_layer_role(element->layer) && element->tile->piece.image >= 0) {
            is_wanted[element->tile->piece.image] = true;
        }
    }
    int64_t pixels_left = MOST_PIXELS;
    for (int32_t i = 0; i < map->image_count; i++) {
        if (is_wanted[i]) {
            find_in_image(map, i, &pixels_left);
        }
    }
}

/*
 * Blank tiles that fill the gaps of a layer are air. Otherwise they were placed on purpose if the
 * layer is for collision or a hazard and not for pictures, or if it holds nothing else.
 */
static bool blanks_are_air(const map_layer *layer)
{
    if (layer_is_nearly_full(layer, layer->tile_count)) {
        return true;
    }
    bool has_pictures = false;
    for (int32_t i = 0; i < layer->element_count; i++) {
        has_pictures = has_pictures || !layer->elements[i].tile->is_blank;
    }
    return has_pictures && layer->meta.explicit_role == ROLE_NONE &&
           (metadata_hints(&layer->meta) & (HINT(SOLID) | KIND_HINTS)) == 0;
}

void blank_tiles_classify(imported_map *map)
{
    find_blank_tiles(map);
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        if (!may_take_layer_role(layer) || !blanks_are_air(layer)) {
            continue;
        }
        for (int32_t j = 0; j < layer->element_count; j++) {
            const map_element *element = &layer->elements[j];
            const bool has_own_meaning = element->own->explicit_role != ROLE_NONE ||
                                         (metadata_hints(element->own) & ~HINT(OPEN)) != 0;
            if (element->tile->is_blank && !has_own_meaning) {
                *element->given = (classification){.role = ROLE_IGNORE,
                                                   .source = "transparent tile in layer",
                                                   .name = layer->meta.name};
            }
        }
    }
}
