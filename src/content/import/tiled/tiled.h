/* Reads a map that Tiled saved as JSON or XML, with its tilesets and templates. */
#ifndef CONTENT_IMPORT_TILED_TILED_H
#define CONTENT_IMPORT_TILED_TILED_H

#include "content/import/imported_map.h"

bool tiled_read(imported_map *map);

/* A .world file, which lists maps or gives a pattern for their names. */
bool tiled_is_world(const cJSON *root);
bool tiled_is_template(const cJSON *root);

/* The rest is shared by the reader's own files. */

enum {
    GID_MASK = 0x0FFFFFFF,
    GID_FLIP_SHIFT = 29, /* leaves art_flip bits */
    GID_CACHE_SIZE = 4096,
    MOST_TILESETS = 1024
};

typedef struct tile_entry {
    uint32_t id;
    const cJSON *value;
} tile_entry;

/* Sorted by id. */
typedef struct tile_entries {
    tile_entry *list;
    int32_t count;
} tile_entries;

typedef struct tileset {
    json_document *document;
    const cJSON *image_path; /* NULL for a collection of images */
    const cJSON *root;       /* NULL if it is lost */
    const char *lost_path;   /* of a file that does not exist, or NULL */
    uint32_t number;
    const char *name;
    int32_t tile_width, tile_height, margin, spacing, tile_count;
    art_point offset;
    art_point alignment; /* of its objects: the anchor, as a share of their size */
    bool fits_grid, keeps_aspect, is_markers;
    art_colour key;
    int32_t image; /* looked for when a tile is first used */
    bool image_added;
    tile_entries tiles;
    tile_entries old_properties; /* kept apart before Tiled 1.2 */
    struct tileset *previous;
} tileset;

typedef struct tileset_use {
    uint32_t first_gid;
    tileset *set;
} tileset_use;

/* The tilesets of a map or of a template, by ascending first gid. */
typedef struct tileset_list {
    tileset_use uses[MOST_TILESETS];
    int32_t count;
} tileset_list;

typedef struct tiled_reader {
    imported_map *map;
    importer *imp;
    json_document *document;
    art_point tile_size;
    bool leftward, upward;
    tileset_list tilesets;
    tileset *newest_tileset;
    struct object_template *newest_template;
    bool warned_of_stray_tile;
    struct {
        uint32_t gid, tile;
    } cache[GID_CACHE_SIZE];
} tiled_reader;

/* From an object's name, class and properties, as any version writes them. */
void tiled_read_metadata(tiled_reader *reader, json_document *document, const cJSON *object,
                         const char *name, bool type_is_class, metadata *meta);
void tiled_read_properties(tiled_reader *reader, json_document *document, const cJSON *properties,
                           metadata *meta);

/* Adds a map's or a template's entry for a tileset, embedded or external, to its list. */
bool tiled_use_tileset(tiled_reader *reader, json_document *document, const cJSON *entry,
                       tileset_list *list);

/* NULL if the gid is below them all. */
const tileset_use *tiled_find_tileset(const tileset_list *list, uint32_t gid);

/* NULL if the tile has none. */
const cJSON *tiled_find_entry(tile_entries entries, uint32_t id);

/* Tiled writes 0 or -1 for what it could not measure, as when it had lost the image. */
int32_t tiled_field_size(json_document *document, const cJSON *object, const char *key,
                         int32_t fallback);

/* A file's name without its extension, in scratch memory. */
const char *tiled_file_stem(tiled_reader *reader, const char *path);

/* Where a picture of a natural size is drawn to fill an area, with its tileset's offset. */
art_box tiled_fit_picture(const tileset *set, art_point natural, art_box area);

/* The index of the map's tile for a gid with its flips; 0 for no tile, and after an error. */
uint32_t tiled_tile(tiled_reader *reader, const tileset_list *list, uint32_t gid);

void tiled_read_grid(tiled_reader *reader, const cJSON *source, map_layer *layer);
void tiled_read_objects(tiled_reader *reader, const cJSON *source, map_layer *layer);

/* Sets the waypoints of each object whose "path" property refers to a line. */
void tiled_link_paths(tiled_reader *reader);

#endif
