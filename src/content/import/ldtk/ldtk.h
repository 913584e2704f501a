/*
 * Reads an LDtk 1.x project: one room of it, or all the rooms that adjoin the player's. What LDtk
 * calls a level is a room here.
 */
#ifndef CONTENT_IMPORT_LDTK_LDTK_H
#define CONTENT_IMPORT_LDTK_LDTK_H

#include "content/import/imported_map.h"

bool ldtk_read(imported_map *map);

/* The rest is shared by the reader's own files. */

typedef struct room {
    const cJSON *entry; /* in the project */
    const char *name, *iid, *world_name;
    const cJSON *world; /* NULL in a linear layout, where no room adjoins another */
    int32_t depth;
    art_box area;
    bool taken;              /* it is part of the level */
    json_document *document; /* that holds its layers; NULL until room_open */
    const cJSON *layers;
} room;

/* One of the project's definitions, with its uid. */
typedef struct definition {
    int32_t uid;
    const cJSON *source;
    int32_t image; /* of a tileset, once image_added */
    bool image_added;
} definition;

typedef struct definitions {
    definition *list;
    int32_t count;
} definitions;

typedef struct ldtk_reader {
    imported_map *map;
    importer *imp;
    json_document *document;
    definitions layers, tilesets, entities;
    room *rooms;
    int32_t room_count;
} ldtk_reader;

/* The list under a key of "defs", sorted by uid. */
definitions ldtk_read_definitions(ldtk_reader *reader, const char *key);

/* By the uid under a key of an object. NULL if there is none. */
definition *ldtk_find(ldtk_reader *reader, definitions among, json_document *document,
                      const cJSON *object, const char *key);

/* Lists the rooms, marks those to take, and opens them. Sets the map's bounds. */
bool ldtk_choose_rooms(ldtk_reader *reader);

/* Adds the map's layers for one layer of a room. */
void ldtk_read_layer(ldtk_reader *reader, const room *in_room, const cJSON *instance);

void ldtk_read_layer_metadata(ldtk_reader *reader, const room *in_room, const cJSON *instance,
                              metadata *meta);
void ldtk_read_entity_metadata(ldtk_reader *reader, const room *in_room, const cJSON *entity,
                               metadata *meta);
void ldtk_read_entities(ldtk_reader *reader, const room *in_room, const cJSON *list,
                        map_layer *layer);

/* The map's tile for a rectangle of a tileset's pixels, with art_flip bits; 0 after an error. */
uint32_t ldtk_tile(ldtk_reader *reader, definition *tileset, box pixels, unsigned flips);

/* The map's tile for an IntGrid value; 0 after an error. The layer's definition may be NULL. */
uint32_t ldtk_value_tile(ldtk_reader *reader, const definition *defined, const char *layer_name,
                         int32_t value);

/* Its piece is 0 if it has none. The pivot is a share of the area's size. */
art_sprite ldtk_entity_picture(ldtk_reader *reader, json_document *document, const cJSON *entity,
                               art_box area, art_point pivot);

/*
 * The top-left corner of a tile whose pivot is on that of its cell. Spare is the cell's size less
 * the tile's. A flip mirrors the tile about the middle of the cell.
 */
art_point ldtk_tile_corner(art_point cell, double spare, art_point pivot, unsigned flips);

/* Does nothing the second time. */
void ldtk_add_tileset_image(ldtk_reader *reader, definition *tileset);

#endif
