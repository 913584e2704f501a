/* A level file's entities, read and written by the rows of the core's table of object types. */
#ifndef CONTENT_LEVEL_LEVEL_ENTITIES_H
#define CONTENT_LEVEL_LEVEL_ENTITIES_H

#include "content/level/level.h"

/* An entity as it is read, with room for its path. The text is the document's. */
typedef struct entity_buffer {
    level_entity entity;
    cy_vec path[PLATFORM_MAX_PATH];
} entity_buffer;

/* The grid's size, in cells, bounds where the entity may be. */
void entity_read(entity_buffer *buffer, json_document *document, const cJSON *object, int32_t width,
                 int32_t height);
void entity_put(json_writer *writer, const level_entity *entity);

#endif
