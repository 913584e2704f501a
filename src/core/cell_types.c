#include "core/cell_types.h"

#include "core/objects/behaviour.h"

CORE_EXTERN const cell_behaviour breakable_behaviour;
CORE_EXTERN const cell_behaviour checkpoint_behaviour;
CORE_EXTERN const cell_behaviour coin_behaviour;
CORE_EXTERN const cell_behaviour crumble_behaviour;
CORE_EXTERN const cell_behaviour goal_behaviour;
CORE_EXTERN const cell_behaviour hazard_behaviour;
CORE_EXTERN const cell_behaviour spring_behaviour;

enum {
    HALF_CELL = CY_ONE / 2
};

/* Level files and maps rely on the names and symbols. */
static const cell_type cell_types[CELL_KIND_COUNT] = {
    [CY_CELL_EMPTY] = {.name = "empty", '.'},
    [CY_CELL_SOLID] = {.name = "solid", '#', TRAIT_BLOCK, CY_ONE, CY_ONE},
    [CY_CELL_ONE_WAY] = {.name = "one_way", '=', TRAIT_ONE_WAY, CY_ONE, CY_ONE},
    [CY_CELL_SLOPE_RISE] = {.name = "slope_rise", '/', TRAIT_SLOPE, 0, CY_ONE},
    [CY_CELL_SLOPE_FALL] = {.name = "slope_fall", 'L', TRAIT_SLOPE, CY_ONE, 0},
    [CY_CELL_GENTLE_RISE_LOW] = {"gentle_rise_low", '1', TRAIT_SLOPE, 0, HALF_CELL,
                                 .partner_side = 1, .partner = CY_CELL_GENTLE_RISE_HIGH},
    [CY_CELL_GENTLE_RISE_HIGH] = {"gentle_rise_high", '2', TRAIT_SLOPE, HALF_CELL, CY_ONE,
                                  .partner_side = -1, .partner = CY_CELL_GENTLE_RISE_LOW},
    [CY_CELL_GENTLE_FALL_HIGH] = {"gentle_fall_high", '3', TRAIT_SLOPE, CY_ONE, HALF_CELL,
                                  .partner_side = 1, .partner = CY_CELL_GENTLE_FALL_LOW},
    [CY_CELL_GENTLE_FALL_LOW] = {"gentle_fall_low", '4', TRAIT_SLOPE, HALF_CELL, 0,
                                 .partner_side = -1, .partner = CY_CELL_GENTLE_FALL_HIGH},
    [CY_CELL_ICE] = {.name = "ice", '~', TRAIT_BLOCK | TRAIT_ICE, CY_ONE, CY_ONE},
    [CY_CELL_CRUMBLE] = {"crumble", '%', TRAIT_BLOCK | TRAIT_CRUMBLE, CY_ONE, CY_ONE,
                         .can_vanish = true, .behaviour = &crumble_behaviour},
    [CY_CELL_LADDER] = {.name = "ladder", 'H', TRAIT_LADDER},
    [CY_CELL_SPRING] = {"spring", 'S', TRAIT_ITEM, .direction = {0, -1},
                        .behaviour = &spring_behaviour},
    [CY_CELL_SPIKE_UP] = {"spike_up", '^', TRAIT_HAZARD, .direction = {0, -1},
                          .behaviour = &hazard_behaviour},
    [CY_CELL_SPIKE_DOWN] = {"spike_down", 'v', TRAIT_HAZARD, .direction = {0, 1},
                            .behaviour = &hazard_behaviour},
    [CY_CELL_SPIKE_LEFT] = {"spike_left", '<', TRAIT_HAZARD, .direction = {-1, 0},
                            .behaviour = &hazard_behaviour},
    [CY_CELL_SPIKE_RIGHT] = {"spike_right", '>', TRAIT_HAZARD, .direction = {1, 0},
                             .behaviour = &hazard_behaviour},
    [CY_CELL_THORNS] = {"thorns", '*', TRAIT_HAZARD, .behaviour = &hazard_behaviour},
    [CY_CELL_COIN] = {"coin", 'o', TRAIT_ITEM, .can_vanish = true, .is_objective = true,
                      .behaviour = &coin_behaviour},
    [CY_CELL_CHECKPOINT] = {"checkpoint", 'C', TRAIT_ITEM, .is_objective = true,
                            .behaviour = &checkpoint_behaviour},
    [CY_CELL_GOAL] = {"goal", 'G', TRAIT_ITEM, .is_objective = true, .behaviour = &goal_behaviour},
    [CY_CELL_BREAKABLE] = {"breakable", 'B', TRAIT_BLOCK | TRAIT_BREAKABLE, CY_ONE, CY_ONE,
                           .can_vanish = true, .behaviour = &breakable_behaviour},
};

const cell_type *cell_type_of(cy_cell cell)
{
    return &cell_types[cell];
}

bool cell_from_symbol(char symbol, cy_cell *cell)
{
    for (int32_t kind = 0; kind < CELL_KIND_COUNT; kind++) {
        if (cell_types[kind].symbol == symbol) {
            *cell = (cy_cell)kind;
            return true;
        }
    }
    return false;
}

cy_cell cell_mirrored(cy_cell cell)
{
    const cell_type *type = &cell_types[cell];
    if (type->left_height == type->right_height && type->direction.x == 0) {
        return cell;
    }
    for (int32_t kind = 0; kind < CELL_KIND_COUNT; kind++) {
        const cell_type *other = &cell_types[kind];
        if (other->traits == type->traits && other->left_height == type->right_height &&
            other->right_height == type->left_height && other->direction.x == -type->direction.x) {
            return (cy_cell)kind;
        }
    }
    return cell;
}
