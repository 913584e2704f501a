/* The public interface's opaque tunings and states, which are plain values inside the project. */
#include <stdlib.h>

#include "core/state.h"

cy_tuning *cy_tuning_create(const char *preset_name)
{
    cy_tuning *tuning = malloc(sizeof *tuning);
    if (tuning == NULL || preset_name == NULL || !tuning_load_preset(tuning, preset_name)) {
        free(tuning);
        return NULL;
    }
    return tuning;
}

void cy_tuning_destroy(cy_tuning *tuning)
{
    free(tuning);
}

bool cy_tuning_apply(cy_tuning *tuning, const cy_setting *settings, int32_t count)
{
    if (tuning == NULL || (settings == NULL && count > 0)) {
        return false;
    }
    cy_tuning changed = *tuning;
    for (int32_t i = 0; i < count; i++) {
        tuning_key key;
        if (settings[i].key == NULL || !tuning_find(settings[i].key, &key) ||
            !tuning_accepts(key, settings[i].value)) {
            return false;
        }
        tuning_set(&changed, key, fixed_from_double(settings[i].value));
    }
    *tuning = changed;
    return true;
}

cy_state *cy_state_create(const cy_world *world, const cy_tuning *tuning)
{
    cy_state *state = world != NULL && tuning != NULL ? malloc(sizeof *state) : NULL;
    if (state != NULL) {
        state_start(state, world, tuning);
    }
    return state;
}

void cy_state_destroy(cy_state *state)
{
    free(state);
}

void cy_state_copy(cy_state *to, const cy_state *from)
{
    *to = *from;
}

static cy_move move_of(const player *p)
{
    static const cy_move by_mode[] = {
        [MODE_DASH] = CY_MOVE_DASH,
        [MODE_LADDER] = CY_MOVE_LADDER,
        [MODE_WALL_GRAB] = CY_MOVE_WALL_GRAB,
        [MODE_LEDGE_HANG] = CY_MOVE_LEDGE_HANG,
        [MODE_LEDGE_CLIMB] = CY_MOVE_LEDGE_CLIMB,
    };
    static const cy_move by_stance[] = {
        [STANCE_STAND] = CY_MOVE_FREE,
        [STANCE_CROUCH] = CY_MOVE_CROUCH,
        [STANCE_SLIDE] = CY_MOVE_SLIDE,
    };
    if (p->mode != MODE_FREE) {
        return by_mode[p->mode];
    }
    return p->wall_sliding ? CY_MOVE_WALL_SLIDE : by_stance[p->stance];
}

cy_body cy_state_body(const cy_state *state)
{
    const player *p = &state->player;
    return (cy_body){
        .position = p->position,
        .velocity = p->velocity,
        .size = {2 * p->half_width, p->height},
        .facing = p->facing,
        .grounded = p->grounded,
        .alive = state->phase != PHASE_DEAD,
        .move = move_of(p),
    };
}

uint32_t cy_state_tick(const cy_state *state)
{
    return state->tick;
}
