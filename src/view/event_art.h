/* How each kind of event looks and sounds. An event with no row in event_art.c shows nothing. */
#ifndef VIEW_EVENT_ART_H
#define VIEW_EVENT_ART_H

#include "view/scene/effects.h"
#include "view/sound/sound_bank.h"

/* The tick that is setting off effects. */
typedef struct effect_context {
    effects *effects;
    const cy_world *world;
    const cy_tuning *tuning;
    const cy_state *before, *after;
    SDL_Color theme_dust;
    const SDL_Color *channel_colours;
    vec2 feet;             /* the sprite's, which on a slope are lower than the body's */
    const cy_event *event; /* set by event_art_emit for each row's function */
} effect_context;

typedef struct event_art {
    void (*emit)(const effect_context *ctx); /* particles and shake */
    double stretch;      /* of the player's sprite: positive is taller, and negative squashes it */
    sound_request sound; /* silent at a gain of 0 */
    bool is_musical;     /* the sound's pitch and gain are not varied at random */
    const SDL_Color *mark_colour; /* in the level and on the lab's timeline; NULL is faint */
} event_art;

const event_art *event_art_of(cy_event_kind kind);

/* Sets off the effects of a tick's events, and the dust of running, sliding and crumbling. */
void event_art_emit(effect_context ctx, const cy_events *events);

/* How hard a landing or head bump was, from 0 to 1. */
double event_impact(const cy_event *event);

#endif
