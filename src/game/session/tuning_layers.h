/* What the tuning of any level is made of: the base, the level's values, then the forced ones. */
#ifndef GAME_SESSION_TUNING_LAYERS_H
#define GAME_SESSION_TUNING_LAYERS_H

#include "content/tuning/tuning_file.h"

typedef struct tuning_layers {
    cy_tuning base;
    tuning_overrides forced;
} tuning_layers;

static inline cy_tuning tuning_layers_apply(const tuning_layers *layers,
                                            const tuning_overrides *level_values)
{
    cy_tuning tuning = layers->base;
    tuning_apply_overrides(&tuning, level_values);
    tuning_apply_overrides(&tuning, &layers->forced);
    return tuning;
}

#endif
