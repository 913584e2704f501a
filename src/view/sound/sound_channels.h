/*
 * Plays sounds on SDL2_mixer's channels. It never clicks, whatever the files hold: a sound fades in
 * and out and is never cut short, and the volume changes gradually.
 */
#ifndef VIEW_SOUND_SOUND_CHANNELS_H
#define VIEW_SOUND_SOUND_CHANNELS_H

#include <SDL_mixer.h>

#include "view/sound/sound_bank.h"

enum {
    SOUND_CHANNEL_COUNT = 24,
    OUTPUT_RATE = 48000, /* the music's own, so that nothing resamples it before it is looped */
    OUTPUT_BUFFER_FRAMES = 512 /* about 11 ms: a jump is heard within a frame of being seen */
};

/* What SDL2_mixer is opened to mix, whatever the device takes. */
typedef struct stereo_frame {
    float left, right;
} stereo_frame;

/* Only the atomics are shared with SDL's audio thread, which has the rest while the sound plays. */
typedef struct sound_channel {
    const sound_clip *clip;
    double position, step; /* in the clip's samples */
    float gain;
    float volume; /* follows the wanted one gradually */
    SDL_atomic_t *wanted_volume;
    SDL_atomic_t has_ended;
} sound_channel;

/* It starts zeroed, and must not move while SDL2_mixer is open. */
typedef struct sound_channels {
    sound_channel list[SOUND_CHANNEL_COUNT];
    SDL_atomic_t volume;
    Mix_Chunk silence;
    stereo_frame silent_frames[OUTPUT_BUFFER_FRAMES];
} sound_channels;

/* Call it each time that SDL2_mixer has been opened. */
void sound_channels_open(sound_channels *channels);

/* The gain is from 0 to 1. It may be set at any time. */
void sound_channels_set_volume(sound_channels *channels, float gain);

/* The sound is dropped if every channel is busy. */
void sound_channels_play(sound_channels *channels, const sound_bank *bank, sound_request request);

#endif
