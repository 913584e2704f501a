/* The live numbers of a formula: tuning values, and what the step reported of its last tick. */
#ifndef LESSONS_LIVE_NUMBER_H
#define LESSONS_LIVE_NUMBER_H

#include "base/json.h"
#include "base/number.h"
#include "core/tuning.h"

struct lesson_run;

typedef struct live_number {
    bool is_tuning;
    tuning_key key; /* if it is */
    int32_t row;    /* if not: of the table in live_number.c */
} live_number;

/* From a name such as "apex" or "jump.speed". Another name is an error. */
void live_number_read(live_number *result, json_document *document, const cJSON *name);

/* In the player's language. A dash if it has no value on this tick. */
number_text live_number_text(live_number which, const struct lesson_run *run);

#endif
