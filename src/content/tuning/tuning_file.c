#include "content/tuning/tuning_file.h"

#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/file_kind.h"

enum {
    MOST_PRESETS = 31,
    FIRST_PRESETS = 6 /* those that every release has had */
};

static const char *const file_keys[] = {"format", "base", "values", NULL};

typedef struct preset_names {
    const char *names[MOST_PRESETS + 1];
} preset_names;

static preset_names list_presets(void)
{
    preset_names presets = {{NULL}};
    for (int32_t i = 0; i < MOST_PRESETS && tuning_preset_name(i) != NULL; i++) {
        presets.names[i] = tuning_preset_name(i);
    }
    return presets;
}

tuning_label tuning_label_of(const char *preset_or_path)
{
    tuning_label label;
    text_copy(label.text, sizeof label.text, path_name(preset_or_path));
    const char *ending = path_extension(label.text);
    if (strcmp(ending, ".json") == 0) {
        label.text[ending - label.text] = '\0';
    }
    return label;
}

static void read_value(json_document *document, const cJSON *value, tuning_key key,
                       tuning_overrides *overrides)
{
    char found[80] = "a list or an object";
    bool taken = false;
    if (cJSON_IsNumber(value)) {
        taken = tuning_override_number(overrides, key, value->valuedouble);
        text_copy(found, sizeof found, number_of_double(value->valuedouble).text);
    } else if (cJSON_IsBool(value)) {
        text_copy(found, sizeof found, cJSON_IsTrue(value) ? "true" : "false");
        taken = tuning_override_word(overrides, key, found);
    } else if (cJSON_IsString(value)) {
        taken = tuning_describe(key)->unit == UNIT_CHOICE &&
                tuning_override_word(overrides, key, value->valuestring);
        snprintf(found, sizeof found, "the text \"%.60s\"", value->valuestring);
    }
    if (!taken) {
        json_error(document, value, "\"%s\" cannot be %s%s", value->string, found,
                   tuning_expected_value(key).text);
    }
}

/* A tuning file is often pasted whole where only its values belong. */
static void warn_of_unknown_key(json_document *document, const cJSON *member)
{
    if (names_find(file_keys, member->string) >= 0) {
        json_report(document, SEVERITY_WARNING, json_at_key(member),
                    "\"%s\" is ignored: it belongs at the top of a tuning file, and only values "
                    "such as \"jump.speed\" go here",
                    member->string);
    } else if (cJSON_IsObject(member) && member->child != NULL) {
        json_report(
            document, SEVERITY_WARNING, json_at_key(member),
            "unknown key \"%.80s\"; values are not nested, but written like \"%.80s.%.80s\"",
            member->string, member->string, member->child->string);
    } else if (diagnostics_has_room(document->report, SEVERITY_WARNING) &&
               tuning_explain_name(member->string).text[0] != '\0') {
        json_report(document, SEVERITY_WARNING, json_at_key(member), "unknown key \"%.80s\"%s",
                    member->string, tuning_explain_name(member->string).text);
    } else {
        json_check_key(document, member, tuning_list_keys().names);
    }
}

void tuning_read_values(json_document *document, const cJSON *object, tuning_overrides *overrides)
{
    if (json_as_object(document, object) == NULL) {
        return;
    }
    for (const cJSON *value = object->child; value != NULL; value = value->next) {
        tuning_key key = TUNE_COUNT;
        if (!tuning_find(value->string, &key)) {
            warn_of_unknown_key(document, value);
        } else if (!cJSON_IsNull(value)) {
            read_value(document, value, key, overrides);
        }
    }
}

void tuning_read_keys(json_document *document, const cJSON *list, bool listed[TUNE_COUNT])
{
    const tuning_key_names keys = tuning_list_keys();
    const cJSON *items = json_as_array(document, list);
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, items) {
        int32_t key = 0;
        if (json_as_choice(document, item, keys.names, &key)) {
            listed[key] = true;
        }
    }
}

/* A mere warning would let a tuning that changes nothing pass for the one that was meant. */
static bool refuse_top_level_values(json_document *document)
{
    for (const cJSON *member = document->root->child; member != NULL; member = member->next) {
        tuning_key key = TUNE_COUNT;
        if (tuning_find(member->string, &key)) {
            json_report(document, SEVERITY_ERROR, json_at_key(member),
                        "\"%s\" belongs inside \"values\": { }", member->string);
            return false;
        }
    }
    return true;
}

bool tuning_read(cy_tuning *tuning, json_document *document)
{
    if (!file_kind_check(document, "tuning") || json_read_format(document, TUNING_FORMAT) == 0 ||
        !refuse_top_level_values(document)) {
        return false;
    }
    const cJSON *root = document->root;
    json_check_keys(document, root, file_keys);

    const preset_names presets = list_presets();
    int32_t base = names_find(presets.names, "default");
    tuning_overrides values = {0};
    json_as_choice(document, json_member(root, "base"), presets.names, &base);
    tuning_read_values(document, json_member(root, "values"), &values);
    if (document->failed) {
        return false;
    }
    tuning_load_preset(tuning, presets.names[base]);
    tuning_apply_overrides(tuning, &values);
    return true;
}

bool tuning_is_preset(const char *name)
{
    return names_find(list_presets().names, name) >= 0;
}

bool tuning_preset_yields_to_file(const char *name)
{
    return names_find(list_presets().names, name) >= FIRST_PRESETS;
}

name_hint tuning_preset_hint(const char *word)
{
    return names_hint(list_presets().names, word);
}

bool tuning_load(cy_tuning *tuning, const char *preset_or_path, diagnostics *report)
{
    const char *path = preset_or_path != NULL ? preset_or_path : "default";
    if (tuning_load_preset(tuning, path)) {
        return true;
    }
    if (!file_exists(path) && path_name(path) == path && path_extension(path)[0] == '\0') {
        return diagnostics_fail(report, path, "there is no preset or file of this name%s",
                                tuning_preset_hint(path).text);
    }
    json_document document;
    if (json_open(&document, path, report)) {
        tuning_read(tuning, &document);
    }
    return json_close(&document);
}

void tuning_put_value(json_writer *writer, const char *name, tuning_key key, cy_fixed value)
{
    const tuning_unit unit = tuning_describe(key)->unit;
    if (unit == UNIT_SWITCH) {
        json_put_bool(writer, name, value != 0);
    } else if (unit == UNIT_CHOICE) {
        json_put_string(writer, name, tuning_value_text(key, value).text);
    } else {
        json_put_fixed(writer, name, value);
    }
}

void tuning_put_value_in(json_writer *writer, const char *name, units chosen, tuning_key key,
                         cy_fixed value)
{
    double number = 0;
    if (units_factor(chosen, tuning_describe(key)->unit) != 1 &&
        number_parse(tuning_value_text_in(chosen, key, value).text, &number)) {
        json_put_number(writer, name, number);
    } else {
        tuning_put_value(writer, name, key, value);
    }
}

void tuning_put_units(json_writer *writer, units chosen)
{
    if (chosen.system == UNITS_TILES) {
        return;
    }
    json_begin_object(writer, "units", JSON_ONE_LINE);
    json_put_string(writer, "system", unit_system_names[chosen.system]);
    json_put_integer(writer, "tile_size", chosen.tile_size);
    if (chosen.system == UNITS_FRAMES) {
        json_put_integer(writer, "frame_rate", chosen.frame_rate);
    }
    json_end_object(writer);
}

void tuning_put_values(json_writer *writer, const char *name, const cy_tuning *tuning)
{
    json_begin_object(writer, name, JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        tuning_put_value(writer, tuning_describe(key)->key, key, tuning->value[key]);
    }
    json_end_object(writer);
}

static json_writer write_tuning(const cy_tuning *tuning)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", TUNING_FORMAT);
    /* Any move that a later release adds is off in classic, and so leaves this feel alone. */
    json_put_string(&writer, "base", "classic");
    tuning_put_values(&writer, "values", tuning);
    json_end_object(&writer);
    return writer;
}

bool tuning_save(const cy_tuning *tuning, const char *path, diagnostics *report)
{
    json_writer writer = write_tuning(tuning);
    return json_save(&writer, path, report);
}

char *tuning_to_json(const cy_tuning *tuning)
{
    json_writer writer = write_tuning(tuning);
    return json_finish(&writer);
}
