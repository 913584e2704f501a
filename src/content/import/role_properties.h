/* The properties by which a map, or its sidecar, gives the fields of an entity. */
#ifndef CONTENT_IMPORT_ROLE_PROPERTIES_H
#define CONTENT_IMPORT_ROLE_PROPERTIES_H

#include "content/import/roles.h"

enum {
    PROPERTY_KEY_SIZE = 48,
    ROLE_MAX_PROPERTIES = 2 * OBJECT_MAX_FIELDS
};

typedef struct axis_keys {
    char x[PROPERTY_KEY_SIZE], y[PROPERTY_KEY_SIZE];
} axis_keys;

/* A vector is two properties, and so is the one move that can stand for a path. */
axis_keys axis_keys_of(const object_field *field);

typedef struct role_property {
    char key[PROPERTY_KEY_SIZE];
    const object_field *field; /* NULL for a sign's text */
    bool is_y;                 /* the second of such a pair */
} role_property;

typedef struct role_properties {
    role_property list[ROLE_MAX_PROPERTIES];
    int32_t count;
} role_properties;

/* None for a role that is no entity. */
role_properties role_list_properties(role kind);

#endif
