#include "content/import/sidecar_edit.h"

#include <string.h>

#include "base/json_edit.h"

typedef void sidecar_change(json_edit *edit, const void *what);

static text_buffer change_text(const text_buffer *text, sidecar_change *change, const void *what)
{
    text_buffer blank = {0};
    text_append_format(&blank, "{\n  \"format\": %d\n}\n", SIDECAR_FORMAT);
    json_edit edit;
    if (json_edit_open(&edit, text->length > 0 ? text : &blank)) {
        change(&edit, what);
    }
    const text_buffer edited = json_edit_finish(&edit);
    text_buffer_free(&blank);
    return edited;
}

/* A list or section goes with its last item. */
static void remove_item(json_edit *edit, const cJSON *container, const cJSON *item)
{
    if (item != NULL) {
        json_edit_remove(edit, cJSON_GetArraySize(container) == 1 ? container : item);
    }
}

static void put_value(json_writer *writer, const char *key, const sidecar_value *value)
{
    switch (value->type) {
    case VALUE_TEXT:
        json_put_string(writer, key, value->text);
        break;
    case VALUE_NUMBER:
        json_put_fixed(writer, key, value->number);
        break;
    case VALUE_FLAG:
        json_put_bool(writer, key, value->flag);
        break;
    }
}

static void put_entry(json_writer *writer, const char *key, const sidecar_choice *choice)
{
    if (choice->value_count == 0) {
        json_put_string(writer, key, role_name(choice->role));
        return;
    }
    json_begin_object(writer, key, JSON_ONE_LINE);
    json_put_string(writer, SIDECAR_ROLE_KEY, role_name(choice->role));
    for (int32_t i = 0; i < choice->value_count; i++) {
        put_value(writer, choice->values[i].key, &choice->values[i]);
    }
    json_end_object(writer);
}

static void change_choice(json_edit *edit, const void *what)
{
    const sidecar_choice *choice = what;
    const char *section_key = sidecar_section_keys[choice->section];
    const cJSON *section = json_member(edit->document.root, section_key);
    const cJSON *entry = cJSON_GetObjectItemCaseSensitive(section, choice->key);
    const char *old_role = cJSON_GetStringValue(json_member(entry, SIDECAR_ROLE_KEY));
    if (choice->role == ROLE_NONE) {
        remove_item(edit, section, entry);
    } else if (old_role != NULL && strcmp(old_role, role_name(choice->role)) == 0) {
        for (int32_t i = 0; i < choice->value_count; i++) {
            put_value(json_edit_set(edit, entry, choice->values[i].key, NULL), NULL,
                      &choice->values[i]);
        }
    } else if (section != NULL) {
        put_entry(json_edit_set(edit, section, choice->key, NULL), NULL, choice);
    } else {
        json_writer *writer = json_edit_set(edit, edit->document.root, section_key, NULL);
        json_begin_object(writer, NULL, JSON_LINES);
        put_entry(writer, choice->key, choice);
        json_end_object(writer);
    }
}

text_buffer sidecar_with_choice(const text_buffer *text, const sidecar_choice *choice)
{
    return change_text(text, change_choice, choice);
}

static void change_spawn(json_edit *edit, const void *what)
{
    const cy_vec *feet = what;
    const cJSON *old = json_member(edit->document.root, "spawn");
    if (feet != NULL) {
        json_put_vector(json_edit_set(edit, edit->document.root, "spawn", NULL), NULL, *feet);
    } else if (old != NULL) {
        json_edit_remove(edit, old);
    }
}

text_buffer sidecar_with_spawn(const text_buffer *text, const cy_vec *feet)
{
    return change_text(text, change_spawn, feet);
}

static const cJSON *find_placed_goal(json_document *document, const cJSON *patches)
{
    const cJSON *found = NULL;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, patches) {
        const sidecar_patch patch = sidecar_read_patch(document, item);
        found = sidecar_patch_is_placed_goal(&patch) ? item : found;
    }
    return found;
}

static void put_goal(json_writer *writer, cy_vec cell)
{
    json_begin_object(writer, NULL, JSON_ONE_LINE);
    json_put_integer(writer, "x", cell.x);
    json_put_integer(writer, "y", cell.y);
    json_put_string(writer, SIDECAR_ROLE_KEY, role_name(CY_CELL_GOAL));
    json_end_object(writer);
}

static void change_goal(json_edit *edit, const void *what)
{
    const cy_vec *cell = what;
    const cJSON *patches = json_member(edit->document.root, "cells");
    const cJSON *old = find_placed_goal(&edit->document, patches);
    if (cell == NULL) {
        remove_item(edit, patches, old);
    } else if (old != NULL) {
        json_put_integer(json_edit_set(edit, old, "x", NULL), NULL, cell->x);
        json_put_integer(json_edit_set(edit, old, "y", NULL), NULL, cell->y);
    } else if (patches != NULL) {
        put_goal(json_edit_append(edit, patches), *cell);
    } else {
        json_writer *writer = json_edit_set(edit, edit->document.root, "cells", NULL);
        json_begin_array(writer, NULL, JSON_LINES);
        put_goal(writer, *cell);
        json_end_array(writer);
    }
}

text_buffer sidecar_with_goal(const text_buffer *text, const cy_vec *cell)
{
    return change_text(text, change_goal, cell);
}
