/* What --set asks for: plain values, and outcomes that must all hold together with them. */
#ifndef ANALYSIS_OUTCOME_REQUEST_H
#define ANALYSIS_OUTCOME_REQUEST_H

#include "analysis/outcome.h"
#include "content/tuning/tuning_overrides.h"

/* Zeroed, it asks for nothing. */
typedef struct outcome_request {
    tuning_overrides values; /* which no outcome may change */
    bool has[OUTCOME_COUNT];
    double target[OUTCOME_COUNT]; /* in tiles and seconds */
} outcome_request;

typedef struct request_result {
    tuning_overrides values; /* the plain ones and those that were found, to lay over the base */
    bool is_met;
    tuning_outcome unmet; /* or else the first that is not, and how near it came */
    outcome_result nearest;
} request_result;

bool request_has_outcomes(const outcome_request *request);

/* The base has the level's values in it, which a request goes over. */
request_result request_solve(const cy_world *track, const outcome_request *request,
                             const cy_tuning *base);

/* As outcome_explain, for a request that was not met. */
tr_text request_explain(const outcome_request *request, const request_result *result, units chosen);

#endif
