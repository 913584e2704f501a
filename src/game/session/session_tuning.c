/* The tuning that a session plays with, and the one that its level was made for. */
#include "game/session/session_state.h"

const pack_tuning *session_pack_tuning(const session *s)
{
    return s->pack.tuning.source[0] != '\0' && !s->ignores_pack_tunings ? &s->pack.tuning : NULL;
}

void session_ignore_pack_tunings(session *s)
{
    s->ignores_pack_tunings = true;
}

void session_refresh_tuning(session *s, bool has_new_base)
{
    if (has_new_base) {
        const pack_tuning *of_pack = session_pack_tuning(s);
        s->layers.base = of_pack != NULL ? of_pack->values : s->own_base;
    }
    const cy_tuning intended = level_tuning(&s->level, &s->pack.tuning.values, NULL);
    s->intended_hash = tuning_hash(&intended);
    s->tuning = tuning_layers_apply(&s->layers, &s->level.tuning);
}

void session_set_tuning(session *s, const cy_tuning *base, const tuning_overrides *forced)
{
    s->layers = (tuning_layers){*base, *forced};
    if (session_pack_tuning(s) == NULL) {
        s->own_base = s->layers.base;
    }
    s->tuning = tuning_layers_apply(&s->layers, &s->level.tuning);
}

const cy_tuning *session_tuning(const session *s)
{
    return &s->tuning;
}

const tuning_layers *session_tuning_layers(const session *s)
{
    return &s->layers;
}

tuning_layers session_layers_for(const session *s, const listed_pack *entry)
{
    if (entry->contents.tuning_name == NULL || s->ignores_pack_tunings) {
        return (tuning_layers){s->own_base, s->layers.forced};
    }
    return entry->key == s->pack.key && session_pack_tuning(s) != NULL
               ? s->layers
               : (tuning_layers){entry->contents.tuning, s->layers.forced};
}

const char *session_intended_source(const session *s)
{
    return s->pack.tuning.source[0] != '\0' ? s->pack.tuning.source : "default";
}

bool session_is_intended_feel(const session *s, const cy_tuning *tuning)
{
    return tuning_hash(tuning) == s->intended_hash;
}
