/*
 * Typed values from a JSON document. Each json_as function returns true if it stored a value. It
 * leaves the result alone for a NULL value, so an optional field keeps its default, and for a wrong
 * one, which it reports:
 *
 *     json_as_bool(document, json_member(object, "muted"), &options->muted);
 *     json_as_fixed(document, json_require(document, object, "x"), -10, 10, &place.x);
 */
#ifndef BASE_JSON_FIELDS_H
#define BASE_JSON_FIELDS_H

#include "base/json.h"
#include "base/names.h"

/* NULL if the key is absent, its value is null, or the object is not one. Case matters. */
const cJSON *json_member(const cJSON *object, const char *key);

/* Like json_member, but absence from an object is an error. */
const cJSON *json_require(json_document *document, const cJSON *object, const char *key);

/* These return the value if it has the type, and otherwise NULL. */
const cJSON *json_as_object(json_document *document, const cJSON *value);
const cJSON *json_as_array(json_document *document, const cJSON *value);

bool json_as_bool(json_document *document, const cJSON *value, bool *result);
bool json_as_number(json_document *document, const cJSON *value, double min, double max,
                    double *result);
bool json_as_integer(json_document *document, const cJSON *value, int32_t min, int32_t max,
                     int32_t *result);

/* The limits must fit in a cy_fixed. A vector is written [x, y]. */
bool json_as_fixed(json_document *document, const cJSON *value, double min, double max,
                   cy_fixed *result);
bool json_as_vector(json_document *document, const cJSON *value, double min, double max,
                    cy_vec *result);

/* The string lives as long as the document. */
bool json_as_string(json_document *document, const cJSON *value, const char **result);

/* The index of a string among names that end in NULL. */
bool json_as_choice(json_document *document, const cJSON *value, const char *const *names,
                    int32_t *result);

/* Sixteen hexadecimal digits in a string, as json_put_hash writes them. */
bool json_as_hash(json_document *document, const cJSON *value, uint64_t *result);

/* Like names_hint, but skips the search once the report is too full to list the message. */
name_hint json_hint(const json_document *document, severity kind, const char *const *names,
                    const char *word);

/* Warns of each key but "$schema" that is not among those known, which end in NULL. */
void json_check_keys(json_document *document, const cJSON *object, const char *const *known);
void json_check_key(json_document *document, const cJSON *member, const char *const *known);

/* The document's "format", which is 1 if absent; 0 after an error, as when it is too new. */
int32_t json_read_format(json_document *document, int32_t newest);

#endif
