#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIXED_DECIMALS = 5, /* tell any two fixed-point values apart */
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
