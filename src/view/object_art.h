/* How each kind of object looks. A new kind needs a row in object_art.c, and a draw function. */
#ifndef VIEW_OBJECT_ART_H
#define VIEW_OBJECT_ART_H

#include "view/scene/draw_context.h"

/* From back to front. */
typedef enum object_layer {
    OBJECT_LAYER_SCENERY, /* behind the terrain */
    OBJECT_LAYER_BODY,    /* in front of the terrain, and behind the player */
    OBJECT_LAYER_COUNT
} object_layer;

typedef struct object_art {
    /* Each takes an index into the world's entities, and may be NULL. */
    void (*draw[OBJECT_LAYER_COUNT])(const draw_context *ctx, int32_t index);
    const SDL_Color *map_colour;     /* of its box on the solver's map; NULL leaves it out */
    const SDL_Color *overlay_colour; /* of its box in the overlay */
    bool allows_plants;              /* tall decoration may stand inside it */
} object_art;

const object_art *object_art_of(cy_entity_kind kind);

#endif
