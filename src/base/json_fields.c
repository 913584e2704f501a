#include "base/json_fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

enum {
    HASH_DIGITS = 16
};

typedef struct value_name {
    char text[96];
} value_name;

static value_name name_of(const cJSON *value)
{
    value_name name = {"this value"};
    if (value->string != NULL) {
        snprintf(name.text, sizeof name.text, "\"%.80s\"", value->string);
    }
    return name;
}

static const char *type_of(const cJSON *value)
{
    if (cJSON_IsBool(value)) {
        return cJSON_IsTrue(value) ? "true" : "false";
    }
    if (cJSON_IsNumber(value)) {
        return "a number";
    }
    if (cJSON_IsString(value)) {
        return "text in quotes";
    }
    if (cJSON_IsArray(value)) {
        return "a list";
    }
    return cJSON_IsObject(value) ? "an object" : "null";
}

static bool has_type(json_document *document, const cJSON *value, bool matches, const char *wanted)
{
    if (value != NULL && !matches && document->is_xml && cJSON_IsString(value)) {
        json_error(document, value, "%s must be %s, not \"%.40s\"", name_of(value).text, wanted,
                   value->valuestring);
    } else if (value != NULL && !matches) {
        json_error(document, value, "%s must be %s, not %s", name_of(value).text, wanted,
                   type_of(value));
    }
    return value != NULL && matches;
}

const cJSON *json_member(const cJSON *object, const char *key)
{
    const cJSON *member =
        cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(member) ? NULL : member;
}

const cJSON *json_require(json_document *document, const cJSON *object, const char *key)
{
    const cJSON *member = json_member(object, key);
    if (member == NULL && cJSON_IsObject(object)) {
        json_error(document, object, "\"%s\" is missing", key);
    }
    return member;
}

const cJSON *json_as_object(json_document *document, const cJSON *value)
{
    return has_type(document, value, cJSON_IsObject(value), "an object in { }") ? value : NULL;
}

const cJSON *json_as_array(json_document *document, const cJSON *value)
{
    return has_type(document, value, cJSON_IsArray(value), "a list in [ ]") ? value : NULL;
}

bool json_as_bool(json_document *document, const cJSON *value, bool *result)
{
    if (!has_type(document, value, cJSON_IsBool(value), "true or false")) {
        return false;
    }
    *result = cJSON_IsTrue(value);
    return true;
}

bool json_as_number(json_document *document, const cJSON *value, double min, double max,
                    double *result)
{
    if (!has_type(document, value, cJSON_IsNumber(value), "a number")) {
        return false;
    }
    if (value->valuedouble < min || value->valuedouble > max) {
        return json_error(document, value, "%s must be from %s to %s, not %s", name_of(value).text,
                          number_of_double(min).text, number_of_double(max).text,
                          number_of_double(value->valuedouble).text);
    }
    *result = value->valuedouble;
    return true;
}

bool json_as_integer(json_document *document, const cJSON *value, int32_t min, int32_t max,
                     int32_t *result)
{
    double number = 0;
    if (!json_as_number(document, value, min, max, &number)) {
        return false;
    }
    if (number != floor(number)) {
        return json_error(document, value, "%s must be a whole number, not %s", name_of(value).text,
                          number_of_double(number).text);
    }
    *result = (int32_t)number;
    return true;
}

bool json_as_fixed(json_document *document, const cJSON *value, double min, double max,
                   cy_fixed *result)
{
    double number = 0;
    if (!json_as_number(document, value, min, max, &number)) {
        return false;
    }
    *result = fixed_from_double(number);
    return true;
}

bool json_as_vector(json_document *document, const cJSON *value, double min, double max,
                    cy_vec *result)
{
    if (!has_type(document, value, cJSON_IsArray(value), "a pair such as [3, 4]")) {
        return false;
    }
    if (cJSON_GetArraySize(value) != 2) {
        return json_error(document, value, "%s must hold two numbers, [x, y]", name_of(value).text);
    }
    cy_vec vector = {0};
    const bool has_x = json_as_fixed(document, value->child, min, max, &vector.x);
    if (!json_as_fixed(document, value->child->next, min, max, &vector.y) || !has_x) {
        return false;
    }
    *result = vector;
    return true;
}

bool json_as_string(json_document *document, const cJSON *value, const char **result)
{
    if (!has_type(document, value, cJSON_IsString(value), "text in quotes")) {
        return false;
    }
    *result = value->valuestring;
    return true;
}

name_hint json_hint(const json_document *document, severity kind, const char *const *names,
                    const char *word)
{
    return diagnostics_has_room(document->report, kind) ? names_hint(names, word) : (name_hint){""};
}

bool json_as_choice(json_document *document, const cJSON *value, const char *const *names,
                    int32_t *result)
{
    const char *word = NULL;
    if (!json_as_string(document, value, &word)) {
        return false;
    }
    const int32_t index = names_find(names, word);
    if (index < 0) {
        return json_error(document, value, "%s cannot be \"%.80s\"%s", name_of(value).text, word,
                          json_hint(document, SEVERITY_ERROR, names, word).text);
    }
    *result = index;
    return true;
}

bool json_as_hash(json_document *document, const cJSON *value, uint64_t *result)
{
    const char *digits = NULL;
    if (!json_as_string(document, value, &digits)) {
        return false;
    }
    if (strspn(digits, "0123456789abcdefABCDEF") != HASH_DIGITS || digits[HASH_DIGITS] != '\0') {
        return json_error(document, value, "%s must be %d hexadecimal digits", name_of(value).text,
                          HASH_DIGITS);
    }
    *result = strtoull(digits, NULL, 16);
    return true;
}

void json_check_key(json_document *document, const cJSON *member, const char *const *known)
{
    const char *key = member->string;
    if (names_find(known, key) < 0 && strcmp(key, "$schema") != 0) {
        json_report(document, SEVERITY_WARNING, json_at_key(member), "unknown key \"%.80s\"%s", key,
                    json_hint(document, SEVERITY_WARNING, known, key).text);
    }
}

void json_check_keys(json_document *document, const cJSON *object, const char *const *known)
{
    if (!cJSON_IsObject(object)) {
        return;
    }
    for (const cJSON *member = object->child; member != NULL; member = member->next) {
        json_check_key(document, member, known);
    }
}

int32_t json_read_format(json_document *document, int32_t newest)
{
    const cJSON *value = json_member(document->root, "format");
    if (value == NULL) {
        return 1;
    }
    int32_t format = 0;
    if (cJSON_IsNumber(value) && value->valuedouble > newest) {
        json_error(document, value,
                   "format %s is newer than this version of Coyote, which reads up to format %d",
                   number_of_double(value->valuedouble).text, (int)newest);
    } else {
        json_as_integer(document, value, 1, newest, &format);
    }
    return format;
}
