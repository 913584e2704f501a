/* Warnings of what is legal in a level, but probably not what its designer meant. */
#ifndef ANALYSIS_LINT_H
#define ANALYSIS_LINT_H

#include "content/level/level.h"

typedef struct lint_options {
    const char *room; /* as in level_options */
    /* These give the body's size and moves. NULL is the default tuning, or no settings. */
    const cy_tuning *tuning;
    const tuning_overrides *settings;
} lint_options;

/* Like level_load and level_read, with the warnings, and with notes on an importer's guesses. */
bool lint_load_level(level *result, const char *path, const lint_options *options,
                     diagnostics *report);
bool lint_read_level(level *result, json_document *document, const lint_options *options);

#endif
