#include "base/number.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIXED_DECIMALS = 5, /* tell any two fixed-point values apart */
    LONGEST_NUMBER = 100
};

/* Swaps the locale's decimal mark, which may be several bytes long, for a point. */
static number_text with_point(number_text number)
{
    char *mark = number.text + strspn(number.text, "-0123456789");
    const size_t length = strcspn(mark, "0123456789e");
    if (length > 0 && mark[length] != '\0') {
        *mark = '.';
        memmove(mark + 1, mark + length, strlen(mark + length) + 1);
    }
    return number;
}

number_text number_with_decimals(double value, int decimals)
{
    number_text number;
    snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    return with_point(number);
}

number_text number_of_double(double value)
{
    number_text number;
    snprintf(number.text, sizeof number.text, "%.15g", value == 0 ? 0.0 : value);
    return with_point(number);
}

number_text number_of_fixed(cy_fixed value)
{
    const double exact = fixed_to_double(value);
    double scale = 1;
    int decimals = 0;
    while (decimals < FIXED_DECIMALS &&
           round(round(exact * scale) / scale * CY_ONE) != (double)value) {
        scale *= 10;
        decimals++;
    }
    return number_with_decimals(round(exact * scale) / scale, decimals);
}

bool number_parse(const char *text, double *value)
{
    const size_t length = strlen(text);
    if (length == 0 || length > LONGEST_NUMBER || strspn(text, "+-.0123456789eE") != length) {
        return false;
    }
    char local[2 * LONGEST_NUMBER];
    const char *point = strchr(text, '.');
    if (point != NULL) {
        snprintf(local, sizeof local, "%.*s%s%s", (int)(point - text), text,
                 localeconv()->decimal_point, point + 1);
        text = local;
    }
    char *end = NULL;
    const double parsed = strtod(text, &end);
    if (*end != '\0' || !isfinite(parsed)) {
        return false;
    }
    *value = parsed;
    return true;
}
