/* Writes LDtk projects that are drawn in the test, with cells of 10 pixels as in maps.h. */
#ifndef CONTENT_IMPORT_LDTK_MAPS_H
#define CONTENT_IMPORT_LDTK_MAPS_H

#include "content/import/maps.h"

/* Each is followed by a comma. The values are 1 "rock", 2 "spike", 3 "ladder" and 4 "platform". */
const char *value_layer(const char *name, int grid, const char *rows);
const char *entity_layer(const char *entities);

/* An entity of one cell. Fields are written with FIELD. */
#define ENTITY(name, x, y, fields)                                                                 \
    "{'__identifier': '" name "', 'px': [" #x "e1, " #y "e1], 'fieldInstances': [" fields "]},"
#define FIELD(name, value) "{'__identifier': '" name "', '__value': " value "},"

/* Placed in cells, and followed by a comma. Its iid is its name after "iid-". */
const char *ldtk_room(const char *name, box area, const char *fields, const char *layers);

const char *ldtk_project(const char *rooms);

#endif
