/* cmocka with the headers that it needs first, and the assertions that it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Defines a cmocka test that has no use for the state argument. */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((double)(actual), (double)(expected), (double)(tolerance), __FILE__, __LINE__)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* For a path that a function has just allocated, which this frees. */
#define assert_path(path, expected) check_path(path, expected, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_path(char *path, const char *expected, const char *file, int line);

/* A failed assertion does not return, which the static analyser cannot see for itself. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) != NULL ? (void)0 : abort())
#endif

#endif
