/* The small pictures of keys, locks and pickups, in layers. The level and the HUD share them. */
#ifndef VIEW_SCENE_ITEM_SPRITE_H
#define VIEW_SCENE_ITEM_SPRITE_H

#include "view/scene/draw_context.h"

enum {
    KEY_FRAMES = 6,
    LOCK_PLATE_PIXELS = 12 /* square */
};

/* Where a picture's layers go. */
typedef struct item_sprite {
    vec2 corner;
    int zoom;       /* a whole number, so that a symbol keeps its shape */
    double opacity; /* 0 to 1 */
} item_sprite;

/* The offsets are in the art's pixels, from the corner. */
void item_sprite_draw(const draw_context *ctx, item_sprite sprite, SDL_Texture *sheet,
                      SDL_Rect part, SDL_Point offset, SDL_Color tint);

/* A channel's symbol, in an ink that shows on the channel's colour. */
void item_sprite_draw_symbol(const draw_context *ctx, item_sprite sprite, int32_t channel,
                             SDL_Point offset);
void item_sprite_draw_emblem(const draw_context *ctx, item_sprite sprite, cy_ability ability,
                             SDL_Point offset);

/* These two have the channel's colour and symbol. */
void item_sprite_draw_key(const draw_context *ctx, item_sprite sprite, int32_t channel, int frame);
void item_sprite_draw_lock_plate(const draw_context *ctx, item_sprite sprite, int32_t channel);

#endif
