/*
 * The layers, tiles and objects of an imported map, each with its role and the sidecar's key for
 * it. A load lists them only if level_options asks.
 */
#ifndef CONTENT_IMPORT_PARTS_MAP_PARTS_H
#define CONTENT_IMPORT_PARTS_MAP_PARTS_H

#include "content/import/sidecar.h"

enum {
    NO_PART = -1,
    MAP_MAX_PLACES = 1 << 21 /* further ones are counted, but cannot be pointed at */
};

typedef enum role_origin {
    ROLE_BY_GUESS,
    ROLE_BY_CLASS,
    ROLE_BY_SIDECAR
} role_origin;

/* All that one key of the sidecar names: a layer, a class or name, or a single tile or object. */
typedef struct map_part {
    sidecar_section section;
    const char *key;
    const char *name;    /* never empty */
    bool is_named;       /* by the map, and not only by a number */
    int32_t parent;      /* of a single tile or object, the part that it is listed under */
    int32_t child_count; /* 0 if its only child would be the same thing */
    int64_t count;       /* of placed tiles and objects */
    uint32_t piece;      /* a picture of it in the level's art, or 0 */

    role role;      /* the commonest; ROLE_NONE only if none of it has one */
    bool is_mixed;  /* some of it has another role, or none */
    bool is_varied; /* half or more has */
    role_origin origin;
    const char *source, *source_name; /* of the role, as in a classification */
    role chosen;                      /* what the sidecar has under this very key, or ROLE_NONE */
    bool is_choice_used;              /* something takes its role from that */
    bool has_guessed_ground;

    bool needs_role; /* it has none, and looks as if it should */
    bool is_scenery; /* it has none, and looks like a picture */
    role suggestion; /* for one with no role; or ROLE_NONE */

    const level_entity *entity;    /* the first that was made of it, or NULL */
    const char *const *properties; /* the names that its first tile or object has, ending in NULL */
} map_part;

/* An object's bounds, or a run of one tile, in tiles. */
typedef struct map_place {
    float left, top, right, bottom;
    int32_t part;  /* the narrowest that holds it */
    int32_t layer; /* the part that is its layer */
} map_place;

/* Zeroed, it is empty. It owns all that it points to. */
typedef struct map_parts {
    arena memory;
    map_part *list; /* in the map's order; a parent comes before its children */
    int32_t count;
    size_t capacity;
    map_place *places; /* from back to front */
    int32_t place_count;
    size_t place_capacity;
    bool has_placed_spawn, has_placed_goal; /* in the sidecar */
    bool is_ground_fullest_layer; /* the last resort, which anything made solid replaces */
} map_parts;

void map_parts_free(map_parts *parts);

/* NO_PART if there is none. */
int32_t map_parts_find(const map_parts *parts, sidecar_section section, const char *key);

bool map_place_is_of(const map_parts *parts, const map_place *place, int32_t part);

enum {
    MOST_PARTS_AT_POINT = 16
};

typedef struct part_hits {
    int32_t list[MOST_PARTS_AT_POINT];
    int32_t count;
} part_hits;

/* The parts at a point, likeliest first: small before large, and scenery last. */
part_hits map_parts_at(const map_parts *parts, art_point at);

/* In any case or punctuation, as the importer finds one. */
bool map_part_has_property(const map_part *part, const char *name);

#endif
