/*
 * What a scene remembers between frames: the last two ticks of a run, and the camera, player
 * animation and effects that follow them. It draws nothing, and interpolates between the two ticks.
 */
#ifndef VIEW_SCENE_SCENE_STATE_H
#define VIEW_SCENE_SCENE_STATE_H

#include "core/events.h"
#include "view/scene/camera.h"
#include "view/scene/effects.h"
#include "view/scene/player/player_animation.h"

/* The values of one tick that frames interpolate. */
typedef struct interpolated_values {
    uint32_t tick;
    camera camera;
    vec2 feet;
    double wipe;
} interpolated_values;

typedef struct scene_state {
    /* The owner sets these four. */
    const cy_world *world;
    SDL_Color theme_dust;
    const SDL_Color *channel_colours;
    bool reduced_motion;

    cy_state run; /* at the current tick */
    interpolated_values previous, current;
    player_animation animation;
    effects effects;
    recent_event recent[EVENT_KIND_COUNT];
    object_change changes[WORLD_MAX_ENTITIES];
    uint32_t clock; /* ticks; unlike the run's, it goes on after the goal */
} scene_state;

/* See scene_start, scene_cut, scene_tick and scene_replace_level. */
void scene_state_start(scene_state *s, const cy_tuning *tuning, const cy_state *state);
void scene_state_cut(scene_state *s, const cy_tuning *tuning, const cy_state *state);
void scene_state_tick(scene_state *s, const cy_tuning *tuning, const cy_state *state,
                      cy_frame_input held, const cy_events *events);
void scene_state_follow_edit(scene_state *s, const cy_tuning *tuning, const cy_state *state);

frame_time scene_state_time(const scene_state *s, double alpha);

/* The canvas's view. Its corner is not rounded, so that whatever is drawn is rounded only once. */
viewport scene_state_viewport(const scene_state *s, double alpha);

/* The player's sprite, with its feet where they are drawn. */
player_sprite scene_state_player(const scene_state *s, double alpha);

/* How closed the wipe is, from 0 to 1. */
double scene_state_wipe(const scene_state *s, double alpha);

#endif
