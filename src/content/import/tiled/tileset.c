/* Tilesets, and the tiles of them that a map uses. */
#include <stdlib.h>
#include <string.h>

#include "content/import/tiled/tiled.h"

enum {
    MOST_FRAMES = 1024,
    LONGEST_FRAME = 1000000, /* milliseconds */
    NOT_ANIMATED = 8         /* a bit beside the flips: the tile as a frame of an animation */
};

static int compare_entries(const void *first, const void *second)
{
    const tile_entry *a = first;
    const tile_entry *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

/* An array of objects with an "id" or, before Tiled 1.2, an object whose keys are ids. */
static tile_entries read_entries(tiled_reader *reader, json_document *document, const cJSON *source)
{
    importer *imp = reader->imp;
    tile_entries entries = {
        importer_allocate(imp, cJSON_GetArraySize(source), sizeof *entries.list), 0};
    if (entries.list == NULL) {
        return entries;
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, source) {
        double id = -1;
        if (item->string == NULL) {
            id = field_integer(document, item, "id", 0, GID_MASK, -1);
        } else if (!number_parse(item->string, &id) || id > GID_MASK) {
            id = -1;
        }
        if (id >= 0 && cJSON_IsObject(item)) {
            entries.list[entries.count++] = (tile_entry){(uint32_t)id, item};
        }
    }
    qsort(entries.list, (size_t)entries.count, sizeof *entries.list, compare_entries);
    return entries;
}

static const cJSON *find_entry(tile_entries entries, uint32_t id)
{
    const tile_entry wanted = {id, NULL};
    const tile_entry *found =
        entries.count > 0
            ? bsearch(&wanted, entries.list, (size_t)entries.count, sizeof wanted, compare_entries)
            : NULL;
    return found != NULL ? found->value : NULL;
}

static art_point alignment_of(const char *name)
{
    if (strcmp(name, "unspecified") == 0) {
        return (art_point){0, 1};
    }
    const int right = (strstr(name, "right") != NULL) - (strstr(name, "left") != NULL);
    const int down = (strstr(name, "bottom") != NULL) - (strstr(name, "top") != NULL);
    return (art_point){(right + 1) / 2.0, (down + 1) / 2.0};
}

/* Tiled writes 0 or -1 for what it could not measure, as when it had lost the image. */
static int32_t field_positive(json_document *document, const cJSON *object, const char *key,
                              int32_t fallback)
{
    const int32_t value = field_integer(document, object, key, -GID_MASK, GID_MASK, 0);
    return value > 0 ? value : fallback;
}

static void read_tileset(tiled_reader *reader, tileset *set)
{
    json_document *document = set->document;
    const cJSON *root = set->root;
    if (json_member(root, "tilewidth") == NULL || json_member(root, "layers") != NULL ||
        json_member(root, "orientation") != NULL) {
        json_error(document, root, "this is not a Tiled tileset");
        return;
    }
    set->name = field_text(document, root, "name", "");
    set->image_path =
        field_text(document, root, "image", "")[0] != '\0' ? json_member(root, "image") : NULL;
    set->tile_width = field_integer(document, root, "tilewidth", 0, LARGEST_TILE, 0);
    set->tile_height = field_integer(document, root, "tileheight", 0, LARGEST_TILE, 0);
    set->margin = field_integer(document, root, "margin", 0, LARGEST_TILE, 0);
    set->spacing = field_integer(document, root, "spacing", 0, LARGEST_TILE, 0);
    set->columns = field_positive(document, root, "columns", 0);
    set->tile_count = field_positive(document, root, "tilecount", 0);
    set->image_width = field_positive(document, root, "imagewidth", 0);
    const cJSON *offset = json_member(root, "tileoffset");
    set->offset =
        (art_point){field_pixels(document, offset, "x", 0), field_pixels(document, offset, "y", 0)};
    set->alignment = alignment_of(field_text(document, root, "objectalignment", "unspecified"));
    set->fits_grid = strcmp(field_text(document, root, "tilerendersize", ""), "grid") == 0;
    set->key = field_colour(document, root, "transparentcolor", (art_colour){0});
    set->tiles = read_entries(reader, document, json_member(root, "tiles"));
    set->old_properties = read_entries(reader, document, json_member(root, "tileproperties"));

    metadata meta;
    tiled_read_metadata(reader, document, root, "", false, &meta);
    const property *markers = metadata_find_property(&meta, "coyote_markers");
    set->is_markers = markers != NULL && property_is_true(markers);
}

static tileset *open_tileset(tiled_reader *reader, json_document *document, const cJSON *entry)
{
    const cJSON *source = json_member(entry, "source");
    if (source != NULL) {
        document = importer_open(reader->imp, document, source, "tileset");
        if (document == NULL) {
            return NULL;
        }
        entry = document->root;
    }
    tileset *newest = reader->newest_tileset;
    for (tileset *set = newest; set != NULL; set = set->previous) {
        if (set->root == entry) {
            return set;
        }
    }
    tileset *set = importer_allocate(reader->imp, 1, sizeof *set);
    if (set == NULL) {
        return NULL;
    }
    *set = (tileset){.document = document,
                     .root = entry,
                     .number = newest != NULL ? newest->number + 1 : 1,
                     .previous = newest};
    reader->newest_tileset = set;
    read_tileset(reader, set);
    return document->failed ? NULL : set;
}

bool tiled_use_tileset(tiled_reader *reader, json_document *document, const cJSON *entry,
                       tileset_list *list)
{
    int32_t first_gid = 0;
    if (json_as_object(document, entry) == NULL ||
        !json_as_integer(document, json_require(document, entry, "firstgid"), 1, GID_MASK,
                         &first_gid)) {
        return false;
    }
    if (list->count == MOST_TILESETS) {
        return json_error(document, entry, "the map has more than the limit of %d tilesets",
                          MOST_TILESETS);
    }
    tileset *set = open_tileset(reader, document, entry);
    if (set == NULL || reader->imp->exhausted) {
        reader->document->failed = true;
        return false;
    }
    tileset_use *uses = list->uses;
    int32_t place = list->count++;
    for (; place > 0 && uses[place - 1].first_gid > (uint32_t)first_gid; place--) {
        uses[place] = uses[place - 1];
    }
    uses[place] = (tileset_use){(uint32_t)first_gid, set};
    return true;
}

const tileset_use *tiled_find_tileset(const tileset_list *list, uint32_t gid)
{
    int32_t low = 0;
    int32_t high = list->count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (list->uses[middle].first_gid <= (gid & GID_MASK)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &list->uses[low - 1] : NULL;
}

static art_piece cut_from_sheet(tiled_reader *reader, tileset *set, uint32_t id)
{
    imported_map *map = reader->map;
    if (!set->image_added) {
        set->image_added = true;
        set->image = imported_map_add_image(map, set->document, set->image_path, set->key);
    }
    const int64_t across = set->tile_width + set->spacing;
    const int64_t down = set->tile_height + set->spacing;
    const int32_t real_width = set->image >= 0 ? map->images[set->image].width : 0;
    const int32_t width = set->image_width > 0 ? set->image_width : real_width;
    int64_t columns = set->columns;
    if (columns == 0 && across > 0) {
        columns = (width - set->margin + set->spacing) / across;
    }
    columns = columns > 0 ? columns : 1;
    const int64_t x = set->margin + id % columns * across;
    const int64_t y = set->margin + id / columns * down;
    /* A tile past the edge of a sheet that has shrunk has no picture, so the game's stands in. */
    const bool is_off_sheet =
        real_width > 0 &&
        (x + set->tile_width > real_width || y + set->tile_height > map->images[set->image].height);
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
        width = field_positive(document, entry, "imagewidth", set->tile_width);
        height = field_positive(document, entry, "imageheight", set->tile_height);
    }
    piece.x = field_integer(document, entry, "x", 0, GID_MASK, 0);
    piece.y = field_integer(document, entry, "y", 0, GID_MASK, 0);
    piece.width = field_positive(document, entry, "width", width);
    piece.height = field_positive(document, entry, "height", height);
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
    tiled_read_properties(reader, set->document, find_entry(set->old_properties, id), &tile->meta);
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
    const cJSON *entry = find_entry(set->tiles, id);
    tile.piece = set->image_path != NULL ? cut_from_sheet(reader, set, id)
                                         : take_own_image(reader, set, entry);
    tile.piece.flips = variant & ~(unsigned)NOT_ANIMATED;
    tile.is_marker = set->is_markers;
    const bool rotated = (variant & ART_FLIP_DIAGONAL) != 0;
    tile.size = (art_point){rotated ? tile.piece.height : tile.piece.width,
                            rotated ? tile.piece.width : tile.piece.height};
    const art_point shown = set->fits_grid ? reader->tile_size : tile.size;
    tile.piece.box =
        (art_box){set->offset.x, set->offset.y - shown.y, set->offset.x + shown.x, set->offset.y};
    if ((variant & NOT_ANIMATED) == 0) {
        read_tile_metadata(reader, set, id, entry, &tile);
        tile.slope = read_slope(reader, set->document, entry, &tile.piece);
        read_animation(reader, set, entry, &tile.piece);
    }
    reader->map->tiles[index] = tile;
    return index;
}

static bool has_tile(const tileset *set, uint32_t id)
{
    if (set->image_path != NULL) {
        return set->tile_count == 0 || id < (uint32_t)set->tile_count;
    }
    return find_entry(set->tiles, id) != NULL;
}

uint32_t tiled_tile(tiled_reader *reader, const tileset_list *list, uint32_t gid)
{
    if ((gid & GID_MASK) == 0) {
        return 0;
    }
    const tileset_use *use = tiled_find_tileset(list, gid);
    if (use != NULL && has_tile(use->set, (gid & GID_MASK) - use->first_gid)) {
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
