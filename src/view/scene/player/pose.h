/* Chooses the player's animation frame, and finds where its feet meet the ground. */
#ifndef VIEW_SCENE_PLAYER_POSE_H
#define VIEW_SCENE_PLAYER_POSE_H

#include "core/state.h"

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

pose pose_choose(const player *p, const pose_history *history);

/* The frame that a looping animation shows at a tick. */
pose pose_looped(animation row, uint32_t tick);

/*
 * The body is a box, which rests on a slope by its corner. This is how many tiles lower the
 * sprite must be for its feet to meet the surface; it fades out over a jump's first tile.
 */
double pose_slope_offset(const cy_world *world, const player *p);

/* Tiles from the feet down to the ground; 0 if they are on it or there is none within a screen. */
double pose_height_above_ground(const cy_world *world, const player *p);

#endif
