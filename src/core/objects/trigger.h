/* Triggers, for the step. */
#ifndef CORE_OBJECTS_TRIGGER_H
#define CORE_OBJECTS_TRIGGER_H

#include "core/step/context.h"

/* Reports those that the body left between ticks, however far off, and then those it entered. */
CORE_INTERNAL void triggers_catch_up(step_context *c, box body);

#endif
