/* What a tile or an object of a map can be in the game, and the name of each such role. */
#ifndef CONTENT_IMPORT_ROLES_H
#define CONTENT_IMPORT_ROLES_H

#include "core/world.h"

/* The roles below ROLE_HAZARD are the cells, with the values of cy_cell. */
typedef uint8_t role;

enum {
    ROLE_HAZARD = CELL_KIND_COUNT, /* spikes that point away from the nearest block, or thorns */
    ROLE_SLOPE,                    /* whichever slope fits its shape or its neighbours */
    ROLE_SPAWN,
    ROLE_SIGN,
    ROLE_FIRST_OBJECT, /* plus a cy_entity_kind */
    ROLE_IGNORE = ROLE_FIRST_OBJECT + OBJECT_KIND_COUNT,
    ROLE_COUNT,
    ROLE_NONE = ROLE_COUNT,

    ROLE_PLATFORM = ROLE_FIRST_OBJECT + CY_ENTITY_PLATFORM
};

/* As a sidecar writes it. A class is this after "coyote_". */
const char *role_name(role kind);

typedef struct role_names {
    const char *names[ROLE_COUNT + 1]; /* by role, ending in NULL */
} role_names;

role_names role_list_names(void);

static inline bool role_is_cell(role kind)
{
    return kind < ROLE_SPAWN;
}

/* A coin, checkpoint or goal. */
static inline bool role_is_objective(role kind)
{
    return kind < CELL_KIND_COUNT && cell_type_of((cy_cell)kind)->is_objective;
}

static inline bool role_can_vanish(role kind)
{
    return kind < CELL_KIND_COUNT && cell_type_of((cy_cell)kind)->can_vanish;
}

static inline bool role_is_entity(role kind)
{
    return kind >= ROLE_SIGN && kind < ROLE_IGNORE;
}

/* Only for a role that is an entity. */
static inline cy_entity_kind role_entity_kind(role kind)
{
    return kind == ROLE_SIGN ? CY_ENTITY_TRIGGER : (cy_entity_kind)(kind - ROLE_FIRST_OBJECT);
}

/* object_trait bits; 0 for what is not an entity. */
static inline uint32_t role_object_traits(role kind)
{
    return role_is_entity(kind) ? object_type_of(role_entity_kind(kind))->traits : 0;
}

/* An entity that the player never sees, as a trigger or room is; a sign is seen. */
static inline bool role_is_unseen(role kind)
{
    return kind != ROLE_SIGN && (role_object_traits(kind) & OBJECT_INTANGIBLE) != 0;
}

/* cell_trait bits; 0 for what is not a cell. */
uint32_t role_traits(role kind);

/* The role of a tile that is flipped by art_flip bits: spikes turn, and slopes are mirrored. */
role role_flipped(role kind, unsigned flips);

/* The slope whose surface has these heights at the cell's sides, in half cells, or ROLE_NONE. */
role role_of_slope(int32_t left_halves, int32_t right_halves);

#endif
