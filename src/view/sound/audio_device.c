#include "view/sound/audio_device.h"

#include <math.h>

enum {
    BRIEF_MILLISECONDS = 1000,
    MOST_BRIEF_OPENINGS =
        3 /* in a row; reopening a device that always fails would slow each frame */
};

static const float knee = 0.7F; /* quieter samples pass unchanged */

/* Keeps the sum of the music and the sounds from clipping. */
static void SDLCALL compress(int channel, void *stream, int bytes, void *context)
{
    (void)channel;
    (void)context;
    float *samples = stream;
    for (int i = 0; i < bytes / (int)sizeof *samples; i++) {
        const float over = fabsf(samples[i]) - knee;
        if (over > 0) {
            samples[i] = copysignf(knee + (1 - knee) * tanhf(over / (1 - knee)), samples[i]);
        }
    }
}

/* Opens the system's default device. */
static bool open_device(audio_device *audio)
{
    audio->opened_at = SDL_GetTicks(); /* before opening, as the device may fail at once */
    audio->has_device =
        Mix_OpenAudioDevice(OUTPUT_RATE, AUDIO_F32SYS, 2, OUTPUT_BUFFER_FRAMES, NULL, 0) == 0;
    if (audio->has_device) {
        sound_channels_open(&audio->channels);
        Mix_RegisterEffect(MIX_CHANNEL_POST, compress, NULL, NULL);
    }
    return audio->has_device;
}

/* What was playing is dropped. The music starts again on the next device. */
static void close_device(audio_device *audio)
{
    if (audio->has_device) {
        music_stop(&audio->music);
        Mix_CloseAudio();
        audio->has_device = false;
    }
}

bool audio_open(audio_device *audio)
{
    char folder[ASSETS_PATH_SIZE];
    if (!assets_path("assets/sounds", folder) ||
        !assets_path("assets/music", audio->music_folder)) {
        return false;
    }
    audio->is_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    char cause[256];
    const bool has_device = audio->is_started && open_device(audio);
    SDL_GetErrorMsg(cause, sizeof cause);
    const bool complete = audio->is_started && sound_bank_load(&audio->bank, folder);
    if (!has_device) {
        SDL_SetError("there is no sound device: %s", cause);
    }
    return has_device && complete;
}

void audio_close(audio_device *audio)
{
    close_device(audio);
    if (audio->is_started) {
        Mix_Quit();
    }
    sound_bank_free(&audio->bank);
    *audio = (audio_device){0};
}

void audio_event(audio_device *audio, const SDL_Event *event)
{
    const bool is_added = event->type == SDL_AUDIODEVICEADDED;
    /* SDL2_mixer keeps its device's number to itself, but no other is open, and theirs is 0. */
    const bool is_removed = event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0;
    if (!audio->is_started || !(is_added || is_removed) || event->adevice.iscapture) {
        return;
    }
    if (is_added && !audio->has_device) {
        open_device(audio);
    } else if (is_removed && audio->has_device) {
        close_device(audio);
        const bool was_brief = event->adevice.timestamp - audio->opened_at < BRIEF_MILLISECONDS;
        audio->brief_openings = was_brief ? audio->brief_openings + 1 : 0;
        if (audio->brief_openings < MOST_BRIEF_OPENINGS) {
            open_device(audio);
        }
    }
}

static float gain_of(int percent)
{
    const float share = (float)percent / 100;
    return share * share;
}

void audio_set_sound_volume(audio_device *audio, int percent)
{
    sound_channels_set_volume(&audio->channels, gain_of(percent));
}

void audio_set_music_volume(audio_device *audio, int percent)
{
    audio->music.volume = gain_of(percent);
}

void audio_play(audio_device *audio, sound_request request)
{
    if (audio->has_device) {
        sound_channels_play(&audio->channels, &audio->bank, request);
    }
}

bool audio_update_music(audio_device *audio, music_request request, double seconds)
{
    return !audio->has_device || music_update(&audio->music, audio->music_folder, request, seconds);
}
