#include "view/sound/audio_device.h"

#include "base/assets.h"

enum {
    PREFERRED_RATE = 48000,
    BUFFER_SAMPLES = 512, /* about 11 ms: a jump is heard within a frame of being seen */
    BRIEF_MILLISECONDS = 1000,
    MOST_BRIEF_OPENINGS =
        3 /* in a row; reopening a device that always fails would slow each frame */
};

static void SDLCALL feed(void *context, Uint8 *stream, int bytes)
{
    mixer_render(context, (float *)stream, bytes / (int)sizeof(float));
}

/* Opens the system's default device. What was playing on the last one is dropped. */
static bool open_device(audio_device *audio)
{
    const SDL_AudioSpec wanted = {.freq = PREFERRED_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = feed,
                                  .userdata = &audio->mixer};
    SDL_AudioSpec given = wanted;
    const Uint32 now = SDL_GetTicks(); /* before opening, as the device may fail at once */
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (audio->device == 0) {
        return false;
    }
    audio->mixer = (mixer){.bank = &audio->bank, .rate = given.freq, .volume = audio->mixer.volume};
    audio->opened_at = now;
    SDL_PauseAudioDevice(audio->device, 0);
    return true;
}

static void close_device(audio_device *audio)
{
    if (audio->device != 0) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
    }
}

bool audio_open(audio_device *audio)
{
    char folder[ASSETS_PATH_SIZE];
    if (!assets_path("assets/sounds", folder)) {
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
    sound_bank_free(&audio->bank);
    *audio = (audio_device){0};
}

void audio_event(audio_device *audio, const SDL_Event *event)
{
    const bool is_added = event->type == SDL_AUDIODEVICEADDED;
    const bool is_removed = event->type == SDL_AUDIODEVICEREMOVED;
    if (!audio->is_started || !(is_added || is_removed) || event->adevice.iscapture) {
        return;
    }
    if (is_added && audio->device == 0) {
        open_device(audio);
    } else if (is_removed && event->adevice.which == audio->device) {
        close_device(audio);
        const bool was_brief = event->adevice.timestamp - audio->opened_at < BRIEF_MILLISECONDS;
        audio->brief_openings = was_brief ? audio->brief_openings + 1 : 0;
        if (audio->brief_openings < MOST_BRIEF_OPENINGS) {
            open_device(audio);
        }
    }
}

void audio_set_volume(audio_device *audio, int percent)
{
    const float share = (float)percent / 100;
    SDL_LockAudioDevice(audio->device); /* does nothing while it is closed */
    audio->mixer.volume = share * share;
    SDL_UnlockAudioDevice(audio->device);
}

void audio_play(audio_device *audio, sound_request request)
{
    if (audio->device != 0) {
        SDL_LockAudioDevice(audio->device);
        mixer_play(&audio->mixer, request);
        SDL_UnlockAudioDevice(audio->device);
    }
}
