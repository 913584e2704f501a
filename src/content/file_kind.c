#include "content/file_kind.h"

#include <SDL.h>
#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/import/xml/xml.h"

/* Version 3 writes JSON, in its first releases with no version. Earlier ones write XML. */
static bool is_ogmo(const json_document *document)
{
    if (document->is_xml) {
        return SDL_strcasecmp(path_extension(document->path), ".oel") == 0 ||
               SDL_strcasecmp(path_extension(document->path), ".oep") == 0;
    }
    const cJSON *layers = json_member(document->root, "layers");
    return json_member(document->root, "ogmoVersion") != NULL ||
           (layers != NULL && json_member(layers->child, "_eid") != NULL);
}

const char *file_kind_other_than(const json_document *document, const char *wanted)
{
    static const struct {
        const char *name, *key;
    } kinds[] = {{"pack", "levels"},     {"level", "tiles"},   {"map", "layers"},
                 {"map", "jsonVersion"}, {"replay", "inputs"}, {"tuning", "values"},
                 {"tuning", "base"}};
    if (is_ogmo(document)) {
        return strcmp(wanted, "map") != 0 ? "map" : NULL;
    }
    const char *found = NULL; /* the last that fits, since an LDtk map has "levels" too */
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (json_member(document->root, kinds[i].key) != NULL) {
            if (strcmp(kinds[i].name, wanted) == 0) {
                return NULL;
            }
            found = kinds[i].name;
        }
    }
    return found;
}

bool file_kind_check(json_document *document, const char *wanted)
{
    const char *found = file_kind_other_than(document, wanted);
    if (found != NULL && strcmp(found, "map") == 0 && strcmp(wanted, "level") == 0) {
        return json_error(document, document->root,
                          "this file has layers, but is not a map from Tiled or LDtk, which are "
                          "the editors that Coyote reads");
    }
    return found == NULL || json_error(document, document->root,
                                       "this file is a %s, but a %s is needed", found, wanted);
}

const char *file_kind_at(const char *path, const char *wanted)
{
    json_document document = {.path = path};
    const char *found = NULL;
    if (file_is_regular(path) && json_read_source(&document)) {
        if (xml_is_xml(&document.source)) {
            found = "map";
        } else if (json_parse(&document, NULL)) {
            found = file_kind_other_than(&document, wanted);
        }
    }
    json_close(&document);
    return found;
}

bool file_kind_check_not_ogmo(json_document *document)
{
    return !is_ogmo(document) ||
           json_error(document, NULL,
                      "this file is from Ogmo Editor; Coyote reads maps from Tiled and LDtk");
}
