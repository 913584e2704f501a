#include "content/import/importer.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/import/xml/xml.h"

enum {
    MEBI = 1024 * 1024,
    LONGEST_PATH = 4096,
    ALLOCATION_OVERHEAD = 48 /* bytes, roughly */
};

typedef struct opened_file {
    json_document document;
    struct opened_file *previous;
} opened_file;

static const struct {
    int32_t limit;
    const char *message;
} budgets[BUDGET_COUNT] = {
    [BUDGET_FILES] = {IMPORT_MAX_FILES, "refers to more than the limit of 4,096 files"},
    [BUDGET_BYTES] = {FILE_MAX_SIZE, "refers to files that pass the limit of 64 MiB together"},
    [BUDGET_XML_BYTES] = {4 * MEBI, "refers to XML files that pass the limit of 4 MiB together"},
    [BUDGET_VALUES] = {JSON_MAX_VALUES,
                       "refers to files that pass the limit of 5 million values together"},
    [BUDGET_LAYERS] = {IMPORT_MAX_LAYERS, "has more than the limit of 16,384 layers"},
    [BUDGET_CELLS] = {32 * MEBI, "has more than the limit of 32 million cells in all its layers"},
    [BUDGET_TILES] = {65536, "uses more than the limit of 65,536 different tiles"},
    [BUDGET_OBJECTS] = {100000, "has more than the limit of 100,000 objects"},
    [BUDGET_MEMORY] = {384 * MEBI, "needs more than the limit of 384 MiB to import"},
    [BUDGET_WORK] = {100 * MEBI, "passes the limit on work: its shapes, names or references are "
                                 "too many or too large"},
};

bool importer_spend(importer *imp, budget kind, int64_t amount)
{
    if (imp->exhausted) {
        return false;
    }
    if (amount > budgets[kind].limit - imp->spent[kind]) {
        imp->exhausted = true;
        return json_error(imp->document, NULL, "the map %s", budgets[kind].message);
    }
    imp->spent[kind] += amount;
    return true;
}

void *importer_out_of_memory(importer *imp)
{
    imp->exhausted = true;
    json_error(imp->document, NULL, "out of memory");
    return NULL;
}

static void *allocate(importer *imp, arena *from, int64_t count, size_t size)
{
    if (!importer_spend(imp, BUDGET_MEMORY, count * (int64_t)size + ALLOCATION_OVERHEAD)) {
        return NULL;
    }
    void *memory = arena_allocate(from, (size_t)count * size);
    return memory != NULL ? memory : importer_out_of_memory(imp);
}

void *importer_allocate(importer *imp, int64_t count, size_t size)
{
    return allocate(imp, &imp->scratch, count, size);
}

void *importer_allocate_art(importer *imp, int64_t count, size_t size)
{
    return allocate(imp, &imp->art_memory, count, size);
}

static const char *copy_text(importer *imp, arena *to, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = allocate(imp, to, 1, size);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

const char *importer_format(importer *imp, const char *format, ...)
{
    char text[DIAGNOSTIC_CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *copy = copy_text(imp, &imp->scratch, text);
    return copy != NULL ? copy : "";
}

/* What it costs to find a path among those listed. */
static int64_t search_work(const importer *imp, const char *path)
{
    return (int64_t)(imp->result->files.count + 1) * (int64_t)(strlen(path) / 64 + 1);
}

/* Frees the path, which is NULL if there was no memory for it, and returns a lasting copy. */
static const char *list_file(importer *imp, char *path)
{
    if (path == NULL) {
        return importer_out_of_memory(imp);
    }
    path_list *files = &imp->result->files;
    const int32_t listed = files->count;
    const char *kept = NULL;
    if (importer_spend(imp, BUDGET_WORK, search_work(imp, path))) {
        kept = path_list_add(files, path) ? copy_text(imp, &imp->art_memory, path)
                                          : importer_out_of_memory(imp);
    }
    free(path);
    return importer_spend(imp, BUDGET_FILES, files->count - listed) ? kept : NULL;
}

const char *importer_path(importer *imp, const json_document *from, const char *name)
{
    return list_file(imp, path_beside(from->path, name));
}

const char *importer_find(importer *imp, json_document *from, const cJSON *at)
{
    const char *written = NULL;
    if (imp->exhausted || !json_as_string(from, at, &written)) {
        return NULL;
    }
    if (path_names_server(written)) {
        json_error(from, at,
                   "\"%.200s\" is on another computer; name it by a drive letter, or move it "
                   "beside the map",
                   written);
        return NULL;
    }
    char relative[LONGEST_PATH];
    text_copy(relative, sizeof relative, written);
    for (char *slash = relative; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/'; /* as a tool on Windows may have written it */
    }
    char *path = path_beside(from->path, relative);
    if (path == NULL || file_exists(path)) {
        return list_file(imp, path);
    }
    const size_t start = strlen(path) - strlen(relative);
    int64_t work = 0;
    path_case_correct(&imp->case_search, path, start, &work);
    importer_spend(imp, BUDGET_WORK, work);
    const int32_t listed = imp->result->files.count;
    const char *found = list_file(imp, path);
    if (found != NULL && imp->result->files.count > listed && imp->options->explain_guesses &&
        file_exists(found)) {
        json_report(from, SEVERITY_NOTE, json_at(at),
                    "\"%.200s\" was found in another letter case, as \"%.200s\"", written,
                    found + start);
    }
    return found;
}

/* At least as many as a JSON file holds, found before any memory is given to them. */
static int64_t count_values(const text_buffer *bytes)
{
    int64_t count = 1;
    for (size_t i = 0; i < bytes->length; i++) {
        const char c = bytes->data[i];
        count += c == ',' || c == '[' || c == '{';
    }
    return count;
}

static bool parse_within_budget(importer *imp, json_document *document)
{
    const text_buffer *bytes = &document->source;
    const bool is_xml = xml_is_xml(bytes);
    return importer_spend(imp, is_xml ? BUDGET_XML_BYTES : BUDGET_BYTES, (int64_t)bytes->length) &&
           importer_spend(imp, BUDGET_VALUES, count_values(bytes)) &&
           (is_xml ? xml_parse(document) : json_parse(document, NULL));
}

json_document *importer_open_path(importer *imp, const char *path)
{
    for (opened_file *file = imp->opened; file != NULL; file = file->previous) {
        if (strcmp(file->document.path, path) == 0) {
            return file->document.failed ? NULL : &file->document;
        }
    }
    opened_file *file = importer_allocate(imp, 1, sizeof *file);
    if (file == NULL) {
        return NULL;
    }
    *file = (opened_file){{.path = path, .report = imp->document->report}, imp->opened};
    imp->opened = file;
    file->document.failed =
        !json_read_source(&file->document) || !parse_within_budget(imp, &file->document);
    return file->document.failed ? NULL : &file->document;
}

json_document *importer_open(importer *imp, json_document *from, const cJSON *at, const char *path,
                             const char *what)
{
    if (path == NULL) {
        return NULL;
    }
    const char *problem = file_read_problem(path);
    if (problem != NULL) {
        json_error(from, at, "cannot read the %s \"%.300s\": %s", what, path, problem);
        return NULL;
    }
    return importer_open_path(imp, path);
}

bool importer_has_no_errors(const importer *imp)
{
    bool ok = !imp->document->failed;
    for (const opened_file *file = imp->opened; file != NULL && ok; file = file->previous) {
        ok = !file->document.failed;
    }
    return ok;
}

bool importer_close(importer *imp)
{
    const bool ok = importer_has_no_errors(imp);
    for (opened_file *file = imp->opened; file != NULL; file = file->previous) {
        json_close(&file->document);
    }
    path_case_free(&imp->case_search);
    arena_free(&imp->scratch);
    arena_free(&imp->art_memory);
    return ok;
}
