/*
 * What went wrong, where and why. Readers and writers add to a list that their caller owns; the
 * command line prints it as a compiler would, and the game shows it in a banner.
 */
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include <stdio.h>

#include "base/text.h"

enum {
    DIAGNOSTICS_MAX_LISTED = 25, /* of each severity; further ones are only counted */
    DIAGNOSTIC_FILE_SIZE = 1024,
    DIAGNOSTIC_CAUSE_SIZE = 512,
    DIAGNOSTIC_EXCERPT_SIZE = 512
};

typedef enum severity {
    SEVERITY_NOTE, /* nothing is wrong: a guess that was made, for instance */
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_COUNT
} severity;

/* Its texts are valid UTF-8 without control characters, whatever the file held. */
typedef struct diagnostic {
    severity severity;
    char file[DIAGNOSTIC_FILE_SIZE];
    int32_t line, column; /* from 1, in characters; 0 if it concerns the whole file */
    char cause[DIAGNOSTIC_CAUSE_SIZE];
    char excerpt[DIAGNOSTIC_EXCERPT_SIZE]; /* the offending line or the part round the column */
    int32_t caret;                         /* characters of the excerpt before the column */
} diagnostic;

/* Starts zeroed. Every function that adds to a list also takes NULL, and then does nothing. */
typedef struct diagnostics {
    diagnostic *list;
    int32_t count;
    size_t capacity;
    int32_t totals[SEVERITY_COUNT]; /* listed or not */
} diagnostics;

/* A place in a file. Only the file is required. */
typedef struct file_place {
    const char *file;
    int32_t line, column;
    const char *line_start; /* the line's text, which ends at a line break or the terminator */
    const char *at;         /* the column's byte within it */
} file_place;

void diagnostics_add(diagnostics *report, severity kind, file_place place, const char *format, ...)
    PRINTF_LIKE(4, 5);
void diagnostics_add_list(diagnostics *report, severity kind, file_place place, const char *format,
                          va_list arguments) PRINTF_LIKE(4, 0);

/* Adds an error about a whole file, and returns false for the caller to pass on. */
bool diagnostics_fail(diagnostics *report, const char *file, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Whether a further message would be listed, and so is worth the work of placing it. */
bool diagnostics_has_room(const diagnostics *report, severity kind);

/* The first error, or else the first warning, or else NULL: what a banner should show. */
const diagnostic *diagnostics_worst(const diagnostics *report);

typedef struct diagnostic_text {
    char text[DIAGNOSTIC_FILE_SIZE + DIAGNOSTIC_CAUSE_SIZE + 64];
} diagnostic_text;

/* "file:line:column: error: cause" */
diagnostic_text diagnostic_headline(const diagnostic *message);

/* Each headline, with the offending line and a caret below it. */
void diagnostics_print(const diagnostics *report, FILE *stream);

/* Leaves the list empty and ready for use. */
void diagnostics_free(diagnostics *report);

#endif
