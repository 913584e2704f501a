#include "base/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"

enum {
    FEW_MEMBERS = 8 /* comparing each pair of so few keys is quicker than sorting them */
};

typedef struct numbered_member {
    const cJSON *member;
    size_t number; /* keeps equal keys in the order of the text */
} numbered_member;

static int compare_members(const void *first, const void *second)
{
    const numbered_member *a = first;
    const numbered_member *b = second;
    const int order = strcmp(a->member->string, b->member->string);
    return order != 0 ? order : (a->number > b->number) - (a->number < b->number);
}

static void report_duplicate_keys(json_document *document, const cJSON *object, size_t count)
{
    numbered_member *sorted = malloc(count * sizeof *sorted);
    if (sorted == NULL) {
        json_error(document, NULL, "out of memory");
        return;
    }
    const cJSON *member = object->child;
    for (size_t i = 0; i < count && member != NULL; i++, member = member->next) {
        sorted[i] = (numbered_member){member, i};
    }
    qsort(sorted, count, sizeof *sorted, compare_members);
    for (size_t i = 1; i < count; i++) {
        const cJSON *earlier = sorted[i - 1].member;
        if (strcmp(earlier->string, sorted[i].member->string) == 0) {
            const bool listed = diagnostics_has_room(document->report, SEVERITY_ERROR);
            const int32_t line = listed ? json_place(document, json_at_key(earlier)).line : 0;
            json_report(document, SEVERITY_ERROR, json_at_key(sorted[i].member),
                        "duplicate key \"%.80s\", already given on line %d", earlier->string,
                        (int)line);
        }
    }
    free(sorted);
}

static bool has_duplicate_key(const cJSON *object)
{
    for (const cJSON *member = object->child; member != NULL; member = member->next) {
        if (cJSON_GetObjectItemCaseSensitive(object, member->string) != member) {
            return true;
        }
    }
    return false;
}

/* Refuses what is good syntax but has no one meaning. */
static void check_tree(json_document *document, const cJSON *value)
{
    if (!isfinite(value->valuedouble)) {
        json_error(document, value, "this number is too large");
    }
    size_t count = 0;
    for (const cJSON *child = value->child; child != NULL; child = child->next) {
        check_tree(document, child);
        count++;
    }
    if (count > 1 && cJSON_IsObject(value) && (count > FEW_MEMBERS || has_duplicate_key(value))) {
        report_duplicate_keys(document, value, count);
    }
}

bool json_read_source(json_document *document)
{
    document->failed = !file_read(document->path, &document->source, document->report);
    return !document->failed;
}

bool json_parse(json_document *document, const json_list_limit *limits)
{
    const char *problem = encoding_to_utf8(&document->source);
    if (problem != NULL) {
        return json_error(document, NULL, "%s", problem);
    }
    if (json_read_syntax(document, limits)) {
        check_tree(document, document->root);
    }
    return !document->failed;
}

bool json_open_bytes(json_document *document, const char *name, const char *bytes, size_t size,
                     diagnostics *report)
{
    *document = (json_document){.path = name, .report = report};
    if (size > FILE_MAX_SIZE) {
        return json_error(document, NULL, "the text is larger than the limit of %d MiB",
                          FILE_MAX_SIZE >> 20);
    }
    text_append_bytes(&document->source, bytes, size);
    return json_parse(document, NULL);
}

bool json_open(json_document *document, const char *path, diagnostics *report)
{
    *document = (json_document){.path = path, .report = report};
    return json_read_source(document) && json_parse(document, NULL);
}

bool json_close(json_document *document)
{
    arena_free(&document->tree);
    document->root = NULL;
    text_buffer_free(&document->source);
    return !document->failed;
}
