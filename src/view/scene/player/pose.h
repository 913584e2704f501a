/* Which frame of the character suits a body, and where its feet meet the ground. */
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

/* What the choice needs beyond the body. Ages count ticks from 1, and are 0 for never. */
typedef struct pose_memory {
    uint32_t tick;
    double stride; /* tiles walked, which keeps the legs in step with the ground */
    int32_t land_age, air_jump_age;
    bool finished;
} pose_memory;

pose pose_choose(const player *p, const pose_memory *memory);

/* The frame of an animation that is due after some ticks. */
pose pose_looped(animation row, uint32_t tick);

/*
 * The body is a box, which rests on a slope by its corner. This is how many tiles lower the
 * sprite must be for its feet to meet the surface; it fades out over a jump's first tile.
 */
double pose_sink(const cy_world *world, const player *p);

/* Tiles from the feet down to the ground; 0 if they are on it or there is none within a screen. */
double pose_drop(const cy_world *world, const player *p);

#endif
