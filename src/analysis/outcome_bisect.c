#include "analysis/outcome_bisect.h"

#include <math.h>

enum {
    COARSEST_SCALE = 100,
    FINEST_SCALE = 10000
};

/* The value with the fewest decimals near the middle of two others. False if there is none. */
static bool find_middle(cy_fixed a, cy_fixed b, cy_fixed *middle)
{
    const double exact = (fixed_to_double(a) + fixed_to_double(b)) / 2;
    for (int32_t scale = COARSEST_SCALE; scale <= FINEST_SCALE; scale *= 10) {
        *middle = fixed_from_double(round(exact * scale) / scale);
        if (*middle > int_min(a, b) && *middle < int_max(a, b)) {
            return true;
        }
    }
    return false;
}

bisection bisect_value(cy_tuning *tuning, tuning_key key, miss_function *miss, const void *context)
{
    const cy_tuning start = *tuning;
    bisection best = {.key = key, .miss = miss(context, tuning)};
    const bool must_rise = best.miss > 0;
    cy_fixed short_of = start.value[key];
    cy_fixed beyond = must_rise ? tuning_describe(key)->max : tuning_describe(key)->min;
    cy_fixed guess = beyond;
    while (best.miss != 0) {
        cy_tuning candidate = start;
        tuning_set(&candidate, key, guess);
        const double missed = miss(context, &candidate);
        if (fabs(missed) < fabs(best.miss)) {
            best.miss = missed;
            *tuning = candidate;
        }
        *(missed != 0 && (missed > 0) == must_rise ? &short_of : &beyond) = guess;
        best.is_past_limit = missed != 0 && short_of == beyond;
        if (!find_middle(short_of, beyond, &guess)) {
            break;
        }
    }
    return best;
}
