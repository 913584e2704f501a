#include "editor/document/level_text.h"

#include <string.h>

#include "base/file.h"
#include "content/import/import.h"

enum {
    MOST_MARKS = 8 /* byte order marks at a file's start */
};

text_buffer level_text_of(const level *lvl)
{
    json_writer writer = {0};
    level_put(&writer, lvl);
    text_append(&writer.text, "\n");
    return writer.text;
}

text_buffer level_text_copy(const text_buffer *text)
{
    text_buffer copy = {.failed = text->failed || text->data == NULL};
    text_append_bytes(&copy, text->data, text->length);
    return copy;
}

bool level_text_equals(const text_buffer *a, const text_buffer *b)
{
    return a->data != NULL && b->data != NULL && !a->failed && !b->failed &&
           a->length == b->length && memcmp(a->data, b->data, a->length) == 0;
}

text_buffer level_text_encode(const text_buffer *text, text_encoding encoding)
{
    /* Undo can bring such bytes back after the file has become UTF-16, which cannot hold them. */
    if (encoding.wide != NULL && !text_is_utf8(text)) {
        encoding = (text_encoding){0};
    }
    return encoding_encode(text->data, encoding);
}

bool level_text_read(level *result, const text_buffer *text, const char *path, diagnostics *report)
{
    const char *name = path != NULL ? path : UNSAVED_LEVEL_NAME;
    *result = (level){0};
    if (text->failed || text->data == NULL) {
        return diagnostics_fail(report, name, "%s",
                                text->failed ? "out of memory" : "there is no text to read");
    }
    json_document json;
    if (json_open_bytes(&json, name, text->data, text->length, report)) {
        /* Offsets into the reader's text would not be offsets into this one. */
        if (json.source.length != text->length) {
            json_error(&json, NULL, "the text is encoded twice; save it as UTF-8");
        } else if (import_is_map(json.root)) {
            json_error(&json, NULL, "this is a map, and not a level in Coyote's own format");
        } else {
            level_read(result, &json, NULL);
        }
    }
    if (!json_close(&json)) {
        level_free(result);
        return false;
    }
    if (path == NULL) {
        path_list_free(&result->files);
    }
    return true;
}

/* A program that keeps the mark as text and adds its own leaves two, which the reader accepts. */
static bool decode(text_buffer *text, text_encoding *encoding)
{
    bool is_text = encoding_decode(text, encoding) == NULL;
    text_encoding inner = *encoding;
    for (int marks = 1; is_text && inner.has_mark && marks < MOST_MARKS; marks++) {
        is_text = encoding_decode(text, &inner) == NULL && inner.wide == NULL;
    }
    return is_text;
}

bool level_file_read(level_file *file, const char *path, diagnostics *report)
{
    *file = (level_file){0};
    if (!file_exists(path)) {
        return true;
    }
    if (!file_is_regular(path)) {
        return diagnostics_fail(report, path, "it is not a regular file");
    }
    if (!file_read(path, &file->bytes, report)) {
        return false;
    }
    file->text = level_text_copy(&file->bytes);
    if (!decode(&file->text, &file->encoding)) {
        text_buffer_free(&file->text);
    }
    return true;
}

void level_file_free(level_file *file)
{
    text_buffer_free(&file->bytes);
    text_buffer_free(&file->text);
}
