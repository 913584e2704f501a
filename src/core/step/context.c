/* Collects a tick's events and probes for a caller that asked for them. */
#include "core/step/context.h"

void step_report_at(step_context *c, cy_event_kind kind, cy_vec at, int32_t value)
{
    if (c->events != NULL && c->events->count < CY_MAX_EVENTS) {
        c->events->list[c->events->count++] = (cy_event){kind, at, value};
    }
}

void step_report(step_context *c, cy_event_kind kind, int32_t value)
{
    step_report_at(c, kind, c->player->position, value);
}

void step_probe_line(step_context *c, probe_kind kind, cy_vec from, cy_vec to, bool hit)
{
    if (c->probe_log != NULL && c->probe_log->count < PROBES_MAX) {
        c->probe_log->list[c->probe_log->count++] =
            (probe){.kind = kind, .hit = hit, .from = from, .to = to};
    }
}

void step_probe_box(step_context *c, probe_kind kind, box area, bool hit)
{
    if (c->probe_log != NULL && c->probe_log->count < PROBES_MAX) {
        c->probe_log->list[c->probe_log->count++] = (probe){.kind = kind, .hit = hit, .area = area};
    }
}
