#include "game/input/rumble.h"

#include "core/fixed.h"

/* Falling speeds. A gentler landing, as from a hop, is not felt. */
enum {
    SOFTEST_LANDING = 18 * CY_ONE,
    HARDEST_LANDING = 40 * CY_ONE
};

static rumble rumble_of_landing(cy_fixed speed)
{
    if (speed < SOFTEST_LANDING) {
        return (rumble){0};
    }
    const int32_t strength = fixed_scale(30000, int_min(speed, HARDEST_LANDING), HARDEST_LANDING);
    return (rumble){(uint16_t)strength, 0, 70};
}

static rumble rumble_of_event(const cy_event *event)
{
    switch (event->kind) {
    case CY_EVENT_LAND:
        return rumble_of_landing(event->value);
    case CY_EVENT_COIN:
    case CY_EVENT_WALL_JUMP:
    case CY_EVENT_CHECKPOINT:
        return (rumble){0, 16000, 50};
    case CY_EVENT_DASH:
        return (rumble){12000, 30000, 90};
    case CY_EVENT_SPRING:
    case CY_EVENT_BUMPER:
        return (rumble){24000, 20000, 110};
    case CY_EVENT_DEATH:
        return (rumble){52000, 36000, 220};
    case CY_EVENT_GOAL:
        return (rumble){18000, 32000, 320};
    default:
        return (rumble){0};
    }
}

rumble rumble_of_events(const cy_events *events)
{
    rumble longest = {0};
    for (int32_t i = 0; i < events->count; i++) {
        const rumble asked = rumble_of_event(&events->list[i]);
        longest = asked.milliseconds > longest.milliseconds ? asked : longest;
    }
    return longest;
}
