/* What a state lets the body do next, by which the solver tells states apart. */
#ifndef CORE_STATE_KEY_H
#define CORE_STATE_KEY_H

#include "core/state.h"

/* The solver adds the place, the speed and the time. Of states with equal keys it tries one. */
typedef struct state_key {
    int64_t resources; /* what has been spent or gained; it is in every key that the solver makes */
    int64_t posture;   /* the resources, the mode, and which moves are open */
    int32_t crumbling; /* how far the blocks near the feet have crumbled */
} state_key;

CORE_API state_key state_key_of(const cy_state *state, const cy_tuning *tuning);

/* Whether the body stands or holds on, or a jump on the next tick would be in coyote time. */
CORE_API bool player_has_footing(const player *p, const cy_tuning *tuning);

/* Whether the body has footing, an air jump, or a wall in reach to jump from. */
CORE_API bool player_can_jump(const player *p, const cy_tuning *tuning);

#endif
