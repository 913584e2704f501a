/*
 * A map as its editor has it, with the differences between editors taken out: layers of tiles and
 * objects, each with its metadata. Places and sizes are in the map's own pixels.
 */
#ifndef CONTENT_IMPORT_IMPORTED_MAP_H
#define CONTENT_IMPORT_IMPORTED_MAP_H

#include "content/import/shapes.h"
#include "content/import/sidecar.h"

/* The role that a tile or object was given, and why. */
typedef struct classification {
    role role;                  /* ROLE_NONE if it is at most a picture */
    bool is_explicit;           /* from a coyote_ class or the sidecar, so it overrides guesses */
    uint8_t precedence;         /* among spawns; the lowest wins */
    const char *source;         /* such as "layer" or "tile property" */
    const char *name;           /* of that layer, property or class */
    bool is_solid_if_thick;     /* a ledge only because the ground is called a platform there */
    const sidecar_entry *entry; /* that gave the role, or NULL */
} classification;

/* One tile with one set of flips, or one value of a grid of numbers. */
typedef struct map_tile {
    uint64_t key; /* made by the Tiled or LDtk reader; unique to the tile and its flips */
    metadata meta;
    const char *file_name; /* of its image if it has one to itself, and otherwise empty */
    hint_set file_hints;
    role slope;     /* by its collision shape, or ROLE_NONE */
    bool is_marker; /* its picture is only for the editor */
    bool is_blank;  /* its picture is wholly transparent; set by classify_map */
    art_point size; /* in pixels, after its flips */
    art_piece piece;
} map_tile;

typedef enum object_shape {
    SHAPE_POINT,
    SHAPE_AREA,
    SHAPE_LINE,
    SHAPE_TEXT
} object_shape;

typedef struct map_object {
    metadata meta;
    int32_t id;
    object_shape shape;
    art_point *outline;
    int32_t point_count;
    art_box bounds;     /* of the outline */
    art_sprite picture; /* piece is the tile's index, or 0 */
    bool visible;
    const char *text;     /* of a SHAPE_TEXT */
    art_point *waypoints; /* of its path, measured from where it starts */
    int32_t waypoint_count;
    bool is_path;          /* it is only the line that another object follows */
    bool names_other_room; /* a field refers to an LDtk level that is not part of this one */
    double depth;          /* the order of drawing, if the layer sorts its objects */
    classification classification;
} map_object;

typedef enum layer_kind {
    LAYER_TILES,
    LAYER_VALUES, /* tiles that are numbers, with names but no pictures */
    LAYER_OBJECTS,
    LAYER_PICTURES /* objects that are only drawn */
} layer_kind;

/* All the places of one tile in one layer, which share a role. */
typedef struct tile_usage {
    uint32_t tile;
    int32_t count;
    classification classification;
} tile_usage;

/* What is given one role: an object, or all the places of one tile in one layer. */
typedef struct map_element {
    const struct map_layer *layer;
    const metadata *own;
    const map_tile *tile;     /* for an object, its picture or else the map's tile 0 */
    const map_object *object; /* NULL for a tile */
    const tile_usage *use;    /* NULL for an object */
    classification *given;    /* the object's or the use's */
    uint8_t spawn_contact;    /* CONTACT_ bits; see classify/solids.c */
} map_element;

/* What a group passes on to its layers. */
typedef struct layer_style {
    art_point offset, parallax, anchor;
    art_colour tint;
    art_blend blend;
    bool visible;
    bool is_left_out; /* its pictures cannot be drawn, so the game's tiles stand in */
} layer_style;

typedef struct map_layer {
    layer_kind kind;
    metadata meta;
    layer_style style;
    bool is_derived;  /* LDtk's auto tiles: the name is that of the values they decorate */
    bool is_backdrop; /* its tiles never count as the picture of a cell */
    bool repeat_x, repeat_y, leftward, upward;

    uint32_t *tiles; /* indexes into the map's tiles, or 0; a grid unless positions is set */
    int32_t columns, rows;
    art_point step;       /* the size of a cell of its grid */
    art_point *positions; /* of freely placed tiles (rows is 1): top-left, from the offset */
    uint8_t *opacities;   /* of each freely placed tile */
    tile_usage *uses;     /* filled by classify_map */
    int32_t use_count;
    int32_t tile_count; /* of all its uses */

    map_object *objects;
    int32_t object_count;

    map_element *elements; /* its part of the map's */
    int32_t element_count;
} map_layer;

/* The ways to find what is solid. classify/solids.c picks one, and import_report.c describes it. */
typedef enum solid_rule {
    RULE_EXPLICIT,
    RULE_LAYER_PROPERTY,
    RULE_COLLISION_LAYER,
    RULE_TILE_PROPERTY,
    RULE_COLLISION_VALUES,
    RULE_VALUES,
    RULE_GROUND_LAYER,
    RULE_STATIC_BODY,
    RULE_ANY_TILE,
    RULE_GROUND_OBJECTS,
    RULE_FULLEST_LAYER,
    RULE_NONE
} solid_rule;

typedef struct imported_map {
    importer *imp;
    sidecar *overrides;
    const char *name; /* may be NULL */
    metadata meta;
    art_point cell_size;
    art_box bounds;
    bool is_infinite; /* its bounds are those of what it holds */
    art_colour background;
    const solid_rule *rules;  /* in order, ending in RULE_NONE */
    solid_rule rule;          /* the first that found anything */
    solid_rule added_rule;    /* one that gave the spawn the ground that it lacked, or RULE_NONE */
    const map_layer *fullest; /* what RULE_FULLEST_LAYER takes; may be NULL */
    const char *rooms_taken, *rooms_left; /* lists for the report, or NULL */
    art_box *room_areas; /* of the LDtk levels that it joins; NULL if it fills its bounds */
    int32_t room_count;

    map_layer **layers; /* from back to front */
    int32_t layer_count;
    map_tile *tiles; /* index 0 stands for no tile. They move as more are added */
    int32_t tile_count;
    size_t tile_capacity;
    uint32_t *tile_table; /* a hash table from key to index */
    art_image *images;
    int32_t image_count, unreadable_images;
    map_element *elements; /* of every layer in turn; filled by classify_map */
    int32_t element_count;
} imported_map;

#define DEFAULT_LAYER_STYLE                                                                        \
    ((layer_style){.parallax = {1, 1}, .tint = {255, 255, 255, 255}, .visible = true})

/* Free the map even after a failure. All else that it points to is the importer's. */
bool imported_map_init(imported_map *map, importer *imp, sidecar *overrides);
void imported_map_free(imported_map *map);

/* NULL after an error. */
map_layer *imported_map_add_layer(imported_map *map, layer_kind kind, const metadata *meta,
                                  layer_style style);

/* These give a layer its empty grid, or room for its objects. */
bool imported_map_allocate_grid(imported_map *map, map_layer *layer, int32_t columns, int32_t rows);
bool imported_map_allocate_objects(imported_map *map, map_layer *layer, int32_t count);

/* The index of the tile with this key, or 0 after an error. A new one is blank, to be filled. */
uint32_t imported_map_find_tile(imported_map *map, uint64_t key, bool *is_new);

/* The index of the image that a value names, or ART_NO_IMAGE. Warns if it cannot be shown. */
int32_t imported_map_add_image(imported_map *map, json_document *from, const cJSON *at,
                               art_colour key);

/* A tile that is all of an image, or plain white for ART_FLAT. 0 after an error. */
uint32_t imported_map_whole_image(imported_map *map, int32_t image);

/* Copies points that are measured from an origin and rotated about it, by degrees clockwise. */
bool imported_map_set_outline(imported_map *map, map_object *object, const art_point *points,
                              int32_t count, art_point origin, double rotation);
bool imported_map_set_box(imported_map *map, map_object *object, art_box area, art_point origin,
                          double rotation);

static inline bool layer_has_parallax(const map_layer *layer)
{
    return layer->style.parallax.x != 1 || layer->style.parallax.y != 1;
}

/* The top-left corner of the place of one of a layer's tiles. */
static inline art_point layer_tile_corner(const map_layer *layer, int32_t column, int32_t row)
{
    const art_point from = layer->positions != NULL
                               ? layer->positions[column]
                               : (art_point){column * layer->step.x, row * layer->step.y};
    return (art_point){layer->style.offset.x + from.x, layer->style.offset.y + from.y};
}

#endif
