/* Draws art at any size by keeping its border and repeating its middle. */
#ifndef VIEW_SCENE_NINE_SLICE_H
#define VIEW_SCENE_NINE_SLICE_H

#include "view/scene/draw_context.h"

typedef struct nine_slice {
    SDL_Texture *sheet;
    SDL_Rect part;
    int border; /* pixels at each edge; less where the size leaves no room for them */
    SDL_Color tint;
} nine_slice;

/* The size is in the art's pixels. Only what is in view is drawn. */
void nine_slice_draw(const draw_context *ctx, nine_slice art, vec2 corner, SDL_Point size);

#endif
