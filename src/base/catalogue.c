#include "base/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_fields.h"

static int compare_entries(const void *first, const void *second)
{
    const catalogue_entry *a = first;
    const catalogue_entry *b = second;
    return strcmp(a->english, b->english);
}

static void read_entries(catalogue *language, const cJSON *texts)
{
    json_document *document = &language->document;
    language->entries = calloc((size_t)cJSON_GetArraySize(texts) + 1, sizeof *language->entries);
    if (language->entries == NULL) {
        json_error(document, texts, "out of memory");
        return;
    }
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, texts) {
        const char *translation = "";
        if (json_as_string(document, member, &translation) && translation[0] != '\0') {
            language->entries[language->count++] = (catalogue_entry){member->string, translation};
        }
    }
    qsort(language->entries, language->count, sizeof *language->entries, compare_entries);
}

bool catalogue_load(catalogue *language, const char *path, diagnostics *report)
{
    static const char *const known[] = {"format", "name", "credit", "texts", NULL};
    *language = (catalogue){.name = "", .credit = ""};
    json_document *document = &language->document;
    if (!json_open(document, path, report) || json_read_format(document, CATALOGUE_FORMAT) == 0) {
        return false;
    }
    json_as_string(document, json_require(document, document->root, "name"), &language->name);
    json_as_string(document, json_member(document->root, "credit"), &language->credit);
    const cJSON *texts = json_as_object(document, json_require(document, document->root, "texts"));
    if (texts != NULL) {
        read_entries(language, texts);
    }
    json_check_keys(document, document->root, known);
    return !document->failed;
}

void catalogue_free(catalogue *language)
{
    free(language->entries);
    json_close(&language->document);
    *language = (catalogue){0};
}

const char *catalogue_find(const catalogue *language, const char *english)
{
    if (language->count == 0) {
        return NULL;
    }
    const catalogue_entry *found = bsearch(&(catalogue_entry){english, NULL}, language->entries,
                                           language->count, sizeof *found, compare_entries);
    return found != NULL ? found->translation : NULL;
}
