/*
 * What every stage of an import shares: its memory, the other files that it opens, and the budgets
 * that keep a small file from asking for unbounded time or space.
 */
#ifndef CONTENT_IMPORT_IMPORTER_H
#define CONTENT_IMPORT_IMPORTER_H

#include "base/json_fields.h"
#include "content/import/path_case.h"
#include "content/level/level.h"
#include "content/level/map_art.h"

enum {
    LARGEST_TILE = 16384, /* pixels a side */
    IMPORT_MAX_FILES = 4096,
    IMPORT_MAX_LAYERS = 16384
};

typedef enum budget {
    BUDGET_FILES,
    BUDGET_BYTES,
    BUDGET_XML_BYTES,
    BUDGET_VALUES,
    BUDGET_LAYERS,
    BUDGET_CELLS,
    BUDGET_TILES,
    BUDGET_OBJECTS,
    BUDGET_MEMORY,
    BUDGET_WORK, /* in steps of a few nanoseconds */
    BUDGET_COUNT
} budget;

typedef struct importer {
    json_document *document; /* the map's own file */
    level *result;
    const level_options *options;
    arena scratch;    /* lasts as long as the import */
    arena art_memory; /* becomes map_art.memory */
    struct opened_file *opened;
    path_case_search case_search;
    int64_t spent[BUDGET_COUNT];
    bool exhausted; /* a budget or the memory has run out, which has been reported */
} importer;

/* Counts an amount against a limit. Past it, reports that once and returns false from then on. */
bool importer_spend(importer *imp, budget kind, int64_t amount);

/* Reports it and ends the import. Returns NULL, for the caller to pass on. */
void *importer_out_of_memory(importer *imp);

/* Zeroed memory from scratch, or from art_memory. NULL after an error. */
void *importer_allocate(importer *imp, int64_t count, size_t size);
void *importer_allocate_art(importer *imp, int64_t count, size_t size);

/* Formats into scratch memory, cutting a long text short. Empty after an error. */
const char *importer_format(importer *imp, const char *format, ...) PRINTF_LIKE(2, 3);

/* The path of a name beside a file, which is added to the level's files. NULL after an error. */
const char *importer_path(importer *imp, const json_document *from, const char *name);

/* The same for a path that a value holds, which may have backslashes or the wrong letter case. */
const char *importer_find(importer *imp, json_document *from, const cJSON *at);

/*
 * Opens the JSON or XML file at a path from importer_find, or finds it open already. "What" names
 * it in messages, such as "tileset". NULL after an error, and for a path that is NULL.
 */
json_document *importer_open(importer *imp, json_document *from, const cJSON *at, const char *path,
                             const char *what);
json_document *importer_open_path(importer *imp, const char *path);

/* Whether no file has had an error. */
bool importer_has_no_errors(const importer *imp);

/* Frees all but the art, and returns importer_has_no_errors. */
bool importer_close(importer *imp);

#endif
