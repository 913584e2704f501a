/* Levels and tunings written in a test, for the layers above the core. */
#ifndef SUPPORT_SKETCH_H
#define SUPPORT_SKETCH_H

#include "content/level/level.h"

/* Rows are separated by ';' and use the level legend. Free it with level_free. */
level sketch_level(const char *rows);

cy_tuning sketch_tuning(const char *preset);
void sketch_set(cy_tuning *tuning, tuning_key key, double value);

#endif
