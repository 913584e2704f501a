#include "base/json_edit.h"

#include <string.h>

#include "base/array.h"
#include "base/json_splice.h"

bool json_edit_open(json_edit *edit, const text_buffer *text)
{
    *edit = (json_edit){.source = text->data != NULL ? text->data : ""};
    /* The lengths differ if the reader found more to decode, such as a byte order mark. */
    return json_open_bytes(&edit->document, "", edit->source, text->length, NULL) &&
           (edit->document.source.length == text->length ||
            json_error(&edit->document, NULL, "the text is not plain UTF-8"));
}

static void end_last_change(json_edit *edit)
{
    if (edit->change_count > 0) {
        edit->changes[edit->change_count - 1].text_end = edit->values.text.length;
    }
}

static json_writer *add_change(json_edit *edit, json_change change)
{
    end_last_change(edit);
    change.text_start = edit->values.text.length;
    if (ARRAY_RESERVE(edit->changes, edit->change_capacity, edit->change_count + 1)) {
        edit->changes[edit->change_count++] = change;
    } else {
        edit->values.text.failed = true;
    }
    edit->values = (json_writer){.text = edit->values.text};
    return &edit->values;
}

json_writer *json_edit_replace(json_edit *edit, const cJSON *value)
{
    return add_change(edit, (json_change){JSON_REPLACE, .offset = json_offsets_of(value).key});
}

void json_edit_remove(json_edit *edit, const cJSON *item)
{
    add_change(edit, (json_change){JSON_REMOVE, .offset = json_offsets_of(item).key});
}

json_writer *json_edit_insert_after(json_edit *edit, const cJSON *container, const cJSON *item)
{
    const uint32_t offset =
        item != NULL ? json_offsets_of(item).end : json_offsets_of(container).value + 1;
    return add_change(edit, (json_change){JSON_INSERT_AFTER, offset, container,
                                          .neighbour = item != NULL ? item : container->child});
}

json_writer *json_edit_insert_before(json_edit *edit, const cJSON *container, const cJSON *item)
{
    return add_change(edit, (json_change){JSON_INSERT_BEFORE, json_offsets_of(item).key, container,
                                          .neighbour = item});
}

json_writer *json_edit_append(json_edit *edit, const cJSON *container)
{
    if (container->child != NULL) {
        /* cJSON links the first item back to the last. */
        return json_edit_insert_after(edit, container, container->child->prev);
    }
    return add_change(edit, (json_change){JSON_INSERT_BEFORE, json_offsets_of(container).end - 1,
                                          .container = container});
}

static const cJSON *member_before(const cJSON *object, const char *key, const char *const *order)
{
    const cJSON *before = cJSON_GetObjectItemCaseSensitive(object, "$schema");
    for (; *order != NULL && strcmp(*order, key) != 0; order++) {
        const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, *order);
        before = member != NULL ? member : before;
    }
    return before;
}

json_writer *json_edit_set(json_edit *edit, const cJSON *object, const char *key,
                           const char *const *order)
{
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    if (member != NULL) {
        return json_edit_replace(edit, member);
    }
    json_writer *writer =
        order != NULL ? json_edit_insert_after(edit, object, member_before(object, key, order))
                      : json_edit_append(edit, object);
    json_put_key(writer, key);
    return writer;
}

static int compare_changes(const void *first, const void *second)
{
    const json_change *a = first;
    const json_change *b = second;
    if (a->offset != b->offset) {
        return a->offset < b->offset ? -1 : 1;
    }
    if (a->kind != b->kind) {
        return a->kind < b->kind ? -1 : 1;
    }
    return (a->text_start > b->text_start) - (a->text_start < b->text_start);
}

text_buffer json_edit_finish(json_edit *edit)
{
    text_buffer text = {.failed = true};
    if (!edit->document.failed && !edit->values.text.failed) {
        end_last_change(edit);
        if (edit->change_count > 1) {
            qsort(edit->changes, edit->change_count, sizeof *edit->changes, compare_changes);
        }
        text = json_splice(edit);
    }
    json_close(&edit->document);
    text_buffer_free(&edit->values.text);
    free(edit->changes);
    *edit = (json_edit){0};
    return text;
}
