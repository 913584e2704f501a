/* What the parts of the LDtk reader share. What LDtk calls a level is a room here. */
#ifndef CONTENT_IMPORT_LDTK_READER_H
#define CONTENT_IMPORT_LDTK_READER_H

#include "content/import/imported_map.h"

typedef struct room {
    const cJSON *entry; /* in the project */
    const char *name, *world_name;
    const cJSON *world; /* NULL in a linear layout, where no room adjoins another */
    int32_t depth;
    art_box area;
    bool taken;
    json_document *document; /* that holds its layers; NULL until room_open */
    const cJSON *layers;
} room;

/* One of the project's definitions, with its uid. */
typedef struct definition {
    int32_t uid;
    const cJSON *source;
    int32_t image; /* of a tileset, once image_sought */
    bool image_sought;
} definition;

typedef struct definitions {
    definition *list;
    int32_t count;
} definitions;

typedef struct ldtk_reader {
    foreign_map *map;
    importer *in;
    json_document *document;
    definitions layers, tilesets, entities;
    room *rooms;
    int32_t room_count;
} ldtk_reader;

/* By the uid under a key of an object. NULL if there is none. */
definition *ldtk_find(ldtk_reader *reader, definitions among, json_document *document,
                      const cJSON *object, const char *key);

/* Lists the rooms, marks those to take, and opens them. Sets the map's bounds. */
bool ldtk_choose_rooms(ldtk_reader *reader);

/* Adds the map's layers for one layer of a room. */
void ldtk_read_layer(ldtk_reader *reader, const room *within, const cJSON *instance);

void ldtk_label_layer(ldtk_reader *reader, const room *within, const cJSON *instance, label *made);
void ldtk_label_entity(ldtk_reader *reader, const room *within, const cJSON *entity, label *made);
void ldtk_read_entities(ldtk_reader *reader, const room *within, const cJSON *list,
                        foreign_layer *layer);

/* The map's tile for a rectangle of a tileset's pixels, with art_flip bits; 0 after an error. */
uint32_t ldtk_tile(ldtk_reader *reader, definition *tileset, box pixels, unsigned flips);

/* The first two numbers of the array under a key. */
art_point ldtk_pair(json_document *document, const cJSON *object, const char *key);

#endif
