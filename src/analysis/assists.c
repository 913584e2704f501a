#include "analysis/assists.h"

#include <math.h>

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

static tr_text describe_nudge(cy_fixed distance, units shown)
{
    const char *unit = tr(units_name(shown, UNIT_TILES));
    const double length = fixed_to_double(distance) * units_factor(shown, UNIT_TILES);
    return length < 0.01 ? tr_format("nudge, under 0.01 {1}", unit)
                         : tr_format("nudge, {1} {2}", number_with_decimals(length, 2).text, unit);
}

static tr_text describe_ticks(int32_t ticks, units shown)
{
    const double seconds = (double)ticks / CY_TICK_RATE;
    if (shown.system != UNITS_FRAMES) {
        return tr_format("{1} ms", number_of_double(round(seconds * 1000)).text);
    }
    const double frames = round(seconds * units_factor(shown, UNIT_SECONDS) * 100) / 100;
    return tr_format(frames == 1 ? "{1} frame" : "{1} frames", number_of_double(frames).text);
}

bool assists_describe(const cy_event *event, units shown, char *text, size_t size)
{
    const tr_text time = describe_ticks(event->value, shown);
    switch (event->kind) {
    case CY_EVENT_COYOTE:
        text_copy(text, size, tr_format("coyote, {1} late", time.text).text);
        return true;
    case CY_EVENT_BUFFERED:
        text_copy(text, size, tr_format("buffer, {1} early", time.text).text);
        return true;
    case CY_EVENT_NUDGE:
        text_copy(text, size, describe_nudge(event->value, shown).text);
        return true;
    case CY_EVENT_COYOTE_MISSED:
        text_copy(text, size, tr_format("missed coyote by {1}", time.text).text);
        return true;
    case CY_EVENT_BUFFER_MISSED:
        text_copy(text, size, tr_format("missed buffer by {1}", time.text).text);
        return true;
    default:
        return false;
    }
}
