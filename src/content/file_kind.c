#include "content/file_kind.h"

#include <string.h>

#include "base/json_fields.h"

const char *file_kind_other_than(const json_document *document, const char *wanted)
{
    static const struct {
        const char *name, *key;
    } kinds[] = {{"level", "tiles"},   {"map", "layers"},    {"map", "jsonVersion"},
                 {"replay", "inputs"}, {"tuning", "values"}, {"tuning", "base"}};
    const char *found = NULL;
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
    return found == NULL || json_error(document, document->root,
                                       "this file is a %s, but a %s is needed", found, wanted);
}
