#include "content/tuning/tuning_overrides.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "content/tuning/original_names.h"

enum {
    MOST_OTHER_NAMES = 32
};

static const char *const no_names[] = {NULL};
static const char *const switch_names[] = {"false", "true", NULL};

static bool has_air_deceleration(const tuning_overrides *overrides)
{
    return overrides->has[TUNE_AIR_DECELERATION_SCALE] && overrides->air_deceleration_is_absolute;
}

static double air_deceleration_share(const tuning_overrides *overrides, const cy_tuning *tuning)
{
    return (double)overrides->value[TUNE_AIR_DECELERATION_SCALE] /
           tuning->value[TUNE_WALK_DECELERATION];
}

void tuning_apply_overrides(cy_tuning *tuning, const tuning_overrides *overrides)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (overrides->has[key]) {
            tuning_set(tuning, key, overrides->value[key]);
        }
    }
    if (has_air_deceleration(overrides)) {
        tuning_set(tuning, TUNE_AIR_DECELERATION_SCALE,
                   fixed_from_double(air_deceleration_share(overrides, tuning)));
    }
}

void tuning_override(tuning_overrides *overrides, tuning_key key, cy_fixed value)
{
    overrides->has[key] = true;
    overrides->value[key] = value;
    if (key == TUNE_AIR_DECELERATION_SCALE) {
        overrides->air_deceleration_is_absolute = false;
    }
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

bool tuning_override_number(tuning_overrides *overrides, tuning_key key, double number)
{
    if (!tuning_accepts(key, number)) {
        return false;
    }
    tuning_override(overrides, key, fixed_from_double(number));
    return true;
}

bool tuning_override_word(tuning_overrides *overrides, tuning_key key, const char *word)
{
    const int32_t index = value_names(key) != NULL ? names_find(value_names(key), word) : -1;
    return index >= 0 && tuning_override_number(overrides, key, index);
}

static name_hint expected_number(cy_fixed min, cy_fixed max, tuning_unit unit, units chosen)
{
    const char *unit_name = unit != UNIT_SCALE ? units_name(chosen, unit) : "";
    name_hint hint;
    snprintf(hint.text, sizeof hint.text, "; expected a %snumber from %s to %s%s%s",
             tuning_unit_is_whole(unit) ? "whole " : "", units_value_text(chosen, unit, min).text,
             units_value_text(chosen, unit, max).text, unit_name[0] != '\0' ? " " : "", unit_name);
    return hint;
}

static name_hint expected_value(tuning_key key, units chosen)
{
    const tuning_info *info = tuning_describe(key);
    return value_names(key) != NULL ? names_hint(value_names(key), "")
                                    : expected_number(info->min, info->max, info->unit, chosen);
}

name_hint tuning_expected_value(tuning_key key)
{
    return expected_value(key, units_standard());
}

number_text tuning_value_text(tuning_key key, cy_fixed value)
{
    return tuning_value_text_in(units_standard(), key, value);
}

number_text tuning_value_text_in(units chosen, tuning_key key, cy_fixed value)
{
    const tuning_info *info = tuning_describe(key);
    if (value_names(key) == NULL) {
        return units_value_text(chosen, info->unit, value);
    }
    number_text word;
    text_copy(word.text, sizeof word.text,
              value_names(key)[int_clamp(value, info->min, info->max) / CY_ONE]);
    return word;
}

tuning_key_names tuning_list_keys(void)
{
    tuning_key_names keys = {{NULL}};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        keys.names[key] = tuning_describe(key)->key;
    }
    return keys;
}

/* A key without its group, such as "max_speed", is nearer than any misspelling. */
static const char *nearest_key(const char *word, const char *const *other_names)
{
    const char *names[TUNE_COUNT + MOST_OTHER_NAMES + 1] = {NULL};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        names[key] = tuning_describe(key)->key;
        if (strcmp(names[key] + strcspn(names[key], ".") + 1, word) == 0) {
            return names[key];
        }
    }
    for (int32_t i = 0; i < MOST_OTHER_NAMES && other_names[i] != NULL; i++) {
        names[TUNE_COUNT + i] = other_names[i];
    }
    return names_nearest(names, word);
}

/* Like "_jumpHeight" or "MaxSpeed", and unlike "jump.speed" or "max_speed". */
static bool is_spelt_like_original(const char *word)
{
    bool has_capital = false;
    for (const char *letter = word; *letter != '\0'; letter++) {
        has_capital = has_capital || isupper((uint8_t)*letter);
    }
    return strchr(word, '.') == NULL && (has_capital || word[0] == '_');
}

static const char *nearest_name(const char *word, const char *const *other_names)
{
    const char *originals[ORIGINAL_NAME_COUNT + 1] = {NULL};
    for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
        originals[i] = original_name_at(i)->name;
    }
    const char *original = names_nearest(originals, word);
    const char *key = nearest_key(word, other_names);
    return key == NULL || (original != NULL && is_spelt_like_original(word)) ? original : key;
}

const char *tuning_nearest_name(const char *word)
{
    return nearest_name(word, no_names);
}

/* The jump's height is the first thing that people try to set. */
static bool asks_for_height(const char *name)
{
    static const char *const heights[] = {"jump.height", NULL};
    return strncmp(name, "jump", strlen("jump")) == 0 && names_nearest(heights, name) != NULL;
}

name_hint tuning_explain_name(const char *name)
{
    const original_name *original = original_name_find(name);
    name_hint hint = {""};
    if (original != NULL) {
        snprintf(hint.text, sizeof hint.text,
                 "; Tarodev's names work only with --set, so use \"%s\"",
                 tuning_describe(original->key)->key);
    } else if (asks_for_height(name)) {
        text_copy(
            hint.text, sizeof hint.text,
            "; the height follows from \"jump.speed\", which --set jump_height=N finds for you");
    }
    return hint;
}

/* The name that was probably meant may be NULL. */
static bool refuse_key(const char *name, const char *meant, const char *source, diagnostics *report)
{
    name_hint hint = tuning_explain_name(name);
    const bool means_original =
        meant != NULL && original_name_find(meant) != NULL && is_spelt_like_original(name);
    if (meant != NULL && (hint.text[0] == '\0' || means_original)) {
        hint = names_hint((const char *const[]){meant, NULL}, meant);
    }
    return diagnostics_fail(report, source, "unknown key \"%s\"%s", name, hint.text);
}

bool tuning_parse_key(tuning_key *key, const char *name, const char *source, diagnostics *report)
{
    return tuning_find(name, key) || refuse_key(name, nearest_key(name, no_names), source, report);
}

static cy_fixed greatest_air_deceleration(cy_fixed on_ground)
{
    return fixed_mul(on_ground, tuning_describe(TUNE_AIR_DECELERATION_SCALE)->max);
}

static bool override_air_deceleration(tuning_overrides *overrides, double number)
{
    const cy_fixed most = greatest_air_deceleration(tuning_describe(TUNE_WALK_DECELERATION)->max);
    if (number < 0 || number > fixed_to_double(most)) {
        return false;
    }
    tuning_override(overrides, TUNE_AIR_DECELERATION_SCALE, fixed_from_double(number));
    overrides->air_deceleration_is_absolute = true;
    return true;
}

static bool override_number_as(tuning_overrides *overrides, tuning_key key,
                               original_meaning meaning, double number)
{
    switch (meaning) {
    case ORIGINAL_NEGATED:
        return tuning_override_number(overrides, key, -number);
    case ORIGINAL_BOTH_GRAVITIES:
        return tuning_override_number(overrides, key, number) &&
               tuning_override_number(overrides, TUNE_GRAVITY_APEX, number);
    case ORIGINAL_AIR_DECELERATION:
        return override_air_deceleration(overrides, number);
    case ORIGINAL_SAME:
        break;
    }
    return tuning_override_number(overrides, key, number);
}

static name_hint expected_value_as(tuning_key key, original_meaning meaning, units chosen)
{
    const tuning_info *info = tuning_describe(key);
    if (meaning == ORIGINAL_AIR_DECELERATION) {
        const tuning_info *ground = tuning_describe(TUNE_WALK_DECELERATION);
        return expected_number(0, greatest_air_deceleration(ground->max), ground->unit, chosen);
    }
    return meaning == ORIGINAL_NEGATED ? expected_number(-info->max, -info->min, info->unit, chosen)
                                       : expected_value(key, chosen);
}

static void copy_trimmed(char to[SETTING_LONGEST_WORD + 1], const char *start, const char *end)
{
    while (start < end && *start == ' ') {
        start++;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    snprintf(to, SETTING_LONGEST_WORD + 1, "%.*s", (int)(end - start), start);
}

bool tuning_split_setting(setting_parts *parts, const char *setting, const char *source,
                          diagnostics *report)
{
    const char *equals = strchr(setting, '=');
    if (equals == NULL) {
        diagnostics_fail(report, source, "expected KEY=VALUE, not \"%.80s\"", setting);
        return false;
    }
    copy_trimmed(parts->name, setting, equals);
    copy_trimmed(parts->word, equals + 1, equals + strlen(equals));
    return true;
}

bool tuning_add_setting(tuning_overrides *overrides, const setting_parts *parts, units chosen,
                        const char *const *other_names, const char *source, diagnostics *report)
{
    const char *name = parts->name;
    const original_name *original = original_name_find(name);
    const original_meaning meaning = original != NULL ? original->meaning : ORIGINAL_SAME;
    tuning_key key = original != NULL ? original->key : TUNE_COUNT;
    if (original == NULL && !tuning_find(name, &key)) {
        return refuse_key(name, nearest_name(name, other_names), source, report);
    }
    const tuning_unit unit =
        meaning == ORIGINAL_AIR_DECELERATION ? UNIT_ACCELERATION : tuning_describe(key)->unit;
    double number = 0;
    const bool taken =
        number_parse(parts->word, &number)
            ? override_number_as(overrides, key, meaning, number / units_factor(chosen, unit))
            : tuning_override_word(overrides, key, parts->word);
    return taken || diagnostics_fail(report, source, "\"%s\" cannot be \"%s\"%s", name, parts->word,
                                     expected_value_as(key, meaning, chosen).text);
}

bool tuning_parse_setting(tuning_overrides *overrides, const char *setting, const char *source,
                          diagnostics *report)
{
    setting_parts parts;
    return tuning_split_setting(&parts, setting, source, report) &&
           tuning_add_setting(overrides, &parts, units_standard(), no_names, source, report);
}

bool tuning_check_settings(const tuning_overrides *settings, const cy_tuning *applied, units chosen,
                           const char *source, diagnostics *report)
{
    const cy_fixed ground = applied->value[TUNE_WALK_DECELERATION];
    const cy_fixed air = settings->value[TUNE_AIR_DECELERATION_SCALE];
    const cy_fixed most = greatest_air_deceleration(ground);
    return !has_air_deceleration(settings) || air <= most ||
           diagnostics_fail(report, source,
                            "\"AirDeceleration\" cannot be \"%s\" while \"walk.deceleration\" is "
                            "%s%s",
                            units_value_text(chosen, UNIT_ACCELERATION, air).text,
                            units_value_text(chosen, UNIT_ACCELERATION, ground).text,
                            expected_number(0, most, UNIT_ACCELERATION, chosen).text);
}
