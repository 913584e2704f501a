/* Animates the player's sprite from tick to tick: its pose, squash and stretch, lean and trail. */
#ifndef VIEW_SCENE_PLAYER_PLAYER_ANIMATION_H
#define VIEW_SCENE_PLAYER_PLAYER_ANIMATION_H

#include "view/scene/player/player_sprite.h"

enum {
    TRAIL_LENGTH = 12
};

typedef struct afterimage {
    player_sprite sprite;
    double opacity; /* fades from 1; at 0 the slot is free */
} afterimage;

typedef struct player_animation {
    player_sprite sprite;
    pose_history history;
    double stretch; /* positive is taller and thinner */
    double lean;
    double drop, drop_speed; /* tiles and tiles/s of the sprite's fall after a goal in mid-air */
    bool visible;
    bool flashing;
    afterimage trail[TRAIL_LENGTH]; /* left by a dash; a ring whose oldest is at trail_next */
    int trail_next;
} player_animation;

void player_animation_start(player_animation *anim, const cy_world *world, const cy_state *state);
void player_animation_tick(player_animation *anim, const cy_world *world, const cy_tuning *tuning,
                           const cy_state *state, const cy_events *events);

/* Draws the trail, then the sprite, which the caller has interpolated between ticks. */
void player_animation_draw(const draw_context *ctx, const player_animation *anim,
                           const player_sprite *sprite);

#endif
