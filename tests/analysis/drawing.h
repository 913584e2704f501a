/* Levels whose objects are drawn as characters among the cells; drawing.c lists them. */
#ifndef TESTS_ANALYSIS_DRAWING_H
#define TESTS_ANALYSIS_DRAWING_H

#include "puzzle.h"

/* The rows of a level, and how to vary it. */
typedef struct drawing {
    const char *const *rows;
    const char *preset; /* NULL for the default */
    tuning_key move;    /* unless move_value is 0, it is turned on */
    cy_fixed move_value;
    char replaced, replacement;
    bool is_mirrored;
} drawing;

drawing plain(const char *const *rows);
drawing with_move(tuning_key move, int32_t value, const char *const *rows);
drawing with_preset(const char *name, const char *const *rows);
drawing with_dash(const char *const *rows);

puzzle puzzle_from(drawing d);

#endif
