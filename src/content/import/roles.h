/* What a tile or an object of a map can be in the game, and the names that ask for each. */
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
    ROLE_PLATFORM,
    ROLE_WIND,
    ROLE_BUMPER,
    ROLE_TRIGGER,
    ROLE_IGNORE,
    ROLE_COUNT,
    ROLE_NONE = ROLE_COUNT
};

/* As a sidecar writes them, ending in NULL. A class is one of these after "coyote_". */
extern const char *const role_names[ROLE_COUNT + 1];

static inline bool role_is_cell(role kind)
{
    return kind < ROLE_SPAWN;
}

static inline bool role_is_objective(role kind)
{
    return kind == CY_CELL_COIN || kind == CY_CELL_CHECKPOINT || kind == CY_CELL_GOAL;
}

static inline bool role_is_entity(role kind)
{
    return kind >= ROLE_SIGN && kind <= ROLE_TRIGGER;
}

/* cell_trait bits; 0 for what is not a cell. */
uint32_t role_traits(role kind);

/* The role of a tile that is flipped by art_flip bits: spikes turn, and slopes are mirrored. */
role role_flipped(role kind, unsigned flips);

/* The slope whose surface has these heights at the cell's sides, in half cells, or ROLE_NONE. */
role role_of_slope(int32_t left_halves, int32_t right_halves);

#endif
