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
