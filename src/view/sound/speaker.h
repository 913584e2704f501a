/*
 * The sound device, with the mixer that feeds it. Zeroed or closed, it takes every call in silence.
 */
#ifndef VIEW_SOUND_SPEAKER_H
#define VIEW_SOUND_SPEAKER_H

#include <SDL.h>

#include "view/sound/mixer.h"

/* While it is open, SDL's audio thread reads it, so it must not move. */
typedef struct speaker {
    SDL_AudioDeviceID device; /* 0 when closed */
    sound_bank bank;
    mixer mixer;
} speaker;

/*
 * False, with the cause in SDL_GetError, if there will be no sound or one is missing. Close it
 * anyway.
 */
bool speaker_open(speaker *s);
void speaker_close(speaker *s);

/* From 0 to 100, in steps that sound even. It may be set before opening. */
void speaker_set_volume(speaker *s, int percent);

void speaker_play(speaker *s, sound_note note);

#endif
