/* A tuning as C source, for a game that embeds libcoyote. */
#ifndef CONTENT_TUNING_EXPORT_C_H
#define CONTENT_TUNING_EXPORT_C_H

#include "core/tuning.h"

/* An array of cy_setting, named after the label. The caller frees it; NULL without memory. */
char *tuning_export_c(const cy_tuning *tuning, const char *label);

#endif
