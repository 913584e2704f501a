/* One language's translations, from a file such as assets/languages/zh-CN.json. */
#ifndef BASE_CATALOGUE_H
#define BASE_CATALOGUE_H

#include "base/json.h"

enum {
    CATALOGUE_FORMAT = 1
};

typedef struct catalogue_entry {
    const char *english, *translation;
} catalogue_entry;

/* Its texts belong to the document. */
typedef struct catalogue {
    const char *name;         /* of the language, in that language */
    const char *credit;       /* who translated it; may be empty */
    catalogue_entry *entries; /* sorted by their English; none has an empty translation */
    size_t count;
    json_document document;
} catalogue;

/* A bad entry is reported and left out. Free the catalogue even if this fails. */
bool catalogue_load(catalogue *language, const char *path, diagnostics *report);
void catalogue_free(catalogue *language);

/* NULL if there is no such entry. */
const char *catalogue_find(const catalogue *language, const char *english);

#endif
