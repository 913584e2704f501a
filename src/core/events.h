/* Questions about the events of a tick. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/fixed.h"

enum {
    EVENT_KIND_COUNT = CY_EVENT_BREAK + 1
};

/* As traces print it, such as "wall_jump". */
CORE_API const char *event_name(cy_event_kind kind);

/* The first event of a kind, or NULL. */
CORE_API const cy_event *events_find(const cy_events *events, cy_event_kind kind);

#endif
