/* A native level as UTF-8 text with its own line ends: to and from a level, and from a file. */
#ifndef EDITOR_DOCUMENT_LEVEL_TEXT_H
#define EDITOR_DOCUMENT_LEVEL_TEXT_H

#include "base/encoding.h"
#include "content/level/level.h"

/* What messages call a level that has no file. */
#define UNSAVED_LEVEL_NAME "New level"

/* The caller frees each of these, which has failed without memory. */
text_buffer level_text_of(const level *lvl);
text_buffer level_text_copy(const text_buffer *text);

/* A text that is missing or has failed equals none. */
bool level_text_equals(const text_buffer *a, const text_buffer *b);

/* A file's bytes, for the caller to free. They have failed without memory. */
text_buffer level_text_encode(const text_buffer *text, text_encoding encoding);

/*
 * Reads the text as if it were the file at a path, or with NULL as a level that has no file. A map
 * is refused. After a failure there is nothing to free.
 */
bool level_text_read(level *result, const text_buffer *text, const char *path, diagnostics *report);

/* What is at a level's path now, which may be anything. */
typedef struct level_file {
    text_buffer bytes; /* its data is NULL if there is no file */
    text_buffer text;  /* likewise if the bytes are not text */
    text_encoding encoding;
} level_file;

/* A missing file is no failure. Free the result either way. */
bool level_file_read(level_file *file, const char *path, diagnostics *report);
void level_file_free(level_file *file);

static inline bool level_file_exists(const level_file *file)
{
    return file->bytes.data != NULL;
}

#endif
