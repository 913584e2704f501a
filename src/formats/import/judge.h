/* The verdict on one tile or object, from its label and its layer's. */
#ifndef FORMATS_IMPORT_JUDGE_H
#define FORMATS_IMPORT_JUDGE_H

#include "formats/import/foreign.h"

#define NO_VERDICT ((verdict){.role = ROLE_NONE})

/* A tile or an object in its layer. */
typedef struct subject {
    const foreign_layer *layer;
    const label *own;
    const foreign_tile *tile;     /* an object's picture, or else the tile that is nothing */
    const foreign_object *object; /* NULL for a tile */
} subject;

static inline bool layer_is_scenery(const foreign_layer *layer)
{
    return (label_hints(&layer->label) & SCENERY_HINTS) != 0;
}

/* What is asked for by name, or else guessed to be anything but a plain solid. */
verdict judge_before_rule(const foreign_map *map, const subject *s);

/* Whether a rule would make it solid. The fullest layer may be NULL. */
verdict judge_solid(const foreign_map *map, const subject *s, solid_rule rule,
                    const foreign_layer *fullest);

/* For what has no verdict yet, once the map has its rule. */
verdict judge_by_chosen_rule(const foreign_map *map, const subject *s,
                             const foreign_layer *fullest);

#endif
