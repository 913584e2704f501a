/* The active slot as source code for another game, in the user's folder and on the clipboard. */
#ifndef LAB_TUNING_EXPORT_H
#define LAB_TUNING_EXPORT_H

#include "content/export/export.h"
#include "lab/tuning_store.h"

/*
 * Replaces no file: it takes the first of NAME, NAME-1 and so on that is free or holds this very
 * export. Unsaved changes start at NAME-1. Says how it went.
 */
void store_export(tuning_store *s, export_target target, units chosen);

/* A translated sentence that lists what an export of the active slot leaves out, or "". */
tr_text store_describe_left_out(const tuning_store *s, export_target target);

#endif
