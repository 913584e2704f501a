/* The one place that tells what kind of file a level is. */
#include "content/level/level.h"

#include "content/import/import.h"
#include "content/level/level_native.h"

typedef struct level_reader {
    bool (*recognises)(const cJSON *root);
    /* Fills the level with level_build, and adds any other file that it opens to its list. */
    bool (*read)(level *result, json_document *document, const level_options *options);
} level_reader;

/* The native reader comes last and takes whatever is left, so that it can say what is missing. */
static const level_reader readers[] = {
    {import_is_ldtk, import_ldtk},
    {import_is_tiled, import_tiled},
    {NULL, level_read_native},
};

/* These refuse millions of rows or entities without reading them all. */
static const json_list_limit list_limits[] = {
    {"tiles", WORLD_MAX_SIDE, "rows", NULL},
    {"entities", WORLD_MAX_ENTITIES, "entities", NULL},
    {NULL, 0, NULL, NULL},
};

static const level_reader *find_reader(const cJSON *root)
{
    const level_reader *reader = readers;
    while (reader->recognises != NULL && !reader->recognises(root)) {
        reader++;
    }
    return reader;
}

static void keep_only_files(level *lvl)
{
    const path_list files = lvl->files;
    lvl->files = (path_list){0};
    level_free(lvl);
    lvl->files = files;
}

bool level_read(level *result, json_document *document, const level_options *options)
{
    const level_options defaults = {0};
    *result = (level){0};
    if (!path_list_add(&result->files, document->path)) {
        return json_error(document, NULL, "out of memory");
    }
    options = options != NULL ? options : &defaults;
    const bool read =
        !document->failed && find_reader(document->root)->read(result, document, options);
    if (!read || document->failed) {
        document->failed = true;
        keep_only_files(result);
    }
    return !document->failed;
}

void level_open_document(json_document *document, const char *path, diagnostics *report)
{
    *document = (json_document){.path = path, .report = report, .failed = true};
    if (!import_refuses_file(path, report)) {
        json_open_limited(document, path, list_limits, report);
    }
}

bool level_load(level *result, const char *path, const level_options *options, diagnostics *report)
{
    json_document document;
    level_open_document(&document, path, report);
    level_read(result, &document, options);
    return json_close(&document);
}
