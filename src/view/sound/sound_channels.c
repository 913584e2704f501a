/*
 * SDL2_mixer cannot change a sound's pitch, and a resampled copy would cost the frame 2 ms for each
 * second of sound. So a channel loops silence, and its effect writes the clip over that.
 */
#include "view/sound/sound_channels.h"

#include <math.h>

enum {
    FULL_VOLUME = 1 << 16 /* as it is held in an atomic integer */
};

static const double fade_frames = 0.002 * OUTPUT_RATE;
static const float volume_step = 1 / (0.03F * OUTPUT_RATE); /* 30 ms from silence to full */

static float wanted_volume(const sound_channel *channel)
{
    return (float)SDL_AtomicGet(channel->wanted_volume) / FULL_VOLUME;
}

static void SDLCALL write_clip(int index, void *stream, int bytes, void *context)
{
    (void)index;
    sound_channel *channel = context;
    stereo_frame *frames = stream;
    const float *source = channel->clip->samples;
    const double end = channel->clip->count - 1;
    const float wanted = wanted_volume(channel);
    for (int i = 0; i < bytes / (int)sizeof *frames && channel->position < end; i++) {
        const int before = (int)channel->position;
        const float part = (float)(channel->position - before);
        const double edge = fmin(channel->position, end - channel->position) / channel->step;
        const float fade = (float)fmin(edge / fade_frames, 1);
        channel->volume += SDL_clamp(wanted - channel->volume, -volume_step, volume_step);
        const float sample = (source[before] + (source[before + 1] - source[before]) * part) *
                             fade * channel->gain * channel->volume;
        frames[i] = (stereo_frame){sample, sample};
        channel->position += channel->step;
    }
    SDL_AtomicSet(&channel->has_ended, channel->position >= end);
}

void sound_channels_open(sound_channels *channels)
{
    channels->silence = (Mix_Chunk){.abuf = (Uint8 *)channels->silent_frames,
                                    .alen = sizeof channels->silent_frames,
                                    .volume = MIX_MAX_VOLUME};
    Mix_AllocateChannels(SOUND_CHANNEL_COUNT);
}

void sound_channels_set_volume(sound_channels *channels, float gain)
{
    SDL_AtomicSet(&channels->volume, (int)(gain * FULL_VOLUME));
}

/* Halting a channel also removes its effect. */
static void halt_ended(sound_channels *channels)
{
    for (int i = 0; i < SOUND_CHANNEL_COUNT; i++) {
        if (SDL_AtomicGet(&channels->list[i].has_ended) && Mix_Playing(i)) {
            Mix_HaltChannel(i);
        }
    }
}

void sound_channels_play(sound_channels *channels, const sound_bank *bank, sound_request request)
{
    halt_ended(channels);
    const sound_clip *clip = &bank->clips[request.sound];
    const int index = clip->count > 1 ? Mix_PlayChannel(-1, &channels->silence, -1) : -1;
    if (index < 0) {
        return;
    }
    sound_channel *channel = &channels->list[index];
    *channel = (sound_channel){.clip = clip,
                               .step = exp2(request.semitones / 12.0) * clip->rate / OUTPUT_RATE,
                               .gain = request.gain,
                               .wanted_volume = &channels->volume};
    channel->volume = wanted_volume(channel);
    if (!Mix_RegisterEffect(index, write_clip, NULL, channel)) {
        Mix_HaltChannel(index);
    }
}
