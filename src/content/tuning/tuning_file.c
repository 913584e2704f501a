#include "content/tuning/tuning_file.h"

#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/file_kind.h"

enum {
    MOST_PRESETS = 31,
    LONGEST_WORD = 80
};

static const char *const file_keys[] = {"format", "base", "values", NULL};
static const char *const switch_names[] = {"false", "true", NULL};

typedef struct key_names {
    const char *names[TUNE_COUNT + 1];
} key_names;

typedef struct preset_names {
    const char *names[MOST_PRESETS + 1];
} preset_names;

static key_names list_keys(void)
{
    key_names keys = {{NULL}};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        keys.names[key] = tuning_describe(key)->key;
    }
    return keys;
}

static preset_names list_presets(void)
{
    preset_names presets = {{NULL}};
    for (int32_t i = 0; i < MOST_PRESETS && tuning_preset_name(i) != NULL; i++) {
        presets.names[i] = tuning_preset_name(i);
    }
    return presets;
}

/* The jump's height is the first thing that people try to set. */
static const char height_hint[] =
    "; the height follows from \"jump.speed\", which the lab can find for you";

static bool asks_for_height(const char *name)
{
    static const char *const heights[] = {"jump.height", NULL};
    return strncmp(name, "jump", strlen("jump")) == 0 && names_nearest(heights, name) != NULL;
}

/* The words that stand for a switch's or a choice's values, or NULL for a number. */
static const char *const *value_names(tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    if (info->unit == UNIT_SWITCH) {
        return switch_names;
    }
    return info->unit == UNIT_CHOICE ? info->choices : NULL;
}

/* The end of a message about a wrong value. */
static name_hint describe_expected(tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    if (value_names(key) != NULL) {
        return names_hint(value_names(key), "");
    }
    const char *unit = info->unit != UNIT_SCALE ? tuning_unit_name(info->unit) : "";
    name_hint hint;
    snprintf(hint.text, sizeof hint.text, "; expected a %snumber from %s to %s%s%s",
             tuning_unit_is_whole(info->unit) ? "whole " : "", number_of_fixed(info->min).text,
             number_of_fixed(info->max).text, unit[0] != '\0' ? " " : "", unit);
    return hint;
}

static bool set_number(tuning_overrides *overrides, tuning_key key, double number)
{
    if (!tuning_accepts(key, number)) {
        return false;
    }
    overrides->has[key] = true;
    overrides->value[key] = fixed_from_double(number);
    return true;
}

static bool set_word(tuning_overrides *overrides, tuning_key key, const char *word)
{
    const int32_t index = value_names(key) != NULL ? names_find(value_names(key), word) : -1;
    return index >= 0 && set_number(overrides, key, index);
}

void tuning_apply_overrides(cy_tuning *tuning, const tuning_overrides *overrides)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (overrides->has[key]) {
            tuning_set(tuning, key, overrides->value[key]);
        }
    }
}

static void copy_trimmed(char to[LONGEST_WORD + 1], const char *start, const char *end)
{
    while (start < end && *start == ' ') {
        start++;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    snprintf(to, LONGEST_WORD + 1, "%.*s", (int)(end - start), start);
}

bool tuning_parse_key(tuning_key *key, const char *name, const char *source, diagnostics *report)
{
    return tuning_find(name, key) ||
           diagnostics_fail(report, source, "unknown key \"%s\"%s", name,
                            asks_for_height(name) ? height_hint
                                                  : names_hint(list_keys().names, name).text);
}

bool tuning_parse_setting(tuning_overrides *overrides, const char *setting, const char *source,
                          diagnostics *report)
{
    const char *equals = strchr(setting, '=');
    if (equals == NULL) {
        return diagnostics_fail(report, source, "expected KEY=VALUE, not \"%.80s\"", setting);
    }
    char name[LONGEST_WORD + 1];
    char word[LONGEST_WORD + 1];
    copy_trimmed(name, setting, equals);
    copy_trimmed(word, equals + 1, equals + strlen(equals));

    tuning_key key = TUNE_COUNT;
    if (!tuning_parse_key(&key, name, source, report)) {
        return false;
    }
    double number = 0;
    const bool taken = number_parse(word, &number) ? set_number(overrides, key, number)
                                                   : set_word(overrides, key, word);
    return taken || diagnostics_fail(report, source, "\"%s\" cannot be \"%s\"%s", name, word,
                                     describe_expected(key).text);
}

number_text tuning_value_text(tuning_key key, cy_fixed value)
{
    if (value_names(key) == NULL) {
        return number_of_fixed(value);
    }
    const tuning_info *info = tuning_describe(key);
    number_text word;
    text_copy(word.text, sizeof word.text,
              value_names(key)[int_clamp(value, info->min, info->max) / CY_ONE]);
    return word;
}

static void read_value(json_document *document, const cJSON *value, tuning_key key,
                       tuning_overrides *overrides)
{
    char found[LONGEST_WORD + 3] = "a list or an object";
    bool taken = false;
    if (cJSON_IsNumber(value)) {
        taken = set_number(overrides, key, value->valuedouble);
        text_copy(found, sizeof found, number_of_double(value->valuedouble).text);
    } else if (cJSON_IsBool(value)) {
        text_copy(found, sizeof found, switch_names[cJSON_IsTrue(value) ? 1 : 0]);
        taken = set_word(overrides, key, found);
    } else if (cJSON_IsString(value)) {
        taken = tuning_describe(key)->unit == UNIT_CHOICE &&
                set_word(overrides, key, value->valuestring);
        snprintf(found, sizeof found, "the text \"%.60s\"", value->valuestring);
    }
    if (!taken) {
        json_error(document, value, "\"%s\" cannot be %s%s", value->string, found,
                   describe_expected(key).text);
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
               asks_for_height(member->string)) {
        json_report(document, SEVERITY_WARNING, json_at_key(member), "unknown key \"%.80s\"%s",
                    member->string, height_hint);
    } else {
        json_check_key(document, member, list_keys().names);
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
    const key_names keys = list_keys();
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
