/* The sound device and the mixer that feeds it. Zeroed or closed, it is safe to use and silent. */
#ifndef VIEW_SOUND_AUDIO_DEVICE_H
#define VIEW_SOUND_AUDIO_DEVICE_H

#include <SDL.h>

#include "view/sound/mixer.h"

/* While it is open, SDL's audio thread reads it, so it must not move. */
typedef struct audio_device {
    bool is_started;          /* SDL's audio is, so a device that appears can be opened */
    SDL_AudioDeviceID device; /* 0 while there is none */
    Uint32 opened_at;         /* by SDL_GetTicks */
    int brief_openings;       /* devices in a row that were lost as soon as they were opened */
    sound_bank bank;
    mixer mixer;
} audio_device;

/*
 * False, with the cause in SDL_GetError, if there is no device or a sound file cannot be read.
 * Close it either way.
 */
bool audio_open(audio_device *audio);
void audio_close(audio_device *audio);

/* Takes any event. Moves to the default device if its own is lost, or if it has none and one
 * appears. */
void audio_event(audio_device *audio, const SDL_Event *event);

/* From 0 to 100, in steps that sound even. It may be set before opening. */
void audio_set_volume(audio_device *audio, int percent);

void audio_play(audio_device *audio, sound_request request);

#endif
