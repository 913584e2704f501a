/* Draws a piece of a map's art, which may be in several textures. */
#ifndef VIEW_SCENE_MAP_ART_TEXTURE_DRAW_H
#define VIEW_SCENE_MAP_ART_TEXTURE_DRAW_H

#include "view/scene/draw_context.h"

typedef struct sprite_style {
    art_blend blend;
    SDL_RendererFlip flip; /* none or horizontal */
} sprite_style;

static inline SDL_Color art_colour_to_sdl(art_colour colour)
{
    return (SDL_Color){colour.red, colour.green, colour.blue, colour.alpha};
}

/* With the sprite's tint and rotation. */
void texture_draw(const draw_context *ctx, const cached_texture *cached, const art_sprite *sprite,
                  SDL_Rect target, sprite_style style);

/* As it is, for a small picture outside the level's view. */
void texture_draw_plain(SDL_Renderer *renderer, const cached_texture *cached, SDL_Rect target);

#endif
