/*
 * Optional members of an object in a map's file. One that is absent gives the fallback, and so does
 * one of the wrong type or range, which is reported.
 */
#ifndef CONTENT_IMPORT_FIELDS_H
#define CONTENT_IMPORT_FIELDS_H

#include "content/import/importer.h"

#define FARTHEST_PIXEL 1e9 /* bounds every place and size in a map */

double field_number(json_document *document, const cJSON *object, const char *key, double min,
                    double max, double fallback);
double field_pixels(json_document *document, const cJSON *object, const char *key, double fallback);
int32_t field_integer(json_document *document, const cJSON *object, const char *key, int32_t min,
                      int32_t max, int32_t fallback);
bool field_flag(json_document *document, const cJSON *object, const char *key, bool fallback);
const char *field_text(json_document *document, const cJSON *object, const char *key,
                       const char *fallback);
const cJSON *field_array(json_document *document, const cJSON *object, const char *key);

/* "#rrggbb" or "#aarrggbb", with or without the "#". */
art_colour field_colour(json_document *document, const cJSON *object, const char *key,
                        art_colour fallback);

/* The first two numbers of the array under a key. */
art_point field_pair(json_document *document, const cJSON *object, const char *key);

/* A polygon's or polyline's points, in scratch memory. NULL if there are none. */
art_point *field_points(importer *imp, json_document *document, const cJSON *list, int32_t *count);

#endif
