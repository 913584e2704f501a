#include "view/sound/mixer.h"

#include <math.h>
#include <string.h>

static const double fade_seconds = 0.002;
static const float volume_ramp_seconds = 0.03F; /* from silence to full volume */
static const float knee = 0.7F;                 /* quieter samples pass unchanged */

void mixer_play(mixer *m, sound_request request)
{
    const sound_clip *clip = &m->bank->clips[request.sound];
    for (int i = 0; i < MIXER_VOICES && clip->count > 1; i++) {
        if (m->voices[i].clip == NULL) {
            const double step = exp2(request.semitones / 12.0) * clip->rate / m->rate;
            m->voices[i] = (mixer_voice){clip, 0, step, request.gain};
            return;
        }
    }
}

static void add_voice(mixer_voice *voice, int rate, float *samples, int count)
{
    const float *source = voice->clip->samples;
    const double end = voice->clip->count - 1;
    const double fade_length = fade_seconds * rate * voice->step;
    for (int i = 0; i < count && voice->position < end; i++) {
        const int before = (int)voice->position;
        const float part = (float)(voice->position - before);
        const double edge = fmin(voice->position, end - voice->position);
        const float fade = edge < fade_length ? (float)(edge / fade_length) : 1;
        samples[i] +=
            (source[before] + (source[before + 1] - source[before]) * part) * fade * voice->gain;
        voice->position += voice->step;
    }
    if (voice->position >= end) {
        voice->clip = NULL;
    }
}

static float soft_clipped(float sample)
{
    const float over = fabsf(sample) - knee;
    return over > 0 ? copysignf(knee + (1 - knee) * tanhf(over / (1 - knee)), sample) : sample;
}

void mixer_render(mixer *m, float *samples, int count)
{
    memset(samples, 0, (size_t)count * sizeof *samples);
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (m->voices[i].clip != NULL) {
            add_voice(&m->voices[i], m->rate, samples, count);
        }
    }
    const float ramp = 1 / (volume_ramp_seconds * (float)m->rate);
    for (int i = 0; i < count; i++) {
        const float gap = m->volume - m->current_volume;
        m->current_volume =
            fabsf(gap) > ramp ? m->current_volume + copysignf(ramp, gap) : m->volume;
        samples[i] = soft_clipped(samples[i]) * m->current_volume;
    }
}
