/* The optional file beside a map, MAP.coyote.json, whose entries override every guess. */
#ifndef CONTENT_IMPORT_SIDECAR_H
#define CONTENT_IMPORT_SIDECAR_H

#include "content/import/fields.h"
#include "content/import/metadata.h"

#define SIDECAR_SUFFIX ".coyote.json"
#define SIDECAR_ROLE_KEY "role"
#define SIDECAR_KEEP_GUESS_KEY "keep_guess"

enum {
    SIDECAR_FORMAT = 1,
    SIDECAR_MOST_NAMES = 128
};

typedef enum sidecar_section {
    SIDECAR_LAYERS,
    SIDECAR_TILES,
    SIDECAR_OBJECTS,
    SIDECAR_SECTION_COUNT
} sidecar_section;

extern const char *const sidecar_section_keys[SIDECAR_SECTION_COUNT];

typedef struct sidecar_entry {
    const cJSON *member; /* its key names the layer, tile or object */
    role assigned;
    bool used;
    bool keeps_guess;     /* it is solid beside the guessed ground, which it does not replace */
    property *properties; /* of the entity that the role makes */
} sidecar_entry;

/* A rectangle of the level's cells, set after all else. */
typedef struct sidecar_patch {
    const cJSON *source;
    int32_t x, y, width, height;
    role assigned;
} sidecar_patch;

/* As the editor's "Place goal" writes one. */
static inline bool sidecar_patch_is_placed_goal(const sidecar_patch *patch)
{
    return patch->assigned == CY_CELL_GOAL && patch->width == 1 && patch->height == 1;
}

sidecar_patch sidecar_read_patch(json_document *document, const cJSON *object);

typedef struct sidecar {
    importer *imp;
    json_document *document; /* NULL if there is no such file */
    const char *name, *room; /* may be NULL */
    int32_t theme;           /* -1 if absent */
    tuning_overrides tuning;
    bool has_needs, needs[TUNE_COUNT];
    bool guess, art;
    int32_t cell_size;         /* pixels, or 0 */
    const cJSON *spawn_source; /* NULL if absent */
    cy_vec spawn;
    sidecar_entry *entries[SIDECAR_SECTION_COUNT];
    int32_t entry_counts[SIDECAR_SECTION_COUNT];
    /* The first names that the map has, ending in NULL, for hints. */
    const char *names[SIDECAR_SECTION_COUNT][SIDECAR_MOST_NAMES + 1];
    sidecar_patch *patches;
    int32_t patch_count;
    bool partial; /* some of the map was not read, so an unused entry may be for that part */
} sidecar;

/* Without a file, it overrides nothing. Either way the path is watched. */
bool sidecar_read(sidecar *result, importer *imp);

/* Reports what is wrong with a sidecar whatever its map holds. False after an error. */
bool sidecar_check(json_document *document);

/*
 * Sets the explicit role if an entry has this key. The last match wins, so try the most specific
 * key last. The key must last as long as the import.
 */
void sidecar_override(sidecar *overrides, sidecar_section section, const char *key,
                      metadata *target);

typedef struct numbered_key {
    char text[256];
} numbered_key;

numbered_key sidecar_numbered_key(const char *prefix, int64_t number);

/* Like sidecar_override, for the key "prefix:number". The prefix must last as long. */
void sidecar_override_numbered(sidecar *overrides, sidecar_section section, const char *prefix,
                               int64_t number, metadata *target);

/* Warns of each entry that named nothing in the map. */
void sidecar_check_used(const sidecar *overrides);

#endif
