#include "core/events.h"

#include <stddef.h>

const char *event_name(cy_event_kind kind)
{
    static const char *const names[EVENT_KIND_COUNT] = {
        [CY_EVENT_JUMP] = "jump",
        [CY_EVENT_COYOTE] = "coyote",
        [CY_EVENT_BUFFERED] = "buffered",
        [CY_EVENT_AIR_JUMP] = "air_jump",
        [CY_EVENT_WALL_JUMP] = "wall_jump",
        [CY_EVENT_LAND] = "land",
        [CY_EVENT_BUMP] = "bump",
        [CY_EVENT_NUDGE] = "nudge",
        [CY_EVENT_DASH] = "dash",
        [CY_EVENT_SPRING] = "spring",
        [CY_EVENT_COIN] = "coin",
        [CY_EVENT_CHECKPOINT] = "checkpoint",
        [CY_EVENT_DEATH] = "death",
        [CY_EVENT_RESPAWN] = "respawn",
        [CY_EVENT_GOAL] = "goal",
        [CY_EVENT_WALL] = "wall",
        [CY_EVENT_CRUSH] = "crush",
        [CY_EVENT_DROP] = "drop",
        [CY_EVENT_FAST_FALL] = "fast_fall",
        [CY_EVENT_WALL_SLIDE] = "wall_slide",
        [CY_EVENT_WALL_GRAB] = "wall_grab",
        [CY_EVENT_LEDGE_GRAB] = "ledge_grab",
        [CY_EVENT_LEDGE_CLIMB] = "ledge_climb",
        [CY_EVENT_LADDER] = "ladder",
        [CY_EVENT_CROUCH] = "crouch",
        [CY_EVENT_SLIDE] = "slide",
        [CY_EVENT_CRUMBLE] = "crumble",
        [CY_EVENT_BUMPER] = "bumper",
        [CY_EVENT_ENTER] = "enter",
        [CY_EVENT_LEAVE] = "leave",
        [CY_EVENT_COYOTE_MISSED] = "late_press",
        [CY_EVENT_BUFFER_MISSED] = "early_press",
        [CY_EVENT_STOMP] = "stomp",
        [CY_EVENT_KEY] = "key",
        [CY_EVENT_SWITCH] = "switch",
        [CY_EVENT_REFILL] = "refill",
        [CY_EVENT_PICKUP] = "pickup",
        [CY_EVENT_ROOM] = "room",
        [CY_EVENT_BREAK] = "break",
    };
    return names[kind];
}

const cy_event *events_find(const cy_events *events, cy_event_kind kind)
{
    for (int32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind) {
            return &events->list[i];
        }
    }
    return NULL;
}
