#include "game/input/rumble.h"

#include "core/events.h"
#include "core/fixed.h"

/* Falling speeds. A gentler landing, as from a hop, is not felt. */
enum {
    SOFTEST_LANDING = 18 * CY_ONE,
    HARDEST_LANDING = 40 * CY_ONE
};

static const rumble rumbles[EVENT_KIND_COUNT] = {
    [CY_EVENT_COIN] = {0, 16000, 50},        [CY_EVENT_WALL_JUMP] = {0, 16000, 50},
    [CY_EVENT_CHECKPOINT] = {0, 16000, 50},  [CY_EVENT_DASH] = {12000, 30000, 90},
    [CY_EVENT_SPRING] = {24000, 20000, 110}, [CY_EVENT_BUMPER] = {24000, 20000, 110},
    [CY_EVENT_DEATH] = {52000, 36000, 220},  [CY_EVENT_GOAL] = {18000, 32000, 320},
    [CY_EVENT_STOMP] = {24000, 20000, 80},   [CY_EVENT_BREAK] = {30000, 16000, 100},
    [CY_EVENT_KEY] = {0, 16000, 50},         [CY_EVENT_SWITCH] = {0, 16000, 50},
    [CY_EVENT_REFILL] = {0, 16000, 50},      [CY_EVENT_PICKUP] = {12000, 30000, 200},
};

static rumble rumble_of_landing(cy_fixed speed)
{
    if (speed < SOFTEST_LANDING) {
        return (rumble){0};
    }
    const int32_t strength = fixed_scale(30000, int_min(speed, HARDEST_LANDING), HARDEST_LANDING);
    return (rumble){(uint16_t)strength, 0, 70};
}

rumble rumble_of_events(const cy_events *events)
{
    rumble longest = {0};
    for (int32_t i = 0; i < events->count; i++) {
        const cy_event *event = &events->list[i];
        const rumble asked =
            event->kind == CY_EVENT_LAND ? rumble_of_landing(event->value) : rumbles[event->kind];
        longest = asked.milliseconds > longest.milliseconds ? asked : longest;
    }
    return longest;
}
