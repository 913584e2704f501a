#include "content/import/roles.h"

#include "content/level/map_art.h"

const char *const role_names[ROLE_COUNT + 1] = {
    [CY_CELL_EMPTY] = "empty",
    [CY_CELL_SOLID] = "solid",
    [CY_CELL_ONE_WAY] = "one_way",
    [CY_CELL_SLOPE_RISE] = "slope_rise",
    [CY_CELL_SLOPE_FALL] = "slope_fall",
    [CY_CELL_GENTLE_RISE_LOW] = "gentle_rise_low",
    [CY_CELL_GENTLE_RISE_HIGH] = "gentle_rise_high",
    [CY_CELL_GENTLE_FALL_HIGH] = "gentle_fall_high",
    [CY_CELL_GENTLE_FALL_LOW] = "gentle_fall_low",
    [CY_CELL_ICE] = "ice",
    [CY_CELL_CRUMBLE] = "crumble",
    [CY_CELL_LADDER] = "ladder",
    [CY_CELL_SPRING] = "spring",
    [CY_CELL_SPIKE_UP] = "spike_up",
    [CY_CELL_SPIKE_DOWN] = "spike_down",
    [CY_CELL_SPIKE_LEFT] = "spike_left",
    [CY_CELL_SPIKE_RIGHT] = "spike_right",
    [CY_CELL_THORNS] = "thorns",
    [CY_CELL_COIN] = "coin",
    [CY_CELL_CHECKPOINT] = "checkpoint",
    [CY_CELL_GOAL] = "goal",
    [ROLE_HAZARD] = "hazard",
    [ROLE_SLOPE] = "slope",
    [ROLE_SPAWN] = "spawn",
    [ROLE_SIGN] = "sign",
    [ROLE_PLATFORM] = "platform",
    [ROLE_WIND] = "wind",
    [ROLE_BUMPER] = "bumper",
    [ROLE_TRIGGER] = "trigger",
    [ROLE_IGNORE] = "ignore",
};

uint32_t role_traits(role kind)
{
    if (kind == ROLE_HAZARD || kind == ROLE_SLOPE) {
        return kind == ROLE_HAZARD ? TRAIT_HAZARD : TRAIT_SLOPE;
    }
    return kind < CELL_KIND_COUNT ? cell_shape_of((cy_cell)kind)->traits : 0;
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
    const cell_shape *shape = cell_shape_of((cy_cell)kind);
    return role_of_slope(shape->right_height / (CY_ONE / 2), shape->left_height / (CY_ONE / 2));
}

role role_of_slope(int32_t left_halves, int32_t right_halves)
{
    for (int kind = CY_CELL_SLOPE_RISE; kind <= CY_CELL_GENTLE_FALL_LOW; kind++) {
        const cell_shape *shape = cell_shape_of((cy_cell)kind);
        if (shape->left_height / (CY_ONE / 2) == left_halves &&
            shape->right_height / (CY_ONE / 2) == right_halves) {
            return (role)kind;
        }
    }
    return ROLE_NONE;
}
