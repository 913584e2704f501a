/* Finds the panel's rows by any name that people know them by, in English or as translated. */
#ifndef LAB_ROW_SEARCH_H
#define LAB_ROW_SEARCH_H

#include "lab/panel_rows.h"

/* Where every word of a search was found. Later ones are better. */
typedef enum row_match {
    MATCH_NONE,
    MATCH_HELP,
    MATCH_TERMS, /* what else the game and its players call it */
    MATCH_NAMES, /* its key, label, heading, or names in the original */
    MATCH_WHOLE_TERM,
    MATCH_WHOLE_NAME
} row_match;

/* For an outcome or a value. */
row_match row_search(const row rows[ROW_COUNT], int index, const char *search);

#endif
