#include "content/import/roles.h"

#include "content/level/level.h"
#include "content/level/map_art.h"

const char *role_name(role kind)
{
    static const char *const without_rows[ROLE_COUNT] = {[ROLE_HAZARD] = "hazard",
                                                         [ROLE_SLOPE] = "slope",
                                                         [ROLE_SPAWN] = "spawn",
                                                         [ROLE_SIGN] = SIGN_TYPE,
                                                         [ROLE_IGNORE] = "ignore"};
    if (kind < CELL_KIND_COUNT) {
        return cell_type_of((cy_cell)kind)->name;
    }
    return without_rows[kind] != NULL ? without_rows[kind]
                                      : object_type_of(role_entity_kind(kind))->name;
}

role_names role_list_names(void)
{
    role_names list = {{NULL}};
    for (int kind = 0; kind < ROLE_COUNT; kind++) {
        list.names[kind] = role_name((role)kind);
    }
    return list;
}

uint32_t role_traits(role kind)
{
    if (kind == ROLE_HAZARD || kind == ROLE_SLOPE) {
        return kind == ROLE_HAZARD ? TRAIT_HAZARD : TRAIT_SLOPE;
    }
    return kind < CELL_KIND_COUNT ? cell_type_of((cy_cell)kind)->traits : 0;
}

static role swapped(role kind, role one, role other)
{
    if (kind == one) {
        return other;
    }
    return kind == other ? one : kind;
}

role role_flipped(role kind, unsigned flips)
{
    if ((flips & ART_FLIP_DIAGONAL) != 0) {
        kind = swapped(kind, CY_CELL_SPIKE_UP, CY_CELL_SPIKE_LEFT);
        kind = swapped(kind, CY_CELL_SPIKE_DOWN, CY_CELL_SPIKE_RIGHT);
    }
    if ((flips & ART_FLIP_Y) != 0) {
        kind = swapped(kind, CY_CELL_SPIKE_UP, CY_CELL_SPIKE_DOWN);
    }
    if ((flips & ART_FLIP_X) != 0) {
        kind = swapped(kind, CY_CELL_SPIKE_LEFT, CY_CELL_SPIKE_RIGHT);
    }
    if (kind >= CELL_KIND_COUNT || (role_traits(kind) & TRAIT_SLOPE) == 0) {
        return kind;
    }
    /* The diagonal flip leaves a rise as it is, and turns a fall into the ceiling's rise. */
    const bool diagonal = (flips & ART_FLIP_DIAGONAL) != 0;
    const bool inverts = diagonal && kind == CY_CELL_SLOPE_FALL;
    if (((flips & ART_FLIP_Y) != 0) != inverts || (diagonal && kind > CY_CELL_SLOPE_FALL)) {
        return CY_CELL_SOLID; /* the game has no ceiling slopes, and no steep ones */
    }
    if (((flips & ART_FLIP_X) != 0) == inverts) {
        return kind;
    }
    const cell_type *type = cell_type_of((cy_cell)kind);
    return role_of_slope(type->right_height / (CY_ONE / 2), type->left_height / (CY_ONE / 2));
}

role role_of_slope(int32_t left_halves, int32_t right_halves)
{
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++) {
        const cell_type *type = cell_type_of((cy_cell)kind);
        if ((type->traits & TRAIT_SLOPE) != 0 && type->left_height / (CY_ONE / 2) == left_halves &&
            type->right_height / (CY_ONE / 2) == right_halves) {
            return (role)kind;
        }
    }
    return ROLE_NONE;
}
