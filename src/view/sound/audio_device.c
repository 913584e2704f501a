#include "view/sound/audio_device.h"

#include "base/assets.h"

enum {
    PREFERRED_RATE = 48000,
    BUFFER_SAMPLES = 512 /* about 11 ms: a jump is heard within a frame of being seen */
};

static void SDLCALL feed(void *context, Uint8 *stream, int bytes)
{
    mixer_render(context, (float *)stream, bytes / (int)sizeof(float));
}

bool audio_open(audio_device *audio)
{
    char folder[ASSETS_PATH_SIZE];
    if (!assets_path("assets/sounds", folder)) {
        return false;
    }
    const SDL_AudioSpec wanted = {.freq = PREFERRED_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = feed,
                                  .userdata = &audio->mixer};
    SDL_AudioSpec given = wanted;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->device =
            SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    }
    if (audio->device == 0) {
        char cause[256];
        SDL_SetError("there is no sound device: %s", SDL_GetErrorMsg(cause, sizeof cause));
        return false;
    }
    const bool complete = sound_bank_load(&audio->bank, folder);
    audio->mixer.bank = &audio->bank;
    audio->mixer.rate = given.freq;
    SDL_PauseAudioDevice(audio->device, 0);
    return complete;
}

void audio_close(audio_device *audio)
{
    if (audio->device != 0) {
        SDL_CloseAudioDevice(audio->device);
    }
    sound_bank_free(&audio->bank);
    *audio = (audio_device){0};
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
