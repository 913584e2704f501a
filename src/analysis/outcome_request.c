#include "analysis/outcome_request.h"

#include <string.h>

enum {
    /* One is enough unless an outcome upsets an earlier one, as a very slow start does a jump. */
    MOST_PASSES = 4
};

bool request_has_outcomes(const outcome_request *request)
{
    bool has = false;
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        has = has || request->has[which];
    }
    return has;
}

/* Solves each outcome in turn, and returns whether that changed anything. */
static bool solve_each(const cy_world *track, const outcome_request *request, cy_tuning *tuning,
                       request_result *result)
{
    outcome_locks locks = {.jump_height = request->has[OUTCOME_JUMP_HEIGHT]};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        locks.values[key] = request->values.has[key] ? CAUSE_SET_BY_FLAG : CAUSE_NONE;
    }
    const cy_tuning before = *tuning;
    result->is_met = true;
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        if (!request->has[which]) {
            continue;
        }
        const outcome_result found =
            outcome_solve_with_locks(track, tuning, which, request->target[which], &locks);
        if (result->is_met && !found.reached) {
            result->is_met = false;
            result->unmet = which;
            result->nearest = found;
        }
    }
    return memcmp(before.value, tuning->value, sizeof before.value) != 0;
}

request_result request_solve(const cy_world *track, const outcome_request *request,
                             const cy_tuning *base)
{
    request_result result = {.values = request->values};
    cy_tuning start = *base;
    tuning_apply_overrides(&start, &request->values);
    cy_tuning tuning = start;
    bool has_changed = true;
    for (int pass = 0; has_changed && pass < MOST_PASSES; pass++) {
        has_changed = solve_each(track, request, &tuning, &result);
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (tuning.value[key] != start.value[key]) {
            tuning_override(&result.values, key, tuning.value[key]);
        }
    }
    return result;
}

tr_text request_explain(const outcome_request *request, const request_result *result, units chosen)
{
    return outcome_explain(result->unmet, request->target[result->unmet], &result->nearest, chosen);
}
