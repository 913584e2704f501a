/* Numbers to and from text. The program stays in the "C" locale, so decimals follow a point. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "core/fixed.h"

/* Returned by value, so that number_of_fixed(x).text can be an argument of printf. */
typedef struct number_text {
    char text[40];
} number_text;

/* The shortest decimal that reads back as the same fixed-point value, such as "0.15". */
number_text number_of_fixed(cy_fixed value);

/* Likewise for a value in other units: it reads back the same once divided by the factor. */
number_text number_of_fixed_times(cy_fixed value, double factor);

number_text number_of_integer(int64_t value);

/* Up to 15 significant digits. */
number_text number_of_double(double value);

/* Exactly this many decimals. */
number_text number_with_decimals(double value, int decimals);
number_text number_of_fixed_rounded(cy_fixed value, int decimals);

/* False unless the whole text is one finite decimal number, written with a point. */
bool number_parse(const char *text, double *value);

#endif
