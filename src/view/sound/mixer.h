/*
 * Adds up the sounds that are playing. It never clicks, whatever the files hold: a sound fades in
 * and out and is never cut short, the volume changes gradually, and a loud sum is compressed.
 */
#ifndef VIEW_SOUND_MIXER_H
#define VIEW_SOUND_MIXER_H

#include "view/sound/sound_bank.h"

enum {
    MIXER_VOICES = 24
};

typedef struct sound_request {
    sound sound;
    float gain;
    float semitones; /* above the file's own pitch */
} sound_request;

typedef struct mixer_voice {
    const sound_clip *clip; /* NULL when free */
    double position, step;  /* in the clip's samples */
    float gain;
} mixer_voice;

typedef struct mixer {
    const sound_bank *bank;
    int rate;             /* samples a second */
    float volume;         /* 0 to 1; it may be set at any time */
    float current_volume; /* follows the volume gradually */
    mixer_voice voices[MIXER_VOICES];
} mixer;

/* The sound is dropped if every voice is busy. */
void mixer_play(mixer *m, sound_request request);

/* Writes the next samples of one channel. */
void mixer_render(mixer *m, float *samples, int count);

#endif
