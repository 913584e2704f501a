/* Calls the behaviours of the entities near the body. */
#ifndef CORE_STEP_ENTITIES_H
#define CORE_STEP_ENTITIES_H

#include "core/objects/behaviour.h"

CORE_INTERNAL void entities_before_move(step_context *c);

/* Lets solid entities carry and push the body. Returns whether any may have moved it. */
CORE_INTERNAL bool entities_move_body(step_context *c);

CORE_INTERNAL void entities_track(step_context *c, box body);
CORE_INTERNAL touch_result entities_touch(step_context *c);

#endif
