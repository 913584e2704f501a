/* Opens a level's file, and gives it to the importer or to the native reader. */
#include "content/level/level.h"

#include "content/file_kind.h"
#include "content/import/import.h"
#include "content/import/xml/xml.h"
#include "content/level/level_native.h"

/* These refuse millions of rows or entities without reading them all. */
static const json_list_limit list_limits[] = {
    {"tiles", WORLD_MAX_SIDE, "rows", NULL},
    {"entities", WORLD_MAX_ENTITIES, "entities", NULL},
    {NULL, 0, NULL, NULL},
};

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
    /* The native reader takes whatever is no map, so that it can say what is missing. */
    const bool read = !document->failed && file_kind_check_not_ogmo(document) &&
                      (document->is_xml || import_is_map(document->root)
                           ? import_map(result, document, options)
                           : level_read_native(result, document, options));
    if (!read || document->failed) {
        document->failed = true;
        keep_only_files(result);
    }
    return !document->failed;
}

bool level_parse_document(json_document *document)
{
    return xml_is_xml(&document->source) ? xml_parse(document) : json_parse(document, list_limits);
}

void level_open_document(json_document *document, const char *path, diagnostics *report)
{
    *document = (json_document){.path = path, .report = report};
    if (import_check_not_sidecar(document) && json_read_source(document)) {
        level_parse_document(document);
    }
}

bool level_load(level *result, const char *path, const level_options *options, diagnostics *report)
{
    json_document document;
    level_open_document(&document, path, report);
    level_read(result, &document, options);
    return json_close(&document);
}
