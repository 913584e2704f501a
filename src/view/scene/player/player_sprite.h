/* The player's sprite in one frame: its pose, where its feet meet the ground, and its drawing. */
#ifndef VIEW_SCENE_PLAYER_PLAYER_SPRITE_H
#define VIEW_SCENE_PLAYER_PLAYER_SPRITE_H

#include "view/scene/draw_context.h"

/* The rows of the character's sheet. */
typedef enum animation {
    ANIMATION_IDLE,
    ANIMATION_RUN,
    ANIMATION_SKID,
    ANIMATION_RISE,
    ANIMATION_APEX,
    ANIMATION_FALL,
    ANIMATION_FAST_FALL,
    ANIMATION_LAND,
    ANIMATION_AIR_JUMP,
    ANIMATION_DASH,
    ANIMATION_WALL_SLIDE,
    ANIMATION_WALL_CLIMB,
    ANIMATION_LEDGE_HANG,
    ANIMATION_LEDGE_CLIMB,
    ANIMATION_CROUCH,
    ANIMATION_CRAWL,
    ANIMATION_SLIDE,
    ANIMATION_LADDER,
    ANIMATION_GOAL,
    ANIMATION_HURT,
    ANIMATION_SIT,
    ANIMATION_COUNT
} animation;

typedef struct pose {
    animation row;
    int frame;
} pose;

/* What a pose depends on besides the body. An age is 1 on its event's tick, and 0 for never. */
typedef struct pose_history {
    uint32_t tick;
    double distance_walked; /* tiles; it keeps the legs in step with the ground */
    int32_t land_age, air_jump_age;
    bool finished;
} pose_history;

/* The frame that a looping animation shows at a tick. */
pose pose_looped(animation row, uint32_t tick);

/* Tiles from the feet down to the ground; 0 if they are on it or there is none within a screen. */
double player_height_above_ground(const cy_world *world, const player *p);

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
