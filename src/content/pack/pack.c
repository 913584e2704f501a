#include "content/pack/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/file_kind.h"
#include "content/pack/pack_folder.h"
#include "content/pack/pack_path.h"

const char *const pack_manifest_keys[] = {"format", "name",   "author",  "tuning",
                                          "levels", "ending", "credits", NULL};

static const json_list_limit list_limits[] = {
    {"levels", PACK_MAX_LEVELS, "levels", NULL},
    {NULL, 0, NULL, NULL},
};

typedef struct pack_reader {
    pack *result;
    json_document *document; /* with no manifest, it has only the folder's path and the report */
    const char **real_paths; /* parallel to the levels */
    bool out_of_memory;
} pack_reader;

bool pack_is_at(const char *path)
{
    return file_is_folder(path) || strcmp(path_name(path), PACK_MANIFEST) == 0;
}

pack_text pack_text_of(const char *text)
{
    pack_text result = {""};
    for (int32_t count = 0; count < PACK_MAX_TEXT && *text != '\0'; count++) {
        text_append_printable(result.text, sizeof result.text, &text);
    }
    return result;
}

/* Without memory it gives "", so that reading can go on to its end. */
static const char *keep(pack_reader *reader, const char *text)
{
    const char *kept =
        text != NULL ? arena_copy(&reader->result->memory, text, strlen(text)) : NULL;
    reader->out_of_memory |= kept == NULL;
    return kept != NULL ? kept : "";
}

static const char *keep_printable_path(pack_reader *reader, const char *name)
{
    char printable[PACK_MAX_PATH + 1];
    text_copy_printable(printable, sizeof printable, name);
    return keep(reader, printable);
}

static void begin(pack_reader *reader, const char *folder)
{
    pack *p = reader->result;
    p->folder = keep(reader, folder);
    char *real_folder = file_absolute(p->folder); /* "." and "a/" have no name of their own */
    p->name =
        keep(reader, pack_text_of(path_name(real_folder != NULL ? real_folder : p->folder)).text);
    free(real_folder);
    p->author = "";
    tuning_load(&p->tuning, NULL, NULL);
}

static bool finish(const pack_reader *reader)
{
    return !reader->document->failed &&
           (!reader->out_of_memory || json_error(reader->document, NULL, "out of memory"));
}

/* An error that leaves the rest of the pack usable, and so does not fail the document. */
PRINTF_LIKE(3, 4)
static void report_fault(const pack_reader *reader, const cJSON *at, const char *format, ...)
{
    json_document *document = reader->document;
    const bool had_failed = document->failed;
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, SEVERITY_ERROR, json_at(at), format, arguments);
    va_end(arguments);
    document->failed = had_failed;
}

/* The list is where the manifest has it, or NULL. */
static bool reserve_levels(pack_reader *reader, int32_t count, const cJSON *list)
{
    if (count > PACK_MAX_LEVELS) {
        json_error(reader->document, list, "the pack has more than the limit of %d levels",
                   PACK_MAX_LEVELS);
        return false;
    }
    if (count == 0) {
        report_fault(reader, list,
                     list != NULL ? "the pack lists no levels"
                                  : "the folder has no levels, and no " PACK_MANIFEST);
        return false;
    }
    arena *memory = &reader->result->memory;
    reader->result->levels = arena_allocate(memory, (size_t)count * sizeof(pack_level));
    reader->real_paths = (const char **)arena_allocate(memory, (size_t)count * sizeof(char *));
    reader->out_of_memory |= reader->result->levels == NULL || reader->real_paths == NULL;
    return !reader->out_of_memory;
}

static bool is_listed(const pack_reader *reader, const char *real_path)
{
    for (int32_t i = 0; i < reader->result->level_count; i++) {
        if (reader->real_paths[i] != NULL && strcmp(reader->real_paths[i], real_path) == 0) {
            return true;
        }
    }
    return false;
}

static void add_level(pack_reader *reader, const char *name, const cJSON *at)
{
    pack *p = reader->result;
    pack_file file = pack_path_resolve(&p->memory, p->folder, name);
    if (file.problem == NULL && is_listed(reader, file.real_path)) {
        /* Progress is kept by a level's path, which must therefore say which level is meant. */
        file = (pack_file){.problem = "it is in the pack twice"};
    }
    reader->real_paths[p->level_count] = file.real_path;
    p->levels[p->level_count++] =
        (pack_level){keep_printable_path(reader, name), file.path, file.problem};
    if (file.problem != NULL) {
        report_fault(reader, at, "level %d, \"%.100s\": %s", (int)p->level_count, name,
                     file.problem);
    }
}

static void read_levels(pack_reader *reader, const cJSON *value)
{
    const cJSON *list = json_as_array(reader->document, value);
    if (list == NULL || !reserve_levels(reader, cJSON_GetArraySize(list), list)) {
        return;
    }
    for (const cJSON *item = list->child; item != NULL; item = item->next) {
        const char *name = NULL;
        if (json_as_string(reader->document, item, &name)) {
            add_level(reader, name, item);
        }
    }
}

static void read_text(pack_reader *reader, const cJSON *value, const char **result)
{
    const char *text = "";
    if (!json_as_string(reader->document, value, &text) || text[0] == '\0') {
        return;
    }
    *result = keep(reader, pack_text_of(text).text);
    if (strcmp(*result, text) != 0) {
        json_warning(reader->document, value,
                     "\"%s\" takes up to %d printable characters, and is shown as \"%s\"",
                     value->string, PACK_MAX_TEXT, *result);
    }
}

static void read_tuning(pack_reader *reader, const cJSON *value)
{
    pack *p = reader->result;
    const char *name = NULL;
    if (!json_as_string(reader->document, value, &name)) {
        return;
    }
    p->tuning_name = keep_printable_path(reader, name);
    const pack_file file = pack_path_resolve(&p->memory, p->folder, name);
    const bool file_wins = file.problem == NULL && tuning_preset_yields_to_file(name);
    if (!file_wins && tuning_load_preset(&p->tuning, name)) {
        return;
    }
    p->tuning_path = file.path;
    if (file.problem == NULL) {
        reader->document->failed |= !tuning_load(&p->tuning, file.path, reader->document->report);
    } else if (file.path != NULL && path_extension(name)[0] == '\0') {
        json_error(reader->document, value, "there is no preset or file \"%.100s\"%s", name,
                   tuning_preset_hint(name).text);
    } else {
        json_error(reader->document, value, "the tuning \"%.100s\": %s", name, file.problem);
    }
}

bool pack_read(pack *result, json_document *document)
{
    *result = (pack){.has_manifest = true};
    pack_reader reader = {.result = result, .document = document};
    char *folder = path_folder(document->path);
    begin(&reader, folder);
    free(folder);
    if (!document->failed && file_kind_check(document, "pack") &&
        json_read_format(document, PACK_FORMAT) != 0) {
        const cJSON *root = document->root;
        json_check_keys(document, root, pack_manifest_keys);
        read_text(&reader, json_member(root, "name"), &result->name);
        read_text(&reader, json_member(root, "author"), &result->author);
        read_tuning(&reader, json_member(root, "tuning"));
        read_levels(&reader, json_require(document, root, "levels"));
        reader.out_of_memory |= !pack_ending_read(&result->ending, &result->memory, document);
    }
    return finish(&reader);
}

static bool load_manifest(pack *result, const char *path, diagnostics *report)
{
    json_document document = {.path = path, .report = report};
    char *folder = path_folder(path);
    const char *problem = folder != NULL
                              ? pack_path_resolve(&document.tree, folder, path_name(path)).problem
                              : "out of memory";
    free(folder);
    if (problem != NULL) {
        json_error(&document, NULL, "cannot read: %s", problem);
    } else if (json_read_source(&document)) {
        json_parse(&document, list_limits);
    }
    const bool read = pack_read(result, &document);
    json_close(&document);
    return read;
}

static bool load_folder(pack *result, const char *folder, diagnostics *report)
{
    json_document document = {.path = folder, .report = report};
    pack_reader reader = {.result = result, .document = &document};
    path_list names = {0};
    begin(&reader, folder);
    document.failed = !pack_folder_list_levels(folder, &names, report);
    if (!document.failed && reserve_levels(&reader, names.count, NULL)) {
        for (int32_t i = 0; i < names.count; i++) {
            add_level(&reader, names.paths[i], NULL);
        }
    }
    path_list_free(&names);
    return finish(&reader);
}

bool pack_load(pack *result, const char *path, diagnostics *report)
{
    *result = (pack){.folder = "", .name = "", .author = ""};
    if (!file_is_folder(path)) {
        return load_manifest(result, path, report);
    }
    char *manifest = path_join(path, PACK_MANIFEST);
    if (manifest == NULL) {
        return diagnostics_fail(report, path, "out of memory");
    }
    const bool loaded = file_exists(manifest) ? load_manifest(result, manifest, report)
                                              : load_folder(result, path, report);
    free(manifest);
    return loaded;
}

void pack_free(pack *p)
{
    arena_free(&p->memory);
    *p = (pack){0};
}
