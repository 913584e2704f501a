/* The project's definitions of layers, tilesets and entities, which rooms refer to by uid. */
#include <stdlib.h>

#include "content/import/ldtk/ldtk.h"

static int compare_uids(const void *first, const void *second)
{
    const definition *a = first;
    const definition *b = second;
    return (a->uid > b->uid) - (a->uid < b->uid);
}

definitions ldtk_read_definitions(ldtk_reader *reader, const char *key)
{
    json_document *document = reader->document;
    const cJSON *list = field_array(document, json_member(document->root, "defs"), key);
    definitions found = {
        importer_allocate(reader->imp, cJSON_GetArraySize(list), sizeof *found.list), 0};
    if (found.list == NULL) {
        return found;
    }
    const cJSON *source = NULL;
    cJSON_ArrayForEach (source, list) {
        found.list[found.count++] = (definition){
            .uid = field_integer(document, source, "uid", 0, INT32_MAX, -1), .source = source};
    }
    qsort(found.list, (size_t)found.count, sizeof *found.list, compare_uids);
    return found;
}

definition *ldtk_find(ldtk_reader *reader, definitions among, json_document *document,
                      const cJSON *object, const char *key)
{
    const definition wanted = {.uid = field_integer(document, object, key, -1, INT32_MAX, -1)};
    definition *found =
        wanted.uid >= 0 && among.count > 0
            ? bsearch(&wanted, among.list, (size_t)among.count, sizeof wanted, compare_uids)
            : NULL;
    /* The caller will search its members, which counts as work. */
    const int64_t members = found != NULL ? cJSON_GetArraySize(found->source) : 0;
    return importer_spend(reader->imp, BUDGET_WORK, members * 4) ? found : NULL;
}
