/*
 * One row for each kind of object, with the fields that it has besides a position and a size.
 * Readers, writers, schemas and importers are made from the rows. An entity is one object in a
 * level.
 */
#ifndef CORE_OBJECT_TYPES_H
#define CORE_OBJECT_TYPES_H

#include <stddef.h>

#include "core/fixed.h"

enum {
    OBJECT_KIND_COUNT = CY_ENTITY_ROOM + 1,
    ABILITY_COUNT = CY_ABILITY_WALL_CLIMB + 1,
    CHANNEL_COUNT = 16,
    OBJECT_MAX_FIELDS = 8,

    ENTITY_MIN_SIZE = CY_ONE / 4,
    ENTITY_MAX_OVERHANG = 256 * CY_ONE, /* beyond the grid's edges */
    PLATFORM_MAX_PATH = 64,
    PLATFORM_MAX_SPEED = 40 * CY_ONE,
    PLATFORM_MAX_WAIT = 60 * CY_ONE,
    WIND_MAX_SPEED = 100 * CY_ONE,
    WALKER_MAX_SIZE = 8 * CY_ONE,
    SWITCH_MAX_SECONDS = 600 * CY_ONE,
    ENEMY_MAX_STOMP_REACH = CY_ONE / 2
};

typedef enum object_trait {
    OBJECT_SOLID = 1,      /* blocks the body, which can stand on it; one_way makes it a ledge */
    OBJECT_HAS_PATH = 2,   /* travels by its path, speed and wait */
    OBJECT_AREA = 4,       /* a region that the body passes through, not a thing in its way */
    OBJECT_PASSIVE = 8,    /* cannot change a run, so it is left out of the world's hash */
    OBJECT_ENEMY = 16,     /* a touch can kill */
    OBJECT_ITEM = 32,      /* acts when touched, and leaves the body's motion alone */
    OBJECT_INTANGIBLE = 64 /* never changes what a living body can do */
} object_trait;

typedef enum field_type {
    FIELD_NUMBER,
    FIELD_BOOL,
    FIELD_VECTOR,
    FIELD_CHOICE, /* one of the field's choices */
    FIELD_PATH    /* up to PLATFORM_MAX_PATH places, each within ENTITY_MAX_OVERHANG of the grid */
} field_type;

/* Only the members of the field's type count; object_field_get leaves the others zero. */
typedef struct field_value {
    cy_fixed number;
    bool on;
    cy_vec vector;
    const cy_vec *path; /* borrowed */
    int32_t path_count;
    int32_t choice; /* an index into the field's choices */
} field_value;

typedef struct object_field {
    const char *key;
    field_type type;
    cy_fixed min, max; /* of a number, or of each axis of a vector */
    bool required;     /* a level file must give it */
    field_value default_value;
    const char *help;
    const char *const *choices; /* their names, ending in NULL */
    bool is_numbered;           /* files may give a choice's index in place of its name */

    CORE_PRIVATE size_t offset;           /* in a cy_entity */
    CORE_PRIVATE const char *range_error; /* what entity_check says of a value out of range */
} object_field;

typedef struct object_type {
    const char *name; /* a level file's "type", and a Tiled or LDtk class after "coyote_" */
    const char *help;
    cy_vec default_size;
    cy_fixed max_size; /* on each axis; 0 if only the grid limits it */
    uint32_t traits;   /* object_trait bits */
    int32_t field_count;
    const object_field *fields; /* in the order in which files write them */

    CORE_PRIVATE const struct object_behaviour *behaviour;
} object_type;

CORE_API const object_type *object_type_of(cy_entity_kind kind);

/* Such as "air_jump", and the colour by which a channel is known, such as "red". */
CORE_API const char *ability_name(cy_ability ability);
CORE_API const char *channel_name(int32_t channel);

CORE_API int32_t object_field_choice_count(const object_field *field);

/* An entity at the origin, with its kind's default size and values. */
CORE_API cy_entity entity_default(cy_entity_kind kind);

/* The field must be one of the entity's kind. Setting checks nothing; see entity_check. */
CORE_API field_value object_field_get(const object_field *field, const cy_entity *entity);
CORE_API void object_field_set(const object_field *field, cy_entity *entity, field_value value);

/* NULL if the entity can be part of a grid of this size, or else the reason why not. */
CORE_API const char *entity_check(const cy_entity *entity, int32_t width, int32_t height);

/* As it is in the mirror image of a level of this width. The path is written to the caller's array.
 */
CORE_API cy_entity entity_mirrored(cy_entity entity, int32_t width, cy_vec *path);

#endif
