/* Animates the player's figure from tick to tick: its pose, squash and stretch, lean and trail. */
#ifndef VIEW_SCENE_PLAYER_PLAYER_ANIMATION_H
#define VIEW_SCENE_PLAYER_PLAYER_ANIMATION_H

#include "view/scene/player/player_sprite.h"

enum {
    TRAIL_LENGTH = 12
};

typedef struct afterimage {
    figure figure;
    double strength; /* fades from 1; 0 is unused */
} afterimage;

typedef struct actor {
    figure figure;
    pose_memory memory;
    double stretch; /* positive is taller and thinner */
    double lean;
    double drop, drop_speed; /* at the goal the run stops, and the figure settles to the ground */
    bool visible;
    bool flashing;
    afterimage trail[TRAIL_LENGTH];
    int trail_next;
} actor;

void actor_start(actor *a, const cy_world *world, const cy_state *state);
void actor_tick(actor *a, const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                const cy_events *events);

/* The feet are the figure's, once interpolated. */
void actor_draw(const easel *e, const actor *a, vec2 feet);

#endif
