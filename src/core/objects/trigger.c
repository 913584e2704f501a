/* Triggers, which only report that the body entered or left them. */
#include "core/objects/behaviour.h"

static void trigger_track(step_context *c, int32_t entity, box body)
{
    const box area = c->world->entities[entity].range;
    const bool inside = box_overlaps(area, body);
    if (inside != box_overlaps(area, c->last_touch)) {
        step_report_at(c, inside ? CY_EVENT_ENTER : CY_EVENT_LEAVE, box_middle(area), entity);
    }
}

CORE_INTERNAL const object_behaviour trigger_behaviour = {.track = trigger_track};
