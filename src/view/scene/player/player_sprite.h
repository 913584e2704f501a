/* The player's sprite in one frame, and how it is drawn. */
#ifndef VIEW_SCENE_PLAYER_PLAYER_SPRITE_H
#define VIEW_SCENE_PLAYER_PLAYER_SPRITE_H

#include "view/scene/draw_context.h"
#include "view/scene/player/pose.h"

typedef struct player_sprite {
    pose pose;
    vec2 feet;
    int32_t facing; /* -1 left, 1 right */
    vec2 scale;     /* 1 is the size in the sheet */
    double lean;    /* pixels to the right for each pixel of height */
} player_sprite;

/* Upright, sized to the body, and with its feet on any slope below. The world may be NULL. */
player_sprite player_sprite_of(const cy_world *world, const player *p, const pose_history *history);

/* The sheet is the player's or the silhouette's. */
void player_sprite_draw(const draw_context *ctx, const player_sprite *sprite, SDL_Texture *sheet,
                        SDL_Color tint);

#endif
