#include "view/speaker.h"

#include <math.h>

enum {
    MOST_DEVICES = 16, /* that SDL opens */
    MOST_SECONDS = 120,
    PATIENCE_MILLISECONDS = 300 * 1000
};

static void SDLCALL record(void *context, Uint8 *stream, int bytes)
{
    speaker *s = context;
    SDL_memcpy(&s->frames[s->count], stream, (size_t)bytes);
    s->count += bytes / (int)sizeof *s->frames;
    if (s->count >= s->wanted) {
        SDL_PauseAudioDevice(s->device, 1);
        SDL_SemPost(s->has_heard);
    }
}

int speaker_setup(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_LogSetOutputFunction(NULL, NULL); /* the driver warns of itself */
    speaker *s = *state = SDL_calloc(1, sizeof *s);
    assert_non_null(s);
    s->frames = SDL_malloc((MOST_SECONDS + 1) * sizeof *s->frames * OUTPUT_RATE);
    s->has_heard = SDL_CreateSemaphore(0);
    audio_set_sound_volume(&s->audio, 100);
    audio_set_music_volume(&s->audio, 100);
    assert_true(audio_open(&s->audio));
    while (SDL_GetAudioDeviceStatus(++s->device) != SDL_AUDIO_PLAYING) {
        assert_true(s->device < MOST_DEVICES);
    }
    SDL_PauseAudioDevice(s->device, 1);
    Mix_SetPostMix(record, s);
    return 0;
}

int speaker_teardown(void **state)
{
    speaker *s = *state;
    Mix_SetPostMix(NULL, NULL);
    audio_close(&s->audio);
    SDL_DestroySemaphore(s->has_heard);
    SDL_free(s->frames);
    SDL_free(s);
    SDL_Quit();
    return 0;
}

waveform speaker_listen(speaker *s, double seconds)
{
    const int first = s->count;
    s->wanted = first + (int)lround(seconds * OUTPUT_RATE);
    assert_true(s->wanted <= MOST_SECONDS * OUTPUT_RATE);
    SDL_PauseAudioDevice(s->device, 0);
    assert_int_equal(SDL_SemWaitTimeout(s->has_heard, PATIENCE_MILLISECONDS), 0);
    return waveform_part(speaker_heard(s), first, s->count - first);
}

waveform speaker_heard(const speaker *s)
{
    return (waveform){s->frames, s->count};
}

void speaker_forget(speaker *s)
{
    s->count = 0;
}

waveform waveform_part(waveform whole, int first, int count)
{
    assert_true(first >= 0 && count > 0 && first + count <= whole.count);
    return (waveform){whole.frames + first, count};
}

static float larger_size(float a, float b)
{
    return SDL_max(fabsf(a), fabsf(b));
}

double waveform_peak(waveform w)
{
    float peak = 0;
    for (int i = 0; i < w.count; i++) {
        peak = larger_size(peak, larger_size(w.frames[i].left, w.frames[i].right));
    }
    return peak;
}

double waveform_largest_step(waveform w)
{
    float step = 0;
    for (int i = 1; i < w.count; i++) {
        step = larger_size(step, larger_size(w.frames[i].left - w.frames[i - 1].left,
                                             w.frames[i].right - w.frames[i - 1].right));
    }
    return step;
}

double waveform_offset(waveform w)
{
    double left = 0;
    double right = 0;
    for (int i = 0; i < w.count; i++) {
        left += w.frames[i].left;
        right += w.frames[i].right;
    }
    return fmax(fabs(left), fabs(right)) / w.count;
}

/* The standard's two filters at 48 kHz, each as b0, b1, b2, a1 and a2. */
static double k_weighted(double sample, double memory[2][2])
{
    static const double filters[2][5] = {{1.53512485958697, -2.69169618940638, 1.19839281085285,
                                          -1.69065929318241, 0.73248077421585},
                                         {1, -2, 1, -1.99004745483398, 0.99007225036621}};
    for (int i = 0; i < 2; i++) {
        const double *f = filters[i];
        const double result = f[0] * sample + memory[i][0];
        memory[i][0] = f[1] * sample - f[3] * result + memory[i][1];
        memory[i][1] = f[2] * sample - f[4] * result;
        sample = result;
    }
    return sample;
}

static double loudest_block(waveform w, int block)
{
    double memory[2][2][2] = {0};
    double energy = 0;
    double most = 0;
    for (int i = 0; i < w.count; i++) {
        const double left = k_weighted(w.frames[i].left, memory[0]);
        const double right = k_weighted(w.frames[i].right, memory[1]);
        energy = (i % block == 0 ? 0 : energy) + left * left + right * right;
        most = SDL_max(most, energy);
    }
    return -0.691 + 10 * log10(most / block);
}

double waveform_loudness(waveform w)
{
    return loudest_block(w, w.count);
}

double waveform_top_loudness(waveform w)
{
    return loudest_block(w, OUTPUT_RATE / 10);
}
