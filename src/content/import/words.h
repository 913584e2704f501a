/*
 * What the names in a map suggest. A name is split into words at punctuation, digits and changes of
 * case, so "isSpike", "SPIKES_2" and "spike" agree, while "background" has nothing of "ground".
 */
#ifndef CONTENT_IMPORT_WORDS_H
#define CONTENT_IMPORT_WORDS_H

#include "content/import/roles.h"

/* Where a name has several of the hints up to HINT_SPAWN, the first decides. */
typedef enum hint {
    HINT_SPIKE,
    HINT_HAZARD,
    HINT_LADDER,
    HINT_MOVING,
    HINT_ONE_WAY,
    HINT_SLOPE,
    HINT_SPRING,
    HINT_COIN,
    HINT_CHECKPOINT,
    HINT_GOAL,
    HINT_PLAYER,
    HINT_START,
    HINT_SPAWN,
    HINT_PRIZE,       /* a coin, except on a tile layer: "Stars" may be the sky */
    HINT_END,         /* a goal, if the map has no other */
    HINT_OTHER_ACTOR, /* an enemy or camera, whose spawn and walls are not the player's */
    HINT_OTHER_THING, /* an item or boundary, which is never the spawn */
    HINT_SOLID,
    HINT_TOP,
    HINT_OTHER_SIDE,
    HINT_GROUND,
    HINT_MAIN,
    HINT_PLATFORM,
    HINT_STATIC,
    HINT_ICE,
    HINT_CRUMBLE,
    HINT_OPEN, /* water, air and the like */
    HINT_BACKGROUND,
    HINT_FOREGROUND,
    HINT_DECORATION,
    HINT_COUNT
} hint;

typedef uint32_t hint_set;

#define HINT(name) ((hint_set)1 << HINT_##name)
#define SCENERY_HINTS (HINT(BACKGROUND) | HINT(FOREGROUND) | HINT(DECORATION))
#define KIND_HINTS (HINT(PLAYER) - 1)
#define GROUND_HINTS (HINT(GROUND) | HINT(MAIN) | HINT(PLATFORM))
#define SPAWN_HINTS (HINT(PLAYER) | HINT(START) | HINT(SPAWN))

/* A name's words in lower case, each followed by a space. A long name is cut short. */
typedef struct words {
    char text[96];
} words;

words words_of(const char *name);

typedef struct word_hints {
    hint_set hints;
    hint_set denied;    /* as in "non-solid" */
    hint_set mentioned; /* also those that other words rule out, as in "red flag" */
    bool all_words_known;
} word_hints;

word_hints words_hints(const words *name);

/* The role that a name such as "coyote_one_way" asks for, or ROLE_NONE. */
role words_role(const words *name);

#endif
