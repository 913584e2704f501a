/*
 * The sound device, with the mixer that feeds it. Zeroed or closed, it takes every call in silence.
 */
#ifndef VIEW_SOUND_AUDIO_DEVICE_H
#define VIEW_SOUND_AUDIO_DEVICE_H

#include <SDL.h>

#include "view/sound/mixer.h"

/* While it is open, SDL's audio thread reads it, so it must not move. */
typedef struct audio_device {
    SDL_AudioDeviceID device; /* 0 when closed */
    sound_bank bank;
    mixer mixer;
} audio_device;

/*
 * False, with the cause in SDL_GetError, if there will be no sound or one is missing. Close it
 * anyway.
 */
bool audio_open(audio_device *s);
void audio_close(audio_device *s);

/* From 0 to 100, in steps that sound even. It may be set before opening. */
void audio_set_volume(audio_device *s, int percent);

void audio_play(audio_device *s, sound_request note);

#endif
