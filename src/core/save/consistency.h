/* Whether a loaded state's fields agree with each other and with the world. */
#ifndef CORE_SAVE_CONSISTENCY_H
#define CORE_SAVE_CONSISTENCY_H

#include "core/state.h"

/* NULL, or what is wrong. Each field must already be in its range. */
CORE_INTERNAL const char *consistency_check(const cy_state *state, const cy_world *world);

#endif
