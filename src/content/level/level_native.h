/* Coyote's own level format: rows of characters, and a list of entities. */
#ifndef CONTENT_LEVEL_LEVEL_NATIVE_H
#define CONTENT_LEVEL_LEVEL_NATIVE_H

#include "content/level/level.h"

#define SPAWN_SYMBOL 'P'

bool level_read_native(level *result, json_document *document, const level_options *options);

#endif
