/*
 * The real sound device and SDL2_mixer, heard by a test. Sound is mixed only while the test
 * listens, and as fast as it can be, so nothing depends on the clock.
 */
#ifndef VIEW_SPEAKER_H
#define VIEW_SPEAKER_H

#include "support/check.h"
#include "view/sound/audio_device.h"

typedef struct speaker {
    audio_device audio; /* at full volume */
    SDL_AudioDeviceID device;
    SDL_sem *has_heard;
    stereo_frame *frames; /* all that has been heard */
    int count, wanted;
} speaker;

int speaker_setup(void **state);
int speaker_teardown(void **state);
#define SPEAKER_TEST(name) cmocka_unit_test_setup_teardown(name, speaker_setup, speaker_teardown)

typedef struct waveform {
    const stereo_frame *frames;
    int count;
} waveform;

/* Rounded up to whole buffers. What it returns lasts until it is forgotten. */
waveform speaker_listen(speaker *s, double seconds);
waveform speaker_heard(const speaker *s);
void speaker_forget(speaker *s);

waveform waveform_part(waveform whole, int first, int count);

/* These take the larger of the two sides. A step is from one sample to the next. */
double waveform_peak(waveform w);
double waveform_largest_step(waveform w);
double waveform_offset(waveform w); /* the size of the mean: DC */

/* In LUFS, by ITU-R BS.1770 without its gates: of the whole, and of the loudest 100 ms. */
double waveform_loudness(waveform w);
double waveform_top_loudness(waveform w);

#endif
