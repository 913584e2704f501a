#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DECIMALS = 12, /* five tell fixed-point values apart, and a small factor needs more */
    LONGEST_NUMBER = 100
};

number_text number_with_decimals(double value, int decimals)
{
    number_text number;
    snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    return number;
}

number_text number_of_integer(int64_t value)
{
    number_text number;
    snprintf(number.text, sizeof number.text, "%lld", (long long)value);
    return number;
}

number_text number_of_double(double value)
{
    number_text number;
    snprintf(number.text, sizeof number.text, "%.15g", value == 0 ? 0.0 : value);
    return number;
}

number_text number_of_fixed(cy_fixed value)
{
    return number_of_fixed_times(value, 1);
}

number_text number_of_fixed_times(cy_fixed value, double factor)
{
    const double exact = fixed_to_double(value) * factor;
    double scale = 1;
    int decimals = 0;
    while (decimals < MOST_DECIMALS &&
           round(round(exact * scale) / scale / factor * CY_ONE) != (double)value) {
        scale *= 10;
        decimals++;
    }
    return number_with_decimals(round(exact * scale) / scale, decimals);
}

number_text number_of_fixed_rounded(cy_fixed value, int decimals)
{
    return number_with_decimals(fixed_to_double(value), decimals);
}

bool number_parse(const char *text, double *value)
{
    const size_t length = strlen(text);
    if (length == 0 || length > LONGEST_NUMBER || strspn(text, "+-.0123456789eE") != length) {
        return false;
    }
    char *end = NULL;
    const double parsed = strtod(text, &end);
    if (*end != '\0' || !isfinite(parsed)) {
        return false;
    }
    *value = parsed;
    return true;
}
