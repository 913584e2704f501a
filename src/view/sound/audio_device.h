/* The sound device and the mixer that feeds it. Zeroed or closed, it is safe to use and silent. */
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
 * False, with the cause in SDL_GetError, if there is no device or a sound file cannot be read.
 * Close it either way.
 */
bool audio_open(audio_device *audio);
void audio_close(audio_device *audio);

/* From 0 to 100, in steps that sound even. It may be set before opening. */
void audio_set_volume(audio_device *audio, int percent);

void audio_play(audio_device *audio, sound_request request);

#endif
