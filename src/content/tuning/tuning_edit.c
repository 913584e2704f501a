#include "content/tuning/tuning_edit.h"

#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/json_edit.h"

/* New members go first, so that the author's last line needs no comma added. */
static void edit_values(json_edit *edit, const cJSON *values, const cy_tuning *was,
                        const cy_tuning *wanted)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (was->value[key] == wanted->value[key]) {
            continue;
        }
        const char *name = tuning_describe(key)->key;
        const cJSON *member = cJSON_GetObjectItemCaseSensitive(values, name);
        if (member != NULL) {
            tuning_put_value(json_edit_replace(edit, member), NULL, key, wanted->value[key]);
        } else {
            tuning_put_value(json_edit_insert_after(edit, values, NULL), name, key,
                             wanted->value[key]);
        }
    }
}

static void add_values(json_edit *edit, const cy_tuning *was, const cy_tuning *wanted)
{
    static const char *const goes_first[] = {"values", NULL};
    json_writer *writer = json_edit_set(edit, edit->document.root, "values", goes_first);
    json_begin_object(writer, NULL, JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (was->value[key] != wanted->value[key]) {
            tuning_put_value(writer, tuning_describe(key)->key, key, wanted->value[key]);
        }
    }
    json_end_object(writer);
}

static bool are_equal(const cy_tuning *a, const cy_tuning *b)
{
    return memcmp(a->value, b->value, sizeof a->value) == 0;
}

static bool reads_as(const text_buffer *bytes, const cy_tuning *wanted)
{
    cy_tuning read;
    json_document document;
    const bool equal = json_open_bytes(&document, "", bytes->data, bytes->length, NULL) &&
                       tuning_read(&read, &document) && are_equal(&read, wanted);
    json_close(&document);
    return equal;
}

/* If the source is not a tuning, neither is the result. */
static text_buffer edit_text(const text_buffer *source, const cy_tuning *wanted)
{
    cy_tuning was;
    json_edit edit;
    if (json_edit_open(&edit, source) && tuning_read(&was, &edit.document)) {
        const cJSON *values = cJSON_GetObjectItemCaseSensitive(edit.document.root, "values");
        if (cJSON_IsObject(values)) {
            edit_values(&edit, values, &was, wanted);
        } else if (!are_equal(&was, wanted)) {
            add_values(&edit, &was, wanted);
        }
    }
    return json_edit_finish(&edit);
}

bool tuning_save_over(const cy_tuning *tuning, const char *path, diagnostics *report)
{
    text_buffer source = {0};
    text_buffer bytes = {0};
    text_encoding encoding;
    if (file_read(path, &source, NULL) && encoding_decode(&source, &encoding) == NULL) {
        text_buffer text = edit_text(&source, tuning);
        if (text.data != NULL && !text.failed) {
            bytes = encoding_encode(text.data, encoding);
        }
        text_buffer_free(&text);
    }
    const bool edited = bytes.data != NULL && !bytes.failed && reads_as(&bytes, tuning);
    const bool saved = edited ? file_write(path, bytes.data, bytes.length, report)
                              : tuning_save(tuning, path, report);
    text_buffer_free(&bytes);
    text_buffer_free(&source);
    return saved;
}
