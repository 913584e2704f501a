/* Which of the optional moves the player has, for the hints and gauges that show them. */
#ifndef VIEW_ABILITIES_H
#define VIEW_ABILITIES_H

#include "core/state.h"

/* Bit 1 << cy_ability for each that the tuning has on and that awaits no pickup. */
typedef uint32_t ability_set;

#define ALL_ABILITIES ((ability_set)(1U << ABILITY_COUNT) - 1)

/* One more bit, for the run button. No pickup grants it, so it is no cy_ability. */
#define ABILITY_SET_RUN ((ability_set)1 << ABILITY_COUNT)

static inline ability_set abilities_usable(const cy_tuning *tuning, const cy_state *state)
{
    ability_set usable = tuning->rule[TUNE_WALK_RUN_SPEED] > 0 ? ABILITY_SET_RUN : 0;
    for (cy_ability ability = 0; ability < (cy_ability)ABILITY_COUNT; ability++) {
        if (tuning->rule[tuning_key_of_ability(ability)] > 0 &&
            !player_is_locked(state_player(state), ability)) {
            usable |= 1U << ability;
        }
    }
    return usable;
}

static inline bool abilities_have(ability_set set, cy_ability ability)
{
    return (set >> ability & 1) != 0;
}

#endif
