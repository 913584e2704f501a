/* The verdict on one tile or object, from its label and its layer's. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_H

#include "content/import/imported_map.h"

#define NO_VERDICT ((verdict){.role = ROLE_NONE})

/* A tile or an object in its layer. */
typedef struct subject {
    const foreign_layer *layer;
    const label *own;
    const foreign_tile *tile;     /* an object's picture, or else the tile that is nothing */
    const foreign_object *object; /* NULL for a tile */
} subject;

/* A layer's subjects are its uses of tiles, or else its objects. */
int32_t subject_count(const foreign_layer *layer);
subject subject_at(const foreign_map *map, const foreign_layer *layer, int32_t i);
verdict *verdict_at(foreign_layer *layer, int32_t i);

/* "Foreground spikes" are spikes that are drawn in front, but "background spikes" are pictures. */
static inline bool layer_is_scenery(const foreign_layer *layer)
{
    const hint_set hints = label_hints(&layer->label);
    const bool has_role = (hints & (KIND_HINTS | HINT(PLATFORM))) != 0;
    return (hints & SCENERY_HINTS & ~(has_role ? HINT(FOREGROUND) : 0)) != 0;
}

/* What is asked for by name, or else guessed to be anything but a plain solid. */
verdict judge_before_rule(const foreign_map *map, const subject *s);

/* A goal by a weaker word, for an object in a map that has no other. */
verdict judge_weak_goal(const foreign_map *map, const subject *s);

/* Whether a rule would make it solid. The fullest layer may be NULL. */
verdict judge_solid(const foreign_map *map, const subject *s, solid_rule rule,
                    const foreign_layer *fullest);

/* For what has no verdict yet, once the map has its rule. */
verdict judge_by_chosen_rule(const foreign_map *map, const subject *s, solid_rule rule,
                             const foreign_layer *fullest);

/* One-way, for what is called a platform and has been given a plain solid's verdict or none. */
verdict judge_ledge(const foreign_map *map, const subject *s, verdict given);

#endif
