/* What --tuning and --against name: a preset, a file, or a tuning that the lab has saved. */
#ifndef CLI_TUNING_NAMES_H
#define CLI_TUNING_NAMES_H

#include "base/diagnostics.h"

/*
 * A preset's name or a path, as tuning_load takes them, for the caller to free. Warns if the name
 * hides a file. NULL for a name of NULL, and after an error.
 */
char *tuning_name_resolve(const char *name, diagnostics *report);

#endif
