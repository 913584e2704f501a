/* Tilesets, embedded or in files of their own. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/import/coyote_names.h"
#include "content/import/tiled/tiled.h"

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

const cJSON *tiled_find_entry(tile_entries entries, uint32_t id)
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

int32_t tiled_field_size(json_document *document, const cJSON *object, const char *key,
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
    set->tile_count = tiled_field_size(document, root, "tilecount", 0);
    const cJSON *offset = json_member(root, "tileoffset");
    set->offset =
        (art_point){field_pixels(document, offset, "x", 0), field_pixels(document, offset, "y", 0)};
    set->alignment = alignment_of(field_text(document, root, "objectalignment", "unspecified"));
    set->fits_grid = strcmp(field_text(document, root, "tilerendersize", ""), "grid") == 0;
    set->keeps_aspect =
        strcmp(field_text(document, root, "fillmode", ""), "preserve-aspect-fit") == 0;
    set->key = field_colour(document, root, "transparentcolor", (art_colour){0});
    set->tiles = read_entries(reader, document, json_member(root, "tiles"));
    set->old_properties = read_entries(reader, document, json_member(root, "tileproperties"));

    metadata meta;
    tiled_read_metadata(reader, document, root, "", false, &meta);
    const property *markers = metadata_find_property(&meta, PROPERTY_MARKERS);
    set->is_markers = markers != NULL && property_is_true(markers);
}

/* Numbers a copy of the tileset, and keeps it. NULL after an error. */
static tileset *add_tileset(tiled_reader *reader, tileset value)
{
    tileset *set = importer_allocate(reader->imp, 1, sizeof *set);
    if (set != NULL) {
        *set = value;
        set->previous = reader->newest_tileset;
        set->number = set->previous != NULL ? set->previous->number + 1 : 1;
        reader->newest_tileset = set;
    }
    return set;
}

const char *tiled_file_stem(tiled_reader *reader, const char *path)
{
    const char *name = path_name(path);
    return importer_format(reader->imp, "%.*s", (int)(path_extension(name) - name), name);
}

/* Its tiles keep their ids, so that layers and the sidecar can still give them roles. */
static tileset *add_lost_tileset(tiled_reader *reader, json_document *document, const cJSON *source,
                                 const char *path)
{
    for (tileset *set = reader->newest_tileset; set != NULL; set = set->previous) {
        if (set->lost_path != NULL && strcmp(set->lost_path, path) == 0) {
            return set;
        }
    }
    json_warning(
        document, source,
        "the tileset \"%.300s\" is missing, so its tiles have no pictures, classes or properties",
        path);
    return add_tileset(reader, (tileset){.document = document,
                                         .lost_path = path,
                                         .name = tiled_file_stem(reader, path),
                                         .tile_width = (int32_t)reader->tile_size.x,
                                         .tile_height = (int32_t)reader->tile_size.y,
                                         .alignment = alignment_of("unspecified")});
}

static tileset *open_tileset(tiled_reader *reader, json_document *document, const cJSON *entry)
{
    const cJSON *source = json_member(entry, "source");
    if (source != NULL) {
        const char *path = importer_find(reader->imp, document, source);
        if (path != NULL && !file_exists(path)) {
            return add_lost_tileset(reader, document, source, path);
        }
        document = importer_open(reader->imp, document, source, path, "tileset");
        if (document == NULL) {
            return NULL;
        }
        entry = document->root;
    }
    for (tileset *set = reader->newest_tileset; set != NULL; set = set->previous) {
        if (set->root == entry) {
            return set;
        }
    }
    tileset *set = add_tileset(reader, (tileset){.document = document, .root = entry});
    if (set != NULL) {
        read_tileset(reader, set);
    }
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
