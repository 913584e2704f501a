/*
 * Changes JSON that a person may have written, and leaves the rest of its bytes alone. What is
 * added follows its neighbours' indentation, line ends and commas. No comment is lost, even from
 * inside a value that is replaced or removed.
 *
 *     json_edit edit;
 *     if (json_edit_open(&edit, &text)) {
 *         json_put_string(json_edit_set(&edit, edit.document.root, "name", NULL), NULL, "Caves");
 *     }
 *     text_buffer edited = json_edit_finish(&edit);
 *
 * Changes may come in any order, and the document's tree does not show them.
 */
#ifndef BASE_JSON_EDIT_H
#define BASE_JSON_EDIT_H

#include "base/json_writer.h"

typedef struct json_edit {
    json_document document;
    const char *source; /* borrowed: the document's, but with the line ends that the file has */
    struct json_change *changes;
    size_t change_count, change_capacity;
    json_writer values; /* the new text of every change, one after another */
} json_edit;

/* The text is UTF-8 with no byte order mark, and must last until json_edit_finish. */
bool json_edit_open(json_edit *edit, const text_buffer *text);

/*
 * Ends an edit, whether it opened or not. The caller frees the result, which has failed without
 * memory or if the document had an error.
 */
text_buffer json_edit_finish(json_edit *edit);

/*
 * Each of the functions below that returns a writer must be followed by one value put into it,
 * before the next change. A value inserted into an object is put with its key, and any other with
 * NULL. A value of several lines is joined into one where its neighbours share a line.
 */
json_writer *json_edit_replace(json_edit *edit, const cJSON *value);

/* After an item's line, or first if the item is NULL. Several at one place keep their order. */
json_writer *json_edit_insert_after(json_edit *edit, const cJSON *container, const cJSON *item);

/* Before an item's line, and below any comment above that. */
json_writer *json_edit_insert_before(json_edit *edit, const cJSON *container, const cJSON *item);
json_writer *json_edit_append(json_edit *edit, const cJSON *container);

/*
 * Replaces a member's value, or adds the member. It goes after the nearest key that comes before it
 * in the order, a list that ends in NULL, or else first but for "$schema". With no order it goes
 * last.
 */
json_writer *json_edit_set(json_edit *edit, const cJSON *object, const char *key,
                           const char *const *order);

/* An array's item, or an object's member with its key. Changes inside it are dropped. */
void json_edit_remove(json_edit *edit, const cJSON *item);

#endif
