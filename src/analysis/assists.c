#include "analysis/assists.h"

#include <stdio.h>

#include "base/number.h"

assist_summary assists_summarise(const timeline *t)
{
    const timeline_events past = timeline_events_between(t, 0, cy_state_tick(timeline_state(t)));
    assist_summary summary = {0};
    for (int32_t i = 0; i < past.count; i++) {
        const cy_event_kind kind = past.list[i].event.kind;
        summary.coyote += kind == CY_EVENT_COYOTE;
        summary.buffer += kind == CY_EVENT_BUFFERED;
        summary.nudge += kind == CY_EVENT_NUDGE;
        summary.coyote_missed += kind == CY_EVENT_COYOTE_MISSED;
        summary.buffer_missed += kind == CY_EVENT_BUFFER_MISSED;
    }
    return summary;
}

bool assists_describe(const cy_event *event, char *text, size_t size)
{
    const int milliseconds =
        (int)(((int64_t)event->value * 1000 + CY_TICK_RATE / 2) / CY_TICK_RATE);
    switch (event->kind) {
    case CY_EVENT_COYOTE:
        snprintf(text, size, "coyote, %d ms late", milliseconds);
        return true;
    case CY_EVENT_BUFFERED:
        snprintf(text, size, "buffer, %d ms early", milliseconds);
        return true;
    case CY_EVENT_NUDGE:
        snprintf(text, size, "nudge, %s tiles",
                 event->value < CY_ONE / 100
                     ? "under 0.01"
                     : number_with_decimals(fixed_to_double(event->value), 2).text);
        return true;
    case CY_EVENT_COYOTE_MISSED:
        snprintf(text, size, "missed coyote by %d ms", milliseconds);
        return true;
    case CY_EVENT_BUFFER_MISSED:
        snprintf(text, size, "missed buffer by %d ms", milliseconds);
        return true;
    default:
        return false;
    }
}
