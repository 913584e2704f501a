#include "content/level/level_patch.h"

#include <string.h>

#include "base/json_fields.h"
#include "content/level/level_native.h"
#include "content/level/level_patch_parts.h"

static json_writer *set_key(json_edit *edit, const char *key)
{
    return json_edit_set(edit, edit->document.root, key, level_keys);
}

static bool spawn_fits_a_cell(const editable_level *e)
{
    return level_spawn_fits_a_cell(e->spawn, e->cells, e->width, e->height);
}

/* A "spawn" key gives way to a "P" once one will do, unless the author chose it over one. */
static void patch_grid(json_edit *edit, const editable_level *was, const editable_level *wanted)
{
    const cJSON *spawn = json_member(edit->document.root, "spawn");
    const bool marks_spawn =
        spawn_fits_a_cell(wanted) && (spawn == NULL || !spawn_fits_a_cell(was));
    level_patch_rows(edit, was, wanted, marks_spawn);
    if (spawn != NULL && marks_spawn) {
        json_edit_remove(edit, spawn);
    } else if (spawn != NULL) {
        level_patch_vector(edit, spawn, was->spawn, wanted->spawn);
    } else if (!marks_spawn) {
        json_put_vector(set_key(edit, "spawn"), NULL, wanted->spawn);
    }
}

static void patch_tuning(json_edit *edit, const tuning_overrides *was,
                         const tuning_overrides *wanted)
{
    const cJSON *values = json_member(edit->document.root, "tuning");
    if (values == NULL) {
        if (memchr(wanted->has, true, sizeof wanted->has) != NULL) {
            level_put_tuning(set_key(edit, "tuning"), NULL, wanted);
        }
        return;
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const char *name = tuning_describe(key)->key;
        if (wanted->has[key] && (!was->has[key] || was->value[key] != wanted->value[key])) {
            tuning_put_value(json_edit_set(edit, values, name, NULL), NULL, key,
                             wanted->value[key]);
        } else if (was->has[key] && !wanted->has[key]) {
            json_edit_remove(edit, json_member(values, name));
        }
    }
}

static void patch_needs(json_edit *edit, const bool was[TUNE_COUNT], const bool wanted[TUNE_COUNT])
{
    const cJSON *list = json_member(edit->document.root, "needs");
    if (list == NULL) {
        if (memchr(wanted, true, TUNE_COUNT * sizeof *wanted) != NULL) {
            level_put_needs(set_key(edit, "needs"), NULL, wanted);
        }
        return;
    }
    for (const cJSON *item = list->child; item != NULL; item = item->next) {
        tuning_key key = TUNE_COUNT;
        if (tuning_find(item->valuestring, &key) && !wanted[key]) {
            json_edit_remove(edit, item);
        }
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (wanted[key] && !was[key]) {
            json_put_string(json_edit_append(edit, list), NULL, tuning_describe(key)->key);
        }
    }
}

text_buffer level_patch(const text_buffer *text, const editable_level *was,
                        const editable_level *wanted)
{
    json_edit edit;
    if (json_edit_open(&edit, text)) {
        if (strcmp(was->name, wanted->name) != 0) {
            json_put_string(set_key(&edit, "name"), NULL, wanted->name);
        }
        if (was->theme != wanted->theme) {
            json_put_string(set_key(&edit, "theme"), NULL, level_theme_names[wanted->theme]);
        }
        patch_grid(&edit, was, wanted);
        level_patch_entities(&edit, was, wanted);
        patch_tuning(&edit, &was->tuning, &wanted->tuning);
        patch_needs(&edit, was->needs, wanted->needs);
    }
    return json_edit_finish(&edit);
}
