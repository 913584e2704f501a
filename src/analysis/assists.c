#include "analysis/assists.h"

#include "base/translate.h"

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

static tr_text describe_nudge(cy_fixed distance)
{
    return distance < CY_ONE / 100
               ? tr_format("nudge, under 0.01 tiles")
               : tr_format("nudge, {1} tiles", number_of_fixed_rounded(distance, 2).text);
}

bool assists_describe(const cy_event *event, char *text, size_t size)
{
    const number_text milliseconds =
        number_of_integer(((int64_t)event->value * 1000 + CY_TICK_RATE / 2) / CY_TICK_RATE);
    switch (event->kind) {
    case CY_EVENT_COYOTE:
        text_copy(text, size, tr_format("coyote, {1} ms late", milliseconds.text).text);
        return true;
    case CY_EVENT_BUFFERED:
        text_copy(text, size, tr_format("buffer, {1} ms early", milliseconds.text).text);
        return true;
    case CY_EVENT_NUDGE:
        text_copy(text, size, describe_nudge(event->value).text);
        return true;
    case CY_EVENT_COYOTE_MISSED:
        text_copy(text, size, tr_format("missed coyote by {1} ms", milliseconds.text).text);
        return true;
    case CY_EVENT_BUFFER_MISSED:
        text_copy(text, size, tr_format("missed buffer by {1} ms", milliseconds.text).text);
        return true;
    default:
        return false;
    }
}
