#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%f is not within %f of %f\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("\"%s\" does not contain \"%s\"\n", text != NULL ? text : "(null)", part);
        _fail(file, line);
    }
}

void check_path(char *path, const char *expected, const char *file, int line)
{
    _assert_string_equal(path, expected, file, line);
    free(path);
}
