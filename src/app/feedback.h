/* What a tick is felt and heard as, beside what the scene shows. */
#ifndef APP_FEEDBACK_H
#define APP_FEEDBACK_H

#include "core/state.h"

typedef struct app app;

void feedback_tick(app *a, const cy_state *state, const cy_events *events);

#endif
