/* Coyote's own level format: rows of characters, and a list of entities. */
#ifndef CONTENT_LEVEL_LEVEL_NATIVE_H
#define CONTENT_LEVEL_LEVEL_NATIVE_H

#include "content/level/level.h"

#define SPAWN_SYMBOL 'P'

enum {
    ENTITY_COMMON_KEYS = 5 /* that every type has */
};

/* A level's keys in the order in which they are written, ending in NULL. */
extern const char *const level_keys[];

bool level_read_native(level *result, json_document *document, const level_options *options);

/* Whether a "P" in the grid would give exactly this spawn, and hide no cell. */
bool level_spawn_fits_a_cell(cy_vec spawn, const uint8_t *cells, int32_t width, int32_t height);

/* These write a whole "tuning" or "needs". */
void level_put_tuning(json_writer *writer, const char *name, const tuning_overrides *overrides);
void level_put_needs(json_writer *writer, const char *name, const bool needs[TUNE_COUNT]);

/* An entity's keys in the order in which they are written, ending in NULL. */
typedef struct entity_keys {
    const char *names[ENTITY_COMMON_KEYS + OBJECT_MAX_FIELDS + 2];
} entity_keys;

entity_keys entity_list_keys(const object_type *type, bool is_sign);

/* The path and text are the document's. The grid's size, in tiles, bounds where it may be. */
void entity_read(level_entity *entity, json_document *document, const cJSON *object, cy_vec grid);
void entity_put(json_writer *writer, const level_entity *entity);
void entity_put_field(json_writer *writer, const char *key, const object_field *field,
                      field_value value);

#endif
