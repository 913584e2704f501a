#include "content/import/importer.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/import/xml.h"

enum {
    MEBI = 1024 * 1024,
    LONGEST_PATH = 4096,
    ALLOCATION_OVERHEAD = 48 /* bytes, roughly */
};

typedef struct opened_file {
    json_document document;
    struct opened_file *older;
} opened_file;

static const struct {
    int32_t limit;
    const char *excess;
} budgets[BUDGET_COUNT] = {
    [BUDGET_FILES] = {4096, "refers to more than the limit of 4,096 files"},
    [BUDGET_BYTES] = {FILE_MAX_SIZE, "refers to files that pass the limit of 64 MiB together"},
    [BUDGET_XML_BYTES] = {4 * MEBI, "refers to XML files that pass the limit of 4 MiB together"},
    [BUDGET_VALUES] = {JSON_MAX_VALUES,
                       "refers to files that pass the limit of 5 million values together"},
    [BUDGET_LAYERS] = {16384, "has more than the limit of 16,384 layers"},
    [BUDGET_CELLS] = {32 * MEBI, "has more than the limit of 32 million cells in all its layers"},
    [BUDGET_TILES] = {65536, "uses more than the limit of 65,536 different tiles"},
    [BUDGET_OBJECTS] = {100000, "has more than the limit of 100,000 objects"},
    [BUDGET_MEMORY] = {384 * MEBI, "needs more than the limit of 384 MiB to import"},
    [BUDGET_WORK] = {100 * MEBI, "passes the limit on work: its shapes, names or references are "
                                 "too many or too large"},
};

bool importer_spend(importer *in, budget kind, int64_t amount)
{
    if (in->exhausted) {
        return false;
    }
    if (amount > budgets[kind].limit - in->spent[kind]) {
        in->exhausted = true;
        return json_error(in->document, NULL, "the map %s", budgets[kind].excess);
    }
    in->spent[kind] += amount;
    return true;
}

static void *run_out_of_memory(importer *in)
{
    in->exhausted = true;
    json_error(in->document, NULL, "out of memory");
    return NULL;
}

void *importer_allocate(importer *in, arena *from, int64_t count, size_t size)
{
    if (!importer_spend(in, BUDGET_MEMORY, count * (int64_t)size + ALLOCATION_OVERHEAD)) {
        return NULL;
    }
    void *memory = arena_allocate(from, (size_t)count * size);
    return memory != NULL ? memory : run_out_of_memory(in);
}

void *importer_grow(importer *in, void *items, int32_t count, size_t size)
{
    const bool full = (count & (count - 1)) == 0; /* the room is always a power of two */
    if (!full) {
        return items;
    }
    void *larger = importer_allocate(in, &in->scratch, count > 0 ? 2 * count : 1, size);
    return larger != NULL && count > 0 ? memcpy(larger, items, (size_t)count * size) : larger;
}

static const char *copy_text(importer *in, arena *to, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = importer_allocate(in, to, 1, size);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

const char *importer_format(importer *in, const char *format, ...)
{
    char text[DIAGNOSTIC_CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *copy = copy_text(in, &in->scratch, text);
    return copy != NULL ? copy : "";
}

/* What it costs to find a path among those listed. */
static int64_t search_work(const importer *in, const char *path)
{
    return (int64_t)(in->result->files.count + 1) * (int64_t)(strlen(path) / 64 + 1);
}

const char *importer_path(importer *in, const json_document *from, const char *written)
{
    char relative[LONGEST_PATH];
    text_copy(relative, sizeof relative, written);
    for (char *slash = relative; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/'; /* as a tool on Windows may have written it */
    }
    char *path = path_beside(from->path, relative);
    if (path == NULL) {
        return run_out_of_memory(in);
    }
    path_list *files = &in->result->files;
    const int32_t listed = files->count;
    const char *kept = NULL;
    if (importer_spend(in, BUDGET_WORK, search_work(in, path))) {
        kept = path_list_add(files, path) ? copy_text(in, &in->kept, path) : run_out_of_memory(in);
    }
    free(path);
    return importer_spend(in, BUDGET_FILES, files->count - listed) ? kept : NULL;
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

json_document *importer_open_path(importer *in, const char *path)
{
    for (opened_file *file = in->opened; file != NULL; file = file->older) {
        if (strcmp(file->document.path, path) == 0) {
            return file->document.failed ? NULL : &file->document;
        }
    }
    opened_file *file = importer_allocate(in, &in->scratch, 1, sizeof *file);
    if (file == NULL) {
        return NULL;
    }
    *file = (opened_file){{.path = path, .failed = true}, in->opened};
    in->opened = file;
    diagnostics *report = in->document->report;
    text_buffer bytes = {0};
    if (file_read(path, &bytes, report)) {
        const bool is_xml = xml_is_xml(bytes.data, bytes.length);
        if (importer_spend(in, is_xml ? BUDGET_XML_BYTES : BUDGET_BYTES, (int64_t)bytes.length) &&
            importer_spend(in, BUDGET_VALUES, count_values(&bytes))) {
            (is_xml ? xml_open_bytes : json_open_bytes)(&file->document, path, bytes.data,
                                                        bytes.length, report);
        }
    }
    text_buffer_free(&bytes);
    return file->document.failed ? NULL : &file->document;
}

json_document *importer_open(importer *in, json_document *from, const cJSON *at, const char *what)
{
    const char *written = NULL;
    const char *path = json_as_string(from, at, &written) ? importer_path(in, from, written) : NULL;
    if (path == NULL) {
        return NULL;
    }
    const char *problem = file_read_problem(path);
    if (problem != NULL) {
        json_error(from, at, "cannot read the %s \"%.300s\": %s", what, path, problem);
        return NULL;
    }
    return importer_open_path(in, path);
}

bool importer_is_sound(const importer *in)
{
    bool sound = !in->document->failed;
    for (const opened_file *file = in->opened; file != NULL && sound; file = file->older) {
        sound = !file->document.failed;
    }
    return sound;
}

bool importer_close(importer *in)
{
    const bool sound = importer_is_sound(in);
    for (opened_file *file = in->opened; file != NULL; file = file->older) {
        json_close(&file->document);
    }
    arena_free(&in->scratch);
    arena_free(&in->kept);
    return sound;
}

double field_number(json_document *document, const cJSON *object, const char *key, double min,
                    double max, double fallback)
{
    json_as_number(document, json_member(object, key), min, max, &fallback);
    return fallback;
}

double field_pixels(json_document *document, const cJSON *object, const char *key, double fallback)
{
    return field_number(document, object, key, -FARTHEST_PIXEL, FARTHEST_PIXEL, fallback);
}

int32_t field_integer(json_document *document, const cJSON *object, const char *key, int32_t min,
                      int32_t max, int32_t fallback)
{
    json_as_integer(document, json_member(object, key), min, max, &fallback);
    return fallback;
}

bool field_flag(json_document *document, const cJSON *object, const char *key, bool fallback)
{
    json_as_bool(document, json_member(object, key), &fallback);
    return fallback;
}

const char *field_text(json_document *document, const cJSON *object, const char *key,
                       const char *fallback)
{
    json_as_string(document, json_member(object, key), &fallback);
    return fallback;
}

const cJSON *field_array(json_document *document, const cJSON *object, const char *key)
{
    return json_as_array(document, json_member(object, key));
}

art_colour field_colour(json_document *document, const cJSON *object, const char *key,
                        art_colour fallback)
{
    const char *text = field_text(document, object, key, "");
    text += text[0] == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != 6 && digits != 8)) {
        if (text[0] != '\0') {
            json_warning(document, json_member(object, key), "a colour must be like \"#ff8800\"");
        }
        return fallback;
    }
    const unsigned long bits = strtoul(text, NULL, 16);
    return (art_colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                        digits == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
}
