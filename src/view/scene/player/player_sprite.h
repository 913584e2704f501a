/* The character's sprite at one moment, and how it is drawn. */
#ifndef VIEW_SCENE_PLAYER_PLAYER_SPRITE_H
#define VIEW_SCENE_PLAYER_PLAYER_SPRITE_H

#include "view/scene/draw_context.h"
#include "view/scene/player/pose.h"

typedef struct figure {
    pose pose;
    vec2 feet;
    int32_t facing;
    vec2 scale;  /* 1 is the size in the sheet */
    double lean; /* pixels to the right for each pixel of height */
} figure;

/* Upright, sized to the body, and standing on the surface. The world may be NULL. */
figure figure_of(const cy_world *world, const player *p, const pose_memory *memory);

/* The sheet is the art's figure or its silhouette. */
void figure_draw(const easel *e, const figure *f, SDL_Texture *sheet, SDL_Color tint);

#endif
