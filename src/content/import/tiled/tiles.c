/* The tiles of its tilesets that a map uses. */
#include <math.h>

#include "content/import/tiled/tiled.h"

enum {
    MOST_FRAMES = 1024,
    LONGEST_FRAME = 1000000, /* milliseconds */
    NOT_ANIMATED = 8         /* a bit beside the flips: the tile as a frame of an animation */
};

/* Its size is 0 if it cannot be read. */
static art_image sheet_image(tiled_reader *reader, tileset *set)
{
    if (!set->image_added) {
        set->image_added = true;
        set->image = imported_map_add_image(reader->map, set->document, set->image_path, set->key);
    }
    return set->image >= 0 ? reader->map->images[set->image] : (art_image){0};
}

/* Along one side of a sheet. */
static int64_t count_tiles(const tileset *set, int32_t pixels, int32_t tile_size)
{
    return tile_size > 0
               ? int_max(pixels - set->margin + set->spacing, 0) / (tile_size + set->spacing)
               : 0;
}

/* As in Tiled, the image decides: the saved figures are stale once it has been resized. */
static art_piece cut_from_sheet(tiled_reader *reader, tileset *set, uint32_t id)
{
    const art_image image = sheet_image(reader, set);
    const int64_t across = set->tile_width + set->spacing;
    const int64_t down = set->tile_height + set->spacing;
    const int64_t counted = count_tiles(set, image.width, set->tile_width);
    const int64_t columns = counted > 0 ? counted : 1;
    const int64_t x = set->margin + id % columns * across;
    const int64_t y = set->margin + id / columns * down;
    /* A tile past the edge of a sheet that has shrunk has no picture, so the game's stands in. */
    const bool is_off_sheet = image.width > 0 && (x + set->tile_width > image.width ||
                                                  y + set->tile_height > image.height);
    return (art_piece){.image = is_off_sheet ? ART_NO_IMAGE : set->image,
                       .x = (int32_t)(x < GID_MASK ? x : GID_MASK),
                       .y = (int32_t)(y < GID_MASK ? y : GID_MASK),
                       .width = set->tile_width,
                       .height = set->tile_height};
}

static art_piece take_own_image(tiled_reader *reader, const tileset *set, const cJSON *entry)
{
    json_document *document = set->document;
    imported_map *map = reader->map;
    art_piece piece = {.image = imported_map_add_image(
                           map, document, json_member(entry, "image"),
                           field_colour(document, entry, "transparentcolor", (art_colour){0}))};
    const art_image *image = piece.image >= 0 ? &map->images[piece.image] : &(art_image){0};
    int32_t width = image->width;
    int32_t height = image->height;
    if (width == 0) {
        width = tiled_field_size(document, entry, "imagewidth", set->tile_width);
        height = tiled_field_size(document, entry, "imageheight", set->tile_height);
    }
    piece.x = field_integer(document, entry, "x", 0, GID_MASK, 0);
    piece.y = field_integer(document, entry, "y", 0, GID_MASK, 0);
    piece.width = tiled_field_size(document, entry, "width", width);
    piece.height = tiled_field_size(document, entry, "height", height);
    return piece;
}

/* The slope that a tile's one collision shape makes once it is flipped, if it makes one. */
static role read_slope(tiled_reader *reader, json_document *document, const cJSON *entry,
                       const art_piece *piece)
{
    const cJSON *shapes = field_array(document, json_member(entry, "objectgroup"), "objects");
    if (cJSON_GetArraySize(shapes) != 1 || piece->width == 0 || piece->height == 0) {
        return ROLE_NONE;
    }
    const cJSON *shape = shapes->child;
    const cJSON *polygon = field_array(document, shape, "polygon");
    int32_t count = 0;
    art_point *points =
        field_points(reader->imp, document,
                     polygon != NULL ? polygon : field_array(document, shape, "polyline"), &count);
    const art_point origin = {field_pixels(document, shape, "x", 0),
                              field_pixels(document, shape, "y", 0)};
    const double rotation = field_pixels(document, shape, "rotation", 0);
    for (int32_t i = 0; i < count; i++) {
        const art_point rotated = point_rotated(points[i], rotation);
        points[i] = point_flipped((art_point){(origin.x + rotated.x) / piece->width,
                                              (origin.y + rotated.y) / piece->height},
                                  piece->flips);
    }
    return shape_slope(points, count, polygon != NULL);
}

static void read_tile_metadata(tiled_reader *reader, const tileset *set, uint32_t id,
                               const cJSON *entry, map_tile *tile)
{
    sidecar *overrides = reader->map->overrides;
    tiled_read_metadata(reader, set->document, entry, "", true, &tile->meta);
    tiled_read_properties(reader, set->document, tiled_find_entry(set->old_properties, id),
                          &tile->meta);
    /* Tiled gives a tile no name, so people add one as a property. */
    const property *name = metadata_find_property(&tile->meta, "name");
    if (name != NULL) {
        metadata_add_class(reader->imp, &tile->meta, name->text);
    }
    sidecar_override(overrides, SIDECAR_TILES, tile->meta.class_name, &tile->meta);
    sidecar_override_numbered(overrides, SIDECAR_TILES, set->name, id, &tile->meta);
    tile->file_name = path_name(field_text(set->document, entry, "image", ""));
    const words file_words = words_of(tile->file_name);
    tile->file_hints = words_hints(&file_words).hints;
}

art_box tiled_fit_picture(const tileset *set, art_point natural, art_box area)
{
    const art_point size = {area.right - area.left, area.bottom - area.top};
    art_point scale = {natural.x > 0 ? size.x / natural.x : 1,
                       natural.y > 0 ? size.y / natural.y : 1};
    art_point spare = {0, 0};
    if (set->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        spare = (art_point){(size.x - natural.x * scale.x) / 2, (size.y - natural.y * scale.y) / 2};
    }
    const art_point shift = {set->offset.x * scale.x, set->offset.y * scale.y};
    return (art_box){area.left + shift.x + spare.x, area.top + shift.y + spare.y,
                     area.right + shift.x - spare.x, area.bottom + shift.y - spare.y};
}

/* From the bottom-left corner of its cell. Tiled fits a picture first, and then turns it. */
static art_box box_in_grid(const tiled_reader *reader, const tileset *set, const art_piece *piece)
{
    const art_point natural = {piece->width, piece->height};
    const art_point size = set->fits_grid ? reader->tile_size : natural;
    const art_box fitted = tiled_fit_picture(set, natural, (art_box){0, -size.y, size.x, 0});
    if ((piece->flips & ART_FLIP_DIAGONAL) == 0) {
        return fitted;
    }
    const double shift = (size.y - size.x) / 2;
    const art_point middle = {(fitted.left + fitted.right) / 2 + shift,
                              (fitted.top + fitted.bottom) / 2 + shift};
    const art_point half = {(fitted.bottom - fitted.top) / 2, (fitted.right - fitted.left) / 2};
    return (art_box){middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
}

static uint32_t find_tile(tiled_reader *reader, tileset *set, uint32_t id, unsigned variant);

static void read_animation(tiled_reader *reader, tileset *set, const cJSON *entry, art_piece *piece)
{
    json_document *document = set->document;
    const cJSON *list = field_array(document, entry, "animation");
    const int count = int_min(cJSON_GetArraySize(list), MOST_FRAMES);
    art_frame *frames =
        count > 0 ? importer_allocate_art(reader->imp, count, sizeof *frames) : NULL;
    if (frames == NULL) {
        return;
    }
    const cJSON *frame = list->child;
    int32_t end = 0;
    for (int i = 0; i < count; i++, frame = frame->next) {
        const int32_t id = field_integer(document, frame, "tileid", 0, GID_MASK, 0);
        end += int_clamp(field_integer(document, frame, "duration", 0, INT32_MAX, 1), 1,
                         LONGEST_FRAME);
        frames[i] =
            (art_frame){find_tile(reader, set, (uint32_t)id, piece->flips | NOT_ANIMATED), end};
    }
    piece->frames = frames;
    piece->frame_count = count;
}

static uint32_t find_tile(tiled_reader *reader, tileset *set, uint32_t id, unsigned variant)
{
    bool is_new = false;
    const uint64_t key = (uint64_t)set->number << 32 | id << 4 | variant;
    const uint32_t index = imported_map_find_tile(reader->map, key, &is_new);
    if (!is_new) {
        return index;
    }
    map_tile tile = reader->map->tiles[index];
    const cJSON *entry = tiled_find_entry(set->tiles, id);
    tile.piece = set->image_path != NULL ? cut_from_sheet(reader, set, id)
                                         : take_own_image(reader, set, entry);
    tile.piece.flips = variant & ~(unsigned)NOT_ANIMATED;
    tile.is_marker = set->is_markers;
    const bool rotated = (variant & ART_FLIP_DIAGONAL) != 0;
    tile.size = (art_point){rotated ? tile.piece.height : tile.piece.width,
                            rotated ? tile.piece.width : tile.piece.height};
    tile.piece.box = box_in_grid(reader, set, &tile.piece);
    if ((variant & NOT_ANIMATED) == 0) {
        read_tile_metadata(reader, set, id, entry, &tile);
        tile.slope = read_slope(reader, set->document, entry, &tile.piece);
        read_animation(reader, set, entry, &tile.piece);
    }
    reader->map->tiles[index] = tile;
    return index;
}

/* A sheet that has shrunk keeps its tiles, whose classes and properties still count. */
static bool has_tile(tiled_reader *reader, tileset *set, uint32_t id)
{
    if (set->image_path == NULL) {
        return set->lost_path != NULL || tiled_find_entry(set->tiles, id) != NULL;
    }
    const art_image image = sheet_image(reader, set);
    return set->tile_count == 0 || id < (uint32_t)set->tile_count ||
           id < count_tiles(set, image.width, set->tile_width) *
                    count_tiles(set, image.height, set->tile_height);
}

uint32_t tiled_tile(tiled_reader *reader, const tileset_list *list, uint32_t gid)
{
    if ((gid & GID_MASK) == 0) {
        return 0;
    }
    const tileset_use *use = tiled_find_tileset(list, gid);
    if (use != NULL && has_tile(reader, use->set, (gid & GID_MASK) - use->first_gid)) {
        return find_tile(reader, use->set, (gid & GID_MASK) - use->first_gid,
                         gid >> GID_FLIP_SHIFT);
    }
    if (!reader->warned_of_stray_tile) {
        reader->warned_of_stray_tile = true;
        json_warning(reader->document, NULL, "tile %u is in no tileset, so it has no picture",
                     (unsigned)(gid & GID_MASK));
    }
    bool is_new = false;
    return imported_map_find_tile(reader->map, 0, &is_new);
}
