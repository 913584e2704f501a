/* What an object says of itself, filled in from its template and its tile. */
#ifndef CONTENT_IMPORT_TILED_OBJECT_DATA_H
#define CONTENT_IMPORT_TILED_OBJECT_DATA_H

#include "content/import/tiled/tiled.h"

/* The values of an object or of its template, apart from its place. */
typedef struct object_data {
    metadata meta;
    metadata meta_without_tile; /* for an instance of this template that has another tile */
    uint32_t tile;
    const tileset *set; /* of the tile, or NULL */
    double width, height, rotation, opacity;
    bool visible, is_ellipse, is_capsule, is_line;
    const char *text;
    const art_point *points;
    int32_t point_count;
} object_data;

/* For an object of the map. False after an error. */
bool tiled_read_object_data(tiled_reader *reader, const cJSON *source, object_data *data);

#endif
