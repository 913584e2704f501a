#include "content/import/fields.h"

#include <stdlib.h>
#include <string.h>

double field_number(json_document *document, const cJSON *object, const char *key, double min,
                    double max, double fallback)
{
    json_as_number(document, json_member(object, key), min, max, &fallback);
    return fallback;
}

double field_pixels(json_document *document, const cJSON *object, const char *key, double fallback)
{
    return field_number(document, object, key, -FARTHEST_PIXEL, FARTHEST_PIXEL, fallback);
}

int32_t field_integer(json_document *document, const cJSON *object, const char *key, int32_t min,
                      int32_t max, int32_t fallback)
{
    json_as_integer(document, json_member(object, key), min, max, &fallback);
    return fallback;
}

bool field_flag(json_document *document, const cJSON *object, const char *key, bool fallback)
{
    json_as_bool(document, json_member(object, key), &fallback);
    return fallback;
}

const char *field_text(json_document *document, const cJSON *object, const char *key,
                       const char *fallback)
{
    json_as_string(document, json_member(object, key), &fallback);
    return fallback;
}

const cJSON *field_array(json_document *document, const cJSON *object, const char *key)
{
    return json_as_array(document, json_member(object, key));
}

art_colour field_colour(json_document *document, const cJSON *object, const char *key,
                        art_colour fallback)
{
    const char *text = field_text(document, object, key, "");
    text += text[0] == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != 6 && digits != 8)) {
        if (text[0] != '\0') {
            json_warning(document, json_member(object, key), "a colour must be like \"#ff8800\"");
        }
        return fallback;
    }
    const unsigned long bits = strtoul(text, NULL, 16);
    return (art_colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                        digits == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
}

art_point field_pair(json_document *document, const cJSON *object, const char *key)
{
    const cJSON *pair = field_array(document, object, key);
    art_point point = {0, 0};
    if (pair != NULL && (pair->child == NULL || pair->child->next == NULL)) {
        json_error(document, pair, "\"%s\" must have two numbers", key);
    } else if (pair != NULL) {
        json_as_number(document, pair->child, -FARTHEST_PIXEL, FARTHEST_PIXEL, &point.x);
        json_as_number(document, pair->child->next, -FARTHEST_PIXEL, FARTHEST_PIXEL, &point.y);
    }
    return point;
}

art_point *field_points(importer *imp, json_document *document, const cJSON *list, int32_t *count)
{
    const int size = cJSON_GetArraySize(list);
    art_point *points = size > 0 ? importer_allocate(imp, size, sizeof *points) : NULL;
    *count = 0;
    for (const cJSON *point = points != NULL ? list->child : NULL; point != NULL;
         point = point->next) {
        points[(*count)++] = (art_point){field_pixels(document, point, "x", 0),
                                         field_pixels(document, point, "y", 0)};
    }
    return points;
}
