/* The panel's rows, made from the tuning table: what each shows and how it is edited. */
#ifndef LAB_PANEL_ROWS_H
#define LAB_PANEL_ROWS_H

#include "analysis/outcome.h"
#include "lab/tuning_slots.h"
#include "ui/notices.h"
#include "ui/slider.h"

typedef enum row_kind {
    ROW_SOURCE, /* the first row: which tuning the slot holds */
    ROW_TABS,   /* the second: whether the list holds the main values or all */
    ROW_HEADING,
    ROW_OUTCOME,
    ROW_VALUE
} row_kind;

enum {
    ROW_COUNT = 3 + OUTCOME_COUNT + GROUP_COUNT + TUNE_COUNT
};

typedef struct row {
    row_kind kind;
    int heading; /* the index of the heading that it is under, or is */
    tuning_outcome outcome;
    tuning_key key;
    char label[32];     /* in English */
    const char *advice; /* likewise, on a main value; NULL on any other row */
} row;

void rows_make(row rows[ROW_COUNT]);

/* The context of a label in the catalogues, or NULL: "Speed" alone is not enough to translate. */
const char *row_label_context(const row *r);

/* All text from here on is translated. */
const char *row_label(const row *r);

/* Whether it is one of the dozen on which the panel opens. */
static inline bool row_is_main(const row *r)
{
    return r->advice != NULL;
}

int rows_count_main(const row rows[ROW_COUNT]);

/* The rest are for outcomes and values. */

const char *row_help(const row *r);
tuning_unit row_unit(const row *r);
slider_range row_range(const row *r);

/* As it plays now. */
double row_value(const row *r, tuning_slots *slots);
number_text row_text(const row *r, tuning_slots *slots);

/* Any value of a key, as the panel writes it. */
number_text row_value_text(tuning_key key, cy_fixed value);

bool row_is_changed(const row *r, const tuning_slots *slots);

/* Whether something other than the slot decides the value. */
bool row_is_overridden(const row *r, const tuning_slots *slots);

/*
 * Sets a value, or solves for an outcome from the tuning with which the gesture began, so that a
 * long drag does not wear away what the outcome keeps. Says why if the value cannot be had.
 */
void row_set(const row *r, tuning_slots *slots, const cy_tuning *start, double value, notices *n);
void row_reset(const row *r, tuning_slots *slots, notices *n);

#endif
