/*
 * The moving part of a scene: the last two ticks of a run, with the camera, figure and effects
 * that follow them. It draws nothing, and gives the places to draw at any moment between the two.
 */
#ifndef VIEW_SCENE_SCENE_STATE_H
#define VIEW_SCENE_SCENE_STATE_H

#include "view/scene/camera.h"
#include "view/scene/player/player_animation.h"
#include "view/scene/effects/effects.h"
#include "view/scene/objects/platform.h"

/* What is interpolated. */
typedef struct keyframe {
    uint32_t tick;
    camera camera;
    vec2 feet;
    double wipe;
} keyframe;

typedef struct playback {
    const cy_world *world;
    const SDL_Color *swatches;
    bool reduced_motion;
    cy_state state;
    keyframe older, newer;
    actor actor;
    effects effects;
    uint32_t clock; /* ticks; unlike the run's, it goes on after the goal */
} playback;

/* These need the world and swatches to be set. See scene_cut, scene_start and scene_tick. */
void playback_cut(playback *p, const cy_tuning *tuning, const cy_state *state);
void playback_start(playback *p, const cy_tuning *tuning, const cy_state *state);
void playback_tick(playback *p, const cy_tuning *tuning, const cy_state *state,
                   const cy_events *events);

moment playback_moment(const playback *p, double alpha);

/* The canvas's view. Its corner is exact, so that whatever is drawn is rounded only once. */
viewport playback_viewport(const playback *p, double alpha);

vec2 playback_feet(const playback *p, double alpha);

#endif
