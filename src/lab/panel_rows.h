/* The panel's rows, made from the tuning table: their order, labels and help. */
#ifndef LAB_PANEL_ROWS_H
#define LAB_PANEL_ROWS_H

#include "analysis/outcome.h"
#include "lab/units_choice.h"

typedef enum row_kind {
    ROW_SOURCE, /* the first row: which tuning the slot holds */
    ROW_TABS,   /* the second: which rows the list holds */
    ROW_HEADING,
    ROW_OUTCOME,
    ROW_VALUE,
    ROW_UNITS /* a setting of the units, which is no part of the tuning */
} row_kind;

enum {
    ROW_COUNT = 4 + OUTCOME_COUNT + GROUP_COUNT + TUNE_COUNT + SETTING_COUNT
};

typedef struct row {
    row_kind kind;
    int heading; /* the index of the heading that it is under, or is */
    tuning_outcome outcome;
    tuning_key key;
    units_setting setting;
    char label[32];     /* in English */
    const char *advice; /* likewise, on a main value or a setting; or NULL */
} row;

void rows_make(row rows[ROW_COUNT]);

/* The context of a label in the catalogues, or NULL: "Speed" alone is not enough to translate. */
const char *row_label_context(const row *r);

/* All text from here on is translated. */
const char *row_label(const row *r);

/* Whether it is one of the dozen on which the panel opens. */
static inline bool row_is_main(const row *r)
{
    return r->advice != NULL && r->kind != ROW_UNITS;
}

int rows_count_main(const row rows[ROW_COUNT]);

/* Whether it has a slider, a switch or a choice. */
static inline bool row_is_editable(const row *r)
{
    return r->kind >= ROW_OUTCOME;
}

/* The rest are for those that are editable. */

const char *row_english_help(const row *r);
const char *row_help(const row *r);
tuning_unit row_unit(const row *r);
const char *row_unit_name(const row *r, units shown);

#endif
