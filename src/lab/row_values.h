/* The value of an editable row: its range, its text, and setting it. All are in the units shown. */
#ifndef LAB_ROW_VALUES_H
#define LAB_ROW_VALUES_H

#include "lab/panel_rows.h"
#include "lab/tuning_slots.h"
#include "ui/notices.h"

/* What the rows read and change. */
typedef struct row_context {
    tuning_slots *slots;
    units_choice *units;
    notices *notices;
} row_context;

slider_range row_range(const row *r, units shown);

/* Such as "1 to 100 tiles/s". All text here is translated. */
tr_text row_range_text(const row *r, units shown);

/* As it plays now. */
double row_value(const row *r, row_context c);
number_text row_text(const row *r, row_context c);

/* With all the digits that it takes to type the same value again. */
number_text row_exact_text(const row *r, row_context c);

/* Any value of a key, as the panel writes it. */
number_text row_value_text(tuning_key key, cy_fixed value, units shown);

/* One of the choices of a row that has them, from 0. */
number_text row_choice_text(const row *r, int index);

/* Whether it is an acceleration so high that any speed takes one tick. */
bool row_is_instant(const row *r, const tuning_slots *slots);

bool row_is_changed(const row *r, const tuning_slots *slots);

/* Whether something other than the slot decides the value. */
bool row_is_overridden(const row *r, const tuning_slots *slots);

/*
 * Sets a value, or solves for an outcome from the tuning with which the gesture began, so that a
 * long drag does not wear away what the outcome keeps. Warns if a value cannot be had.
 * Returns what stands in the way of an outcome, or else "".
 */
tr_text row_set(const row *r, row_context c, const cy_tuning *start, double value);
void row_reset(const row *r, row_context c);

#endif
