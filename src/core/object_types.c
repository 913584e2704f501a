#include "core/object_types.h"

#include "core/objects/behaviour.h"

CORE_EXTERN const object_behaviour bumper_behaviour;
CORE_EXTERN const object_behaviour platform_behaviour;
CORE_EXTERN const object_behaviour trigger_behaviour;
CORE_EXTERN const object_behaviour wind_behaviour;

#define FIELDS(list) .fields = (list), .field_count = sizeof(list) / sizeof((list)[0])

static const object_field platform_fields[] = {
    {"path", FIELD_PATH, .help = "Further places of the top-left corner, each [x, y].",
     .offset = offsetof(cy_entity, path), .in_first_hash = true,
     .range_error = "a platform's path must have 0 to 64 points"},
    {"speed", FIELD_NUMBER, 0, PLATFORM_MAX_SPEED, .default_value = {.number = 4 * CY_ONE},
     .help = "In tiles a second.", .offset = offsetof(cy_entity, speed), .in_first_hash = true,
     .range_error = "a platform's speed must be 0 to 40 tiles/s"},
    {"wait", FIELD_NUMBER, 0, PLATFORM_MAX_WAIT, .help = "Seconds of rest at each end.",
     .offset = offsetof(cy_entity, wait), .in_first_hash = true,
     .range_error = "a platform's wait must be 0 to 60 seconds"},
    {"one_way", FIELD_BOOL, .help = "Solid only from above.",
     .offset = offsetof(cy_entity, one_way), .in_first_hash = true},
};

static const object_field wind_fields[] = {
    {"velocity", FIELD_VECTOR, -WIND_MAX_SPEED, WIND_MAX_SPEED, .required = true,
     .help = "The air's speed, [x, y], in tiles a second; negative y blows upwards.",
     .offset = offsetof(cy_entity, velocity), .in_first_hash = true,
     .range_error = "a wind's speed must be at most 100 tiles/s on each axis"},
};

/* Level files and maps rely on the names, keys and defaults, and on ranges that never shrink. */
static const object_type object_types[OBJECT_KIND_COUNT] = {
    [CY_ENTITY_PLATFORM] = {.name = "platform",
                            .behaviour = &platform_behaviour,
                            .help = "Travels to and fro through its path, and carries the player.",
                            .default_size = {CY_ONE, CY_ONE},
                            .traits = OBJECT_SOLID | OBJECT_HAS_PATH,
                            FIELDS(platform_fields)},
    [CY_ENTITY_WIND] = {.name = "wind",
                        .behaviour = &wind_behaviour,
                        .help = "Moves a player who is inside it.",
                        .default_size = {CY_ONE, CY_ONE},
                        .traits = OBJECT_AREA,
                        FIELDS(wind_fields)},
    [CY_ENTITY_BUMPER] = {.name = "bumper",
                          .behaviour = &bumper_behaviour,
                          .help = "Throws the player away from its middle.",
                          .default_size = {CY_ONE, CY_ONE}},
    [CY_ENTITY_TRIGGER] = {.name = "trigger",
                           .behaviour = &trigger_behaviour,
                           .help = "An unseen area that reports enter and leave events.",
                           .default_size = {CY_ONE, CY_ONE},
                           .traits = OBJECT_AREA | OBJECT_PASSIVE},
};

const object_type *object_type_of(cy_entity_kind kind)
{
    return &object_types[kind];
}
