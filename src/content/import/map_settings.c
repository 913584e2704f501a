#include "content/import/map_settings.h"

#include <SDL.h>
#include <string.h>

#include "content/import/coyote_names.h"

enum {
    LONGEST_ITEM = 160,         /* bytes */
    MOST_ITEMS = 2 * TUNE_COUNT /* in one property; the rest are not read */
};

/* Reads one item of a list into the level, or else adds an error to the report. */
typedef void item_reader(level *result, const char *item, diagnostics *report);

static void read_setting(level *result, const char *item, diagnostics *report)
{
    tuning_parse_setting(&result->tuning, item, PROPERTY_TUNING, report);
}

static void read_need(level *result, const char *item, diagnostics *report)
{
    tuning_key key = TUNE_COUNT;
    if (tuning_parse_key(&key, item, PROPERTY_NEEDS, report)) {
        result->needs[key] = true;
    }
}

typedef struct list_reader {
    level *result;
    item_reader *read;
    diagnostics errors;
    int32_t count;
} list_reader;

/* Commas, semicolons and line breaks part the items. */
static void read_items(list_reader *list, const char *text)
{
    for (text += strspn(text, ",; \t\r\n"); *text != '\0' && list->count++ < MOST_ITEMS;
         text += strspn(text, ",; \t\r\n")) {
        size_t length = strcspn(text, ",;\r\n");
        while (text[length - 1] == ' ' || text[length - 1] == '\t') {
            length--;
        }
        char item[LONGEST_ITEM];
        snprintf(item, sizeof item, "%.*s", (int)SDL_min(length, sizeof item), text);
        list->read(list->result, item, &list->errors);
        text += length;
    }
}

/* The property is text, or in LDtk an array of texts. */
static void read_list(const imported_map *map, const char *name, item_reader *read, level *result)
{
    json_document *document = map->imp->document;
    const property *found = metadata_find_property(&map->meta, name);
    if (found == NULL || found->value == NULL) {
        return;
    }
    list_reader list = {.result = result, .read = read};
    const bool is_array = cJSON_IsArray(found->value);
    for (const cJSON *value = is_array ? found->value->child : found->value; value != NULL;
         value = is_array ? value->next : NULL) {
        if (cJSON_IsString(value)) {
            read_items(&list, value->valuestring);
        } else if (!cJSON_IsNull(value)) {
            diagnostics_fail(&list.errors, name, "the value must be text");
        }
    }
    for (int32_t i = 0; i < list.errors.count; i++) {
        json_warning(document, NULL, "in the property \"%s\", %s", name, list.errors.list[i].cause);
    }
    diagnostics_free(&list.errors);
}

/* In any case, since LDtk capitalises the values of an enum. */
static void read_theme(const imported_map *map, level *result)
{
    const property *theme = metadata_find_property(&map->meta, PROPERTY_THEME);
    if (theme == NULL || theme->text[0] == '\0') {
        return;
    }
    for (int i = 0; i < THEME_COUNT; i++) {
        if (SDL_strcasecmp(theme->text, level_theme_names[i]) == 0) {
            result->theme = (level_theme)i;
            return;
        }
    }
    json_warning(map->imp->document, NULL, "there is no theme \"%.80s\"%s", theme->text,
                 names_hint(level_theme_names, theme->text).text);
}

void map_settings_apply(imported_map *map, level *result)
{
    const property *name = metadata_find_property(&map->meta, PROPERTY_NAME);
    map->name = name != NULL && name->text[0] != '\0' ? name->text : map->name;
    read_theme(map, result);
    read_list(map, PROPERTY_TUNING, read_setting, result);
    read_list(map, PROPERTY_NEEDS, read_need, result);

    const sidecar *overrides = map->overrides;
    map->name = overrides->name != NULL ? overrides->name : map->name;
    result->theme = overrides->theme >= 0 ? (level_theme)overrides->theme : result->theme;
    for (int key = 0; key < TUNE_COUNT; key++) {
        if (overrides->tuning.has[key]) {
            result->tuning.has[key] = true;
            result->tuning.value[key] = overrides->tuning.value[key];
        }
        result->needs[key] = overrides->has_needs ? overrides->needs[key] : result->needs[key];
    }
}
