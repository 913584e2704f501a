/* The search along one tuning value from which every outcome is solved. */
#ifndef ANALYSIS_OUTCOME_BISECT_H
#define ANALYSIS_OUTCOME_BISECT_H

#include "core/tuning.h"

/*
 * How far a candidate is from what is wanted: above 0 if the value must rise, below 0 if it must
 * fall, and 0 if it is near enough. It may change the candidate's other values to go with it.
 */
typedef double miss_function(const void *context, cy_tuning *candidate);

typedef struct bisection {
    tuning_key key;
    double miss;        /* of the best candidate */
    bool is_past_limit; /* the answer lies outside the key's range */
} bisection;

/*
 * Leaves the best candidate in the tuning. The present value is tried first, so a met target
 * changes nothing. A found value has two decimals if that is enough, so that files read well.
 */
bisection bisect_value(cy_tuning *tuning, tuning_key key, miss_function *miss, const void *context);

#endif
