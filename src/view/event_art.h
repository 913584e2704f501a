/* How each kind of event looks and sounds. An event with no row in event_art.c shows nothing. */
#ifndef VIEW_EVENT_ART_H
#define VIEW_EVENT_ART_H

#include "view/scene/effects/effects.h"
#include "view/sound/mixer.h"

typedef struct event_art {
    void (*emit)(const effect_context *ctx, const cy_event *event); /* particles and shake */
    double stretch;      /* of the player's sprite: positive is taller, and negative squashes it */
    sound_request sound; /* silent at a gain of 0 */
    bool is_tune;        /* the sound's pitch and gain are not varied at random */
    const SDL_Color *mark_colour; /* in the level and on the lab's timeline; NULL is faint */
} event_art;

const event_art *event_art_of(cy_event_kind kind);

#endif
