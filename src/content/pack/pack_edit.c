#include "content/pack/pack_edit.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/json_edit.h"
#include "base/json_fields.h"
#include "content/file_stem.h"
#include "content/pack/pack_folder.h"
#include "content/pack/pack_path.h"

static const char *const field_keys[] = {
    [PACK_FIELD_NAME] = "name", [PACK_FIELD_AUTHOR] = "author", [PACK_FIELD_TUNING] = "tuning"};

/* A manifest between its reading and its saving. */
typedef struct manifest_edit {
    const pack *pack;
    diagnostics *report;
    char *path;
    text_buffer text;
    text_encoding encoding;
    json_edit json;
    const cJSON *levels;
} manifest_edit;

/* The name may be NULL. */
static text_buffer new_manifest(const char *name, const pack_level *levels, int32_t count)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", PACK_FORMAT);
    if (name != NULL) {
        json_put_string(&writer, "name", pack_text_of(name).text);
    }
    json_begin_array(&writer, "levels", JSON_LINES);
    for (int32_t i = 0; i < count; i++) {
        json_put_string(&writer, NULL, levels[i].name);
    }
    json_end_array(&writer);
    json_end_object(&writer);
    text_append(&writer.text, "\n");
    return writer.text;
}

char *pack_create(const char *parent_folder, const char *name, diagnostics *report)
{
    char *folder = pack_folder_free_path(parent_folder, file_stem_of(name, "levels").text, "");
    char *path = folder != NULL ? path_join(folder, PACK_MANIFEST) : NULL;
    text_buffer text = new_manifest(name, NULL, 0);
    const bool created =
        path != NULL && !text.failed
            ? folder_create(folder, report) && file_write_new(path, text.data, text.length, report)
            : diagnostics_fail(report, parent_folder, "out of memory");
    text_buffer_free(&text);
    free(path);
    if (!created) {
        free(folder);
        return NULL;
    }
    return folder;
}

static bool lists_same_levels(const cJSON *list, const pack *p)
{
    if (list == NULL || !cJSON_IsArray(list) || cJSON_GetArraySize(list) != p->level_count) {
        return false;
    }
    const pack_level *known = p->levels;
    for (const cJSON *item = list->child; item != NULL; item = item->next) {
        char name[PACK_MAX_PATH + 1];
        text_copy_printable(name, sizeof name, cJSON_IsString(item) ? item->valuestring : "");
        if (strcmp(name, known++->name) != 0) {
            return false;
        }
    }
    return true;
}

static bool read_manifest(manifest_edit *edit)
{
    const pack *p = edit->pack;
    if (!p->has_manifest) {
        edit->text = new_manifest(NULL, p->levels, p->level_count);
        return !edit->text.failed || diagnostics_fail(edit->report, edit->path, "out of memory");
    }
    arena memory = {0};
    const char *problem = pack_path_resolve(&memory, p->folder, PACK_MANIFEST).problem;
    arena_free(&memory);
    if (problem == NULL) {
        if (!file_read(edit->path, &edit->text, edit->report)) {
            return false;
        }
        problem = encoding_decode(&edit->text, &edit->encoding);
    }
    return problem == NULL || diagnostics_fail(edit->report, edit->path, "%s", problem);
}

static void close_edit(manifest_edit *edit)
{
    if (edit->json.source != NULL) {
        text_buffer unsaved = json_edit_finish(&edit->json);
        text_buffer_free(&unsaved);
    }
    text_buffer_free(&edit->text);
    free(edit->path);
}

/* After a success, end it with save_text or save_edit. */
static bool open_edit(manifest_edit *edit, const pack *p, diagnostics *report)
{
    *edit =
        (manifest_edit){.pack = p, .report = report, .path = path_join(p->folder, PACK_MANIFEST)};
    if (edit->path == NULL) {
        diagnostics_fail(report, p->folder, "out of memory");
        return false;
    }
    if (read_manifest(edit)) {
        json_document *document = &edit->json.document;
        const bool is_understood = json_edit_open(&edit->json, &edit->text) &&
                                   json_read_format(document, PACK_FORMAT) != 0;
        edit->levels = json_member(document->root, "levels");
        if (is_understood && lists_same_levels(edit->levels, p)) {
            return true;
        }
        diagnostics_fail(report, edit->path,
                         is_understood ? "another program has changed its levels; try again"
                                       : "it cannot be understood, and was left as it is");
    }
    close_edit(edit);
    return false;
}

/* Frees the text. */
static bool save_text(manifest_edit *edit, text_buffer text)
{
    text_buffer bytes =
        text.failed ? (text_buffer){.failed = true} : encoding_encode(text.data, edit->encoding);
    bool saved = false;
    if (bytes.failed) {
        diagnostics_fail(edit->report, edit->path, "out of memory");
    } else if (edit->pack->has_manifest) {
        saved = file_write(edit->path, bytes.data, bytes.length, edit->report);
    } else {
        saved = file_write_new(edit->path, bytes.data, bytes.length, edit->report);
    }
    text_buffer_free(&bytes);
    text_buffer_free(&text);
    close_edit(edit);
    return saved;
}

static bool save_edit(manifest_edit *edit)
{
    return save_text(edit, json_edit_finish(&edit->json));
}

bool pack_set_field(const pack *p, pack_field field, const char *value, diagnostics *report)
{
    manifest_edit edit;
    if (!open_edit(&edit, p, report)) {
        return false;
    }
    const cJSON *root = edit.json.document.root;
    const cJSON *present = json_member(root, field_keys[field]);
    if (value[0] != '\0') {
        const pack_text cut = pack_text_of(value);
        json_put_string(json_edit_set(&edit.json, root, field_keys[field], pack_manifest_keys),
                        NULL, field == PACK_FIELD_TUNING ? value : cut.text);
    } else if (present != NULL) {
        json_edit_remove(&edit.json, present);
    }
    return save_edit(&edit);
}

bool pack_append_level(const pack *p, const char *name, diagnostics *report)
{
    if (p->level_count >= PACK_MAX_LEVELS) {
        return diagnostics_fail(report, p->folder, "a pack holds up to %d levels", PACK_MAX_LEVELS);
    }
    manifest_edit edit;
    if (!open_edit(&edit, p, report)) {
        return false;
    }
    if (edit.levels->child != NULL) {
        json_put_string(json_edit_append(&edit.json, edit.levels), NULL, name);
    } else {
        /* Later levels follow the first one's layout, so it gets a line of its own. */
        json_writer *writer = json_edit_replace(&edit.json, edit.levels);
        json_begin_array(writer, NULL, JSON_LINES);
        json_put_string(writer, NULL, name);
        json_end_array(writer);
    }
    return save_edit(&edit);
}

bool pack_remove_level(const pack *p, int32_t index, diagnostics *report)
{
    manifest_edit edit;
    if (!open_edit(&edit, p, report)) {
        return false;
    }
    json_edit_remove(&edit.json, cJSON_GetArrayItem(edit.levels, index));
    return save_edit(&edit);
}

/* Offsets into the manifest's text. */
typedef struct listed_text {
    size_t start, end;                 /* the quoted name */
    size_t comment_start, comment_end; /* the blanks and "//" comment after its comma, if any */
    bool ends_line;
} listed_text;

static listed_text find_listed_text(const char *text, const cJSON *item)
{
    const json_offsets offsets = json_offsets_of(item);
    const size_t comma = offsets.end + strspn(text + offsets.end, " \t");
    const size_t rest = text[comma] == ',' ? comma + 1 : offsets.end;
    const char *next = text + rest + strspn(text + rest, " \t");
    return (listed_text){offsets.value, offsets.end, rest, rest + strcspn(text + rest, "\r\n"),
                         *next == '\r' || *next == '\n' || strncmp(next, "//", 2) == 0};
}

bool pack_move_level_down(const pack *p, int32_t index, diagnostics *report)
{
    manifest_edit edit;
    if (!open_edit(&edit, p, report)) {
        return false;
    }
    const char *text = edit.json.source;
    listed_text a = find_listed_text(text, cJSON_GetArrayItem(edit.levels, index));
    listed_text b = find_listed_text(text, cJSON_GetArrayItem(edit.levels, index + 1));
    if (!a.ends_line || !b.ends_line) {
        a.comment_end = a.comment_start;
        b.comment_end = b.comment_start;
    }
    const size_t parts[][2] = {
        {0, a.start},
        {b.start, b.end},
        {a.end, a.comment_start},
        {b.comment_start, b.comment_end},
        {a.comment_end, b.start},
        {a.start, a.end},
        {b.end, b.comment_start},
        {a.comment_start, a.comment_end},
        {b.comment_end, edit.text.length},
    };
    text_buffer swapped = {0};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        text_append_bytes(&swapped, text + parts[i][0], parts[i][1] - parts[i][0]);
    }
    return save_text(&edit, swapped);
}
