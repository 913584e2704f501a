/* Coyote's own level format: rows of characters, and a list of entities. */
#ifndef CONTENT_LEVEL_LEVEL_NATIVE_H
#define CONTENT_LEVEL_LEVEL_NATIVE_H

#include "content/level/level.h"

#define SPAWN_SYMBOL 'P'

bool level_read_native(level *result, json_document *document, const level_options *options);

/* An entity as it is read, with room for its path. The text is the document's. */
typedef struct entity_buffer {
    level_entity entity;
    cy_vec path[PLATFORM_MAX_PATH];
} entity_buffer;

/* The grid's size, in cells, bounds where the entity may be. */
void entity_read(entity_buffer *draft, json_document *document, const cJSON *object, int32_t width,
                 int32_t height);
void entity_put(json_writer *writer, const level_entity *entity);

#endif
