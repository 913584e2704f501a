/* The live numbers of a formula: tuning values, and what the step reported of its last tick. */
#ifndef LESSONS_QUANTITY_H
#define LESSONS_QUANTITY_H

#include "base/json.h"
#include "base/number.h"
#include "core/tuning.h"

struct lesson_run;

typedef struct quantity {
    bool is_tuning;
    tuning_key key; /* if it is */
    int32_t row;    /* if not: of the table in quantity.c */
} quantity;

/* From a name such as "apex" or "jump.speed". Another name is an error. */
void quantity_read(quantity *result, json_document *document, const cJSON *name);

/* In the player's language. A dash if it has no value on this tick. */
number_text quantity_text(quantity which, const struct lesson_run *run);

#endif
