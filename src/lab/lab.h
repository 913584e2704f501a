/*
 * The tuner's tool: the panel of sliders, the overlay, plots, rewind and forgiveness marks. It sets
 * the session's tuning.
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "analysis/outcome_request.h"
#include "game/tool.h"

typedef struct lab lab;

/* Destroying it keeps unsaved changes for the next start. */
extern const tool_type lab_tool;

/*
 * The tuning is a preset or a file, which replaces any pack's, or NULL for the user's last. The
 * forced values, from --set, may be NULL. Fails with NULL after a message on standard error.
 */
lab *lab_create(const tool_context *context, const char *tuning, const tuning_overrides *forced);

/* If --set named outcomes, the forced values are found again for each level from the next on. */
void lab_ask_outcomes(lab *l, const outcome_request *request);

/* Starts with other units than the options hold, which are kept only if the user changes them. */
void lab_show_units(lab *l, units shown);

#endif
