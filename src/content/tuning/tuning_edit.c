#include "content/tuning/tuning_edit.h"

#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"

typedef struct tuning_edit {
    json_document *document;
    const cy_tuning *was, *wanted;
    const char *line_end; /* the file's own */
    text_buffer text;
    size_t copied; /* bytes of the source that are dealt with */
} tuning_edit;

static void copy_up_to(tuning_edit *edit, size_t offset)
{
    text_append_bytes(&edit->text, edit->document->source.data + edit->copied,
                      offset - edit->copied);
    edit->copied = offset;
}

static size_t offset_of(const tuning_edit *edit, const cJSON *value)
{
    return (size_t)(json_place(edit->document, json_at(value)).at - edit->document->source.data);
}

static bool has_changed(const tuning_edit *edit, tuning_key key)
{
    return edit->was->value[key] != edit->wanted->value[key];
}

static void append_value(tuning_edit *edit, tuning_key key)
{
    const char *quote = tuning_describe(key)->unit == UNIT_CHOICE ? "\"" : "";
    text_append_format(&edit->text, "%s%s%s", quote,
                       tuning_value_text(key, edit->wanted->value[key]).text, quote);
}

/* They go first in the object, where none of the author's commas or comments is in the way. */
static void append_new_members(tuning_edit *edit, const cJSON *values)
{
    const char *separator = "";
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const char *name = tuning_describe(key)->key;
        if (has_changed(edit, key) && cJSON_GetObjectItemCaseSensitive(values, name) == NULL) {
            text_append_format(&edit->text, "%s%s    \"%s\": ", separator, edit->line_end, name);
            append_value(edit, key);
            separator = ",";
        }
    }
    if (values != NULL && values->child != NULL) {
        text_append(&edit->text, separator);
    }
}

/* The file has been read, so the old value is a number, a word, or a string with no quote in it. */
static void replace_member(tuning_edit *edit, const cJSON *member, tuning_key key)
{
    copy_up_to(edit, offset_of(edit, member));
    const char *old = edit->document->source.data + edit->copied;
    edit->copied +=
        *old == '"' ? strcspn(old + 1, "\"") + 2 : strspn(old, "0123456789+-.Eaeflnrstu");
    append_value(edit, key);
}

static void edit_values(tuning_edit *edit, const cJSON *values)
{
    copy_up_to(edit, offset_of(edit, values) + 1);
    append_new_members(edit, values);
    for (const cJSON *member = values->child; member != NULL; member = member->next) {
        tuning_key key = TUNE_COUNT;
        if (tuning_find(member->string, &key) && has_changed(edit, key)) {
            replace_member(edit, member, key);
        }
    }
}

static void add_values(tuning_edit *edit)
{
    const cJSON *root = edit->document->root;
    copy_up_to(edit, offset_of(edit, root) + 1);
    text_append_format(&edit->text, "%s  \"values\": {", edit->line_end);
    append_new_members(edit, NULL);
    text_append_format(&edit->text, "%s  }%s", edit->line_end, root->child != NULL ? "," : "");
}

static bool reads_as(const text_buffer *text, const cy_tuning *wanted)
{
    cy_tuning read;
    json_document document;
    const bool equal = json_open_bytes(&document, "", text->data, text->length, NULL) &&
                       tuning_read(&read, &document) &&
                       memcmp(read.value, wanted->value, sizeof read.value) == 0;
    json_close(&document);
    return equal;
}

bool tuning_save_over(const cy_tuning *tuning, const char *path, diagnostics *report)
{
    cy_tuning was;
    json_document document;
    tuning_edit edit = {.document = &document, .was = &was, .wanted = tuning};
    if (json_open(&document, path, NULL) && tuning_read(&was, &document)) {
        const cJSON *values = json_member(document.root, "values");
        edit.line_end = strstr(document.source.data, "\r\n") != NULL ? "\r\n" : "\n";
        if (values != NULL) {
            edit_values(&edit, values);
        } else {
            add_values(&edit);
        }
        copy_up_to(&edit, document.source.length);
    }
    json_close(&document);

    const bool edited = edit.text.data != NULL && !edit.text.failed && reads_as(&edit.text, tuning);
    const bool saved = edited ? file_write(path, edit.text.data, edit.text.length, report)
                              : tuning_save(tuning, path, report);
    text_buffer_free(&edit.text);
    return saved;
}
