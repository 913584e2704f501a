#include "core/object_types.h"

#include <string.h>

#include "core/objects/behaviour.h"

CORE_EXTERN const object_behaviour bumper_behaviour;
CORE_EXTERN const object_behaviour door_behaviour;
CORE_EXTERN const object_behaviour flyer_behaviour;
CORE_EXTERN const object_behaviour key_behaviour;
CORE_EXTERN const object_behaviour pickup_behaviour;
CORE_EXTERN const object_behaviour platform_behaviour;
CORE_EXTERN const object_behaviour refill_behaviour;
CORE_EXTERN const object_behaviour room_behaviour;
CORE_EXTERN const object_behaviour saw_behaviour;
CORE_EXTERN const object_behaviour switch_behaviour;
CORE_EXTERN const object_behaviour trigger_behaviour;
CORE_EXTERN const object_behaviour walker_behaviour;
CORE_EXTERN const object_behaviour wind_behaviour;

#define FIELDS(list) .fields = (list), .field_count = sizeof(list) / sizeof((list)[0])

/* What every kind with OBJECT_HAS_PATH has. */
#define PATH_FIELDS(kind)                                                                          \
    {"path", FIELD_PATH, .help = "Further places of the top-left corner, each [x, y].",            \
     .offset = offsetof(cy_entity, path),                                                          \
     .range_error = "a " kind "'s path must have 0 to 64 points"},                                 \
        SPEED_FIELD(kind, 4),                                                                      \
    {                                                                                              \
        "wait", FIELD_NUMBER, 0, PLATFORM_MAX_WAIT,                                                \
            .help = "Seconds of rest at each end.", .offset = offsetof(cy_entity, wait),           \
            .range_error = "a " kind "'s wait must be 0 to 60 seconds"                             \
    }

#define SPEED_FIELD(kind, tiles_a_second)                                                          \
    {                                                                                              \
        "speed", FIELD_NUMBER, 0, PLATFORM_MAX_SPEED,                                              \
            .default_value = {.number = (tiles_a_second)*CY_ONE}, .help = "In tiles a second.",    \
            .offset = offsetof(cy_entity, speed),                                                  \
            .range_error = "a " kind "'s speed must be 0 to 40 tiles/s"                            \
    }

#define SPIKED_FIELD                                                                               \
    {                                                                                              \
        "spiked", FIELD_BOOL, .help = "It cannot be stomped.",                                     \
                              .offset = offsetof(cy_entity, spiked)                                \
    }

#define CHANNEL_FIELD                                                                              \
    {                                                                                              \
        "channel", FIELD_CHOICE,                                                                   \
            .choices = channel_names, .is_numbered = true,                                         \
            .help =                                                                                \
                "Keys and switches act on the doors of their channel: 0 to 15, or its colour.",    \
            .offset = offsetof(cy_entity, channel), .range_error = "a channel must be 0 to 15"     \
    }

static const char *const direction_names[] = {
    [CY_SIDE_LEFT] = "left", [CY_SIDE_RIGHT] = "right", NULL};

static const char *const ability_names[ABILITY_COUNT + 1] = {
    [CY_ABILITY_DASH] = "dash",
    [CY_ABILITY_AIR_JUMP] = "air_jump",
    [CY_ABILITY_WALL_JUMP] = "wall_jump",
    [CY_ABILITY_WALL_CLIMB] = "wall_climb",
};

static const char *const channel_names[CHANNEL_COUNT + 1] = {
    "yellow", "red",   "blue", "green", "purple", "orange", "cyan",    "pink",
    "white",  "brown", "lime", "teal",  "navy",   "grey",   "magenta", "black"};

_Static_assert(sizeof(cy_side) == sizeof(int32_t) && sizeof(cy_ability) == sizeof(int32_t),
               "a choice is copied as an int32_t");

static const object_field platform_fields[] = {
    PATH_FIELDS("platform"),
    {"one_way", FIELD_BOOL, .help = "Solid only from above.",
     .offset = offsetof(cy_entity, one_way)},
};

static const object_field wind_fields[] = {
    {"velocity", FIELD_VECTOR, -WIND_MAX_SPEED, WIND_MAX_SPEED, .required = true,
     .help = "The air's speed, [x, y], in tiles a second; negative y blows upwards.",
     .offset = offsetof(cy_entity, velocity),
     .range_error = "a wind's speed must be at most 100 tiles/s on each axis"},
};

static const object_field walker_fields[] = {
    SPEED_FIELD("walker", 3),
    {"direction", FIELD_CHOICE, .choices = direction_names, .help = "The way that it sets off.",
     .offset = offsetof(cy_entity, direction),
     .range_error = "a walker's direction must be left or right"},
    SPIKED_FIELD,
};

static const object_field flyer_fields[] = {PATH_FIELDS("flyer"), SPIKED_FIELD};
static const object_field saw_fields[] = {PATH_FIELDS("saw")};
static const object_field key_fields[] = {CHANNEL_FIELD};

static const object_field switch_fields[] = {
    CHANNEL_FIELD,
    {"seconds", FIELD_NUMBER, 0, SWITCH_MAX_SECONDS,
     .help = "How long the doors stay flipped; at 0, until the next touch.",
     .offset = offsetof(cy_entity, seconds),
     .range_error = "a switch's time must be 0 to 600 seconds"},
};

static const object_field door_fields[] = {
    CHANNEL_FIELD,
    {"open", FIELD_BOOL, .help = "It starts open, and a switch closes it.",
     .offset = offsetof(cy_entity, open)},
};

static const object_field pickup_fields[] = {
    {"grants", FIELD_CHOICE, .choices = ability_names, .required = true,
     .help = "The move that is locked in this level until the pickup is taken.",
     .offset = offsetof(cy_entity, grants),
     .range_error = "a pickup must grant a dash, air jump, wall jump or wall climb"},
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
                           .traits = OBJECT_AREA | OBJECT_PASSIVE | OBJECT_INTANGIBLE},
    [CY_ENTITY_WALKER] = {.name = "walker",
                          .behaviour = &walker_behaviour,
                          .help = "An enemy that walks, and turns at walls, brinks and hazards.",
                          .default_size = {CY_ONE, CY_ONE},
                          .max_size = WALKER_MAX_SIZE,
                          .traits = OBJECT_ENEMY,
                          FIELDS(walker_fields)},
    [CY_ENTITY_FLYER] = {.name = "flyer",
                         .behaviour = &flyer_behaviour,
                         .help = "An enemy that travels to and fro through its path.",
                         .default_size = {CY_ONE, CY_ONE},
                         .traits = OBJECT_ENEMY | OBJECT_HAS_PATH,
                         FIELDS(flyer_fields)},
    [CY_ENTITY_SAW] = {.name = "saw",
                       .behaviour = &saw_behaviour,
                       .help = "Travels to and fro through its path, and kills from every side.",
                       .default_size = {CY_ONE, CY_ONE},
                       .traits = OBJECT_ENEMY | OBJECT_HAS_PATH,
                       FIELDS(saw_fields)},
    [CY_ENTITY_KEY] = {.name = "key",
                       .behaviour = &key_behaviour,
                       .help = "Opens the doors of its channel for good.",
                       .default_size = {CY_ONE, CY_ONE},
                       .traits = OBJECT_ITEM,
                       FIELDS(key_fields)},
    [CY_ENTITY_SWITCH] = {.name = "switch",
                          .behaviour = &switch_behaviour,
                          .help = "A touch flips the doors of its channel.",
                          .default_size = {CY_ONE, CY_ONE},
                          .traits = OBJECT_ITEM,
                          FIELDS(switch_fields)},
    [CY_ENTITY_DOOR] = {.name = "door",
                        .behaviour = &door_behaviour,
                        .help = "Solid while closed. It waits rather than close on the player.",
                        .default_size = {CY_ONE, CY_ONE},
                        .traits = OBJECT_SOLID,
                        FIELDS(door_fields)},
    [CY_ENTITY_REFILL] = {.name = "refill",
                          .behaviour = &refill_behaviour,
                          .help = "Gives back dashes and air jumps, and returns after a while.",
                          .default_size = {CY_ONE, CY_ONE},
                          .traits = OBJECT_ITEM},
    [CY_ENTITY_PICKUP] = {.name = "pickup",
                          .behaviour = &pickup_behaviour,
                          .help = "Unlocks a move.",
                          .default_size = {CY_ONE, CY_ONE},
                          .traits = OBJECT_ITEM,
                          FIELDS(pickup_fields)},
    [CY_ENTITY_ROOM] = {.name = "room",
                        .behaviour = &room_behaviour,
                        .help = "Frames the camera, and entering it sets the respawn.",
                        .default_size = {CY_ONE, CY_ONE},
                        .traits = OBJECT_AREA | OBJECT_INTANGIBLE},
};

const object_type *object_type_of(cy_entity_kind kind)
{
    return &object_types[kind];
}

const char *ability_name(cy_ability ability)
{
    return ability_names[ability];
}

const char *channel_name(int32_t channel)
{
    return channel_names[channel];
}

int32_t object_field_choice_count(const object_field *field)
{
    int32_t count = 0;
    while (field->choices != NULL && field->choices[count] != NULL) {
        count++;
    }
    return count;
}

/* The bytes of a field_value that each type uses. A path's count follows it, as in a cy_entity. */
static const struct {
    size_t offset, size;
} value_bytes[] = {
    [FIELD_NUMBER] = {offsetof(field_value, number), sizeof(cy_fixed)},
    [FIELD_BOOL] = {offsetof(field_value, on), sizeof(bool)},
    [FIELD_VECTOR] = {offsetof(field_value, vector), sizeof(cy_vec)},
    [FIELD_CHOICE] = {offsetof(field_value, choice), sizeof(int32_t)},
    [FIELD_PATH] = {offsetof(field_value, path), sizeof(cy_vec *) + sizeof(int32_t)},
};

field_value object_field_get(const object_field *field, const cy_entity *entity)
{
    field_value value = {0};
    memcpy((char *)&value + value_bytes[field->type].offset, (const char *)entity + field->offset,
           value_bytes[field->type].size);
    return value;
}

void object_field_set(const object_field *field, cy_entity *entity, field_value value)
{
    memcpy((char *)entity + field->offset, (const char *)&value + value_bytes[field->type].offset,
           value_bytes[field->type].size);
}

cy_entity entity_default(cy_entity_kind kind)
{
    const object_type *type = object_type_of(kind);
    cy_entity entity = {.kind = kind, .size = type->default_size};
    for (int32_t i = 0; i < type->field_count; i++) {
        object_field_set(&type->fields[i], &entity, type->fields[i].default_value);
    }
    return entity;
}

static bool is_near_grid(cy_vec corner, cy_vec size, int32_t width, int32_t height)
{
    return corner.x >= -ENTITY_MAX_OVERHANG && corner.y >= -ENTITY_MAX_OVERHANG &&
           (int64_t)corner.x + size.x <= width * CY_ONE + ENTITY_MAX_OVERHANG &&
           (int64_t)corner.y + size.y <= height * CY_ONE + ENTITY_MAX_OVERHANG;
}

static bool field_accepts(const object_field *field, field_value value)
{
    switch (field->type) {
    case FIELD_NUMBER:
        return value.number >= field->min && value.number <= field->max;
    case FIELD_VECTOR:
        return int_min(value.vector.x, value.vector.y) >= field->min &&
               int_max(value.vector.x, value.vector.y) <= field->max;
    case FIELD_CHOICE:
        return value.choice >= 0 && value.choice < object_field_choice_count(field);
    case FIELD_PATH:
        return value.path_count == 0 ||
               (value.path_count > 0 && value.path_count <= PLATFORM_MAX_PATH &&
                value.path != NULL);
    case FIELD_BOOL:
        break;
    }
    return true;
}

const char *entity_check(const cy_entity *entity, int32_t width, int32_t height)
{
    if (entity->size.x < ENTITY_MIN_SIZE || entity->size.y < ENTITY_MIN_SIZE) {
        return "an entity must be at least 0.25 tiles wide and high";
    }
    if (!is_near_grid(entity->position, entity->size, width, height)) {
        return "an entity must lie within 256 tiles of the grid";
    }
    if ((uint32_t)entity->kind >= OBJECT_KIND_COUNT) {
        return "an entity's kind is unknown";
    }
    const object_type *type = object_type_of(entity->kind);
    if (type->max_size != 0 && int_max(entity->size.x, entity->size.y) > type->max_size) {
        return "a walker must be at most 8 tiles wide and high";
    }
    for (int32_t i = 0; i < type->field_count; i++) {
        const field_value value = object_field_get(&type->fields[i], entity);
        if (!field_accepts(&type->fields[i], value)) {
            return type->fields[i].range_error;
        }
        for (int32_t point = 0; point < value.path_count; point++) {
            if (!is_near_grid(value.path[point], entity->size, width, height)) {
                return "an entity's path must stay within 256 tiles of the grid";
            }
        }
    }
    return NULL;
}

cy_entity entity_mirrored(cy_entity entity, int32_t width, cy_vec *path)
{
    const cy_fixed flip = width * CY_ONE - entity.size.x;
    for (int32_t i = 0; i < entity.path_count; i++) {
        path[i] = (cy_vec){flip - entity.path[i].x, entity.path[i].y};
    }
    entity.path = path;
    entity.position.x = flip - entity.position.x;
    entity.velocity.x = -entity.velocity.x;
    entity.direction = entity.direction == CY_SIDE_LEFT ? CY_SIDE_RIGHT : CY_SIDE_LEFT;
    return entity;
}
