#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void give_up(const char *what)
{
    fprintf(stderr, "coyote-bench: error: cannot %s\n", what);
    exit(2);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    require(memory != NULL, "allocate memory");
    return memory;
}

static void print_value(const char *label, double value, const char *unit)
{
    const int decimals = fabs(value) >= 100 || value == floor(value) ? 0 : 2;
    printf("  %-46s %10.*f %s", label, decimals, value, unit);
}

static bool print_target(const char *relation, double limit, bool met)
{
    printf("  (%s %g: %s)\n", relation, limit, met ? "met" : "MISSED");
    return met;
}

void print_figure(const char *label, double value, const char *unit)
{
    print_value(label, value, unit);
    putchar('\n');
}

bool print_at_most(const char *label, double value, const char *unit, double limit)
{
    print_value(label, value, unit);
    return print_target("at most", limit, value <= limit);
}

bool print_at_least(const char *label, double value, const char *unit, double limit)
{
    print_value(label, value, unit);
    return print_target("at least", limit, value >= limit);
}
