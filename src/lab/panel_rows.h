/* The panel's rows, made from the tuning table: what each shows and how it is edited. */
#ifndef LAB_PANEL_ROWS_H
#define LAB_PANEL_ROWS_H

#include "analysis/outcome.h"
#include "lab/tuning_slots.h"
#include "ui/notices.h"
#include "ui/slider.h"

typedef enum row_kind {
    ROW_SOURCE, /* the first row: which tuning the slot holds */
    ROW_HEADING,
    ROW_OUTCOME,
    ROW_VALUE
} row_kind;

enum {
    ROW_COUNT = 2 + OUTCOME_COUNT + GROUP_COUNT + TUNE_COUNT
};

typedef struct row {
    row_kind kind;
    int heading; /* the index of the heading that it is under, or is */
    tuning_outcome outcome;
    tuning_key key;
    char label[32];
} row;

void rows_make(row rows[ROW_COUNT]);

/* Whether every word of a search is in the row's key, label, heading or help. */
bool row_matches(const row rows[ROW_COUNT], int index, const char *search);

/* The same, without looking in its help. */
bool row_is_named(const row rows[ROW_COUNT], int index, const char *search);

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

/*
 * Sets a value, or solves for an outcome from the tuning with which the gesture began, so that a
 * long drag does not wear away what the outcome keeps. Says why if the value cannot be had.
 */
void row_set(const row *r, tuning_slots *slots, const cy_tuning *start, double value, notices *n);
void row_reset(const row *r, tuning_slots *slots, notices *n);

#endif
