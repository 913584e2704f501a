#include "doors.h"

#include <math.h>

#include "core/events.h"

static bool is_closed_door(const door_model *model, const cy_entity *entity, uint32_t tick)
{
    const int channel = entity->channel;
    const bool is_flipped = model->is_toggled[channel] != (tick < model->flipped_until[channel]);
    return entity->kind == CY_ENTITY_DOOR && !model->has_key[channel] && entity->open == is_flipped;
}

/* Returns whether a switch was touched. */
static bool follow_events(door_model *model, const cy_world *world, uint32_t tick,
                          const cy_events *events)
{
    bool switched = false;
    for (int i = 0; i < events->count; i++) {
        const cy_event *event = &events->list[i];
        if (event->kind != CY_EVENT_KEY && event->kind != CY_EVENT_SWITCH) {
            continue;
        }
        const cy_entity *item = &world->entities[event->value].definition;
        if (event->kind == CY_EVENT_KEY) {
            model->has_key[item->channel] = true;
        } else if (item->seconds == 0) {
            model->is_toggled[item->channel] = !model->is_toggled[item->channel];
        } else {
            const double ticks = round(fixed_to_double(item->seconds) * CY_TICK_RATE);
            model->flipped_until[item->channel] = tick + (uint32_t)fmax(ticks, 1);
        }
        switched = switched || event->kind == CY_EVENT_SWITCH;
    }
    return switched;
}

const char *doors_check(door_model *model, const cy_world *world, const cy_state *before,
                        const cy_state *after, const cy_events *events)
{
    const uint32_t tick = cy_state_tick(after);
    const bool switched = follow_events(model, world, tick, events);
    const bool lived = state_phase(before) != PHASE_DEAD;
    const bool lives = state_phase(after) != PHASE_DEAD;
    const rect from = rect_of_body(before);
    const rect to = rect_of_body(after);
    for (int i = 0; i < world->entity_count; i++) {
        const cy_entity *entity = &world->entities[i].definition;
        const rect door = rect_of_entity(world, i, tick);
        const bool is_closed = is_closed_door(model, entity, tick);
        const bool is_inside = lives && rect_overlaps(door, to);
        const bool may_wait = switched || (lived && rect_overlaps(door, from));
        if (entity->kind == CY_ENTITY_DOOR &&
            cy_entity_is_active(world, i, after) != (is_closed && !is_inside)) {
            return "a door is not as the keys and switches left it";
        }
        if (is_closed && !may_wait && is_inside) {
            return "the body is inside a closed door";
        }
        if (is_closed && !may_wait && lived && lives &&
            events_find(events, CY_EVENT_NUDGE) == NULL && rect_passes(from, to, door, door)) {
            return "the body crossed a closed door";
        }
    }
    return NULL;
}

bool doors_overlap(const door_model *model, const cy_world *world, uint32_t tick, rect area)
{
    for (int i = 0; i < world->entity_count; i++) {
        if (is_closed_door(model, &world->entities[i].definition, tick) &&
            rect_overlaps(rect_of_entity(world, i, tick), area)) {
            return true;
        }
    }
    return false;
}
