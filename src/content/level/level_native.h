/* Coyote's own level format: rows of characters, and a list of entities. */
#ifndef CONTENT_LEVEL_LEVEL_NATIVE_H
#define CONTENT_LEVEL_LEVEL_NATIVE_H

#include "content/level/level.h"

#define SPAWN_SYMBOL 'P'

bool level_read_native(level *result, json_document *document, const level_options *options);

/* The path and text are the document's. The grid's size, in tiles, bounds where it may be. */
void entity_read(level_entity *entity, json_document *document, const cJSON *object, cy_vec grid);
void entity_put(json_writer *writer, const level_entity *entity);

#endif
