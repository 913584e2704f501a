/* A tuning as C source, for a game that embeds libcoyote. */
#ifndef APP_LAB_EXPORT_H
#define APP_LAB_EXPORT_H

#include "core/tuning.h"

/* An array of cy_setting, named after the label. The caller frees it; NULL without memory. */
char *export_as_c(const cy_tuning *tuning, const char *label);

#endif
