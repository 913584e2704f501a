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

static bool open_device(audio_device *s)
{
    const SDL_AudioSpec wanted = {.freq = PREFERRED_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = feed,
                                  .userdata = &s->mixer};
    SDL_AudioSpec given;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (s->device != 0) {
        s->mixer.rate = given.freq;
    }
    return s->device != 0;
}

bool audio_open(audio_device *s)
{
    char folder[ASSETS_PATH_SIZE];
    if (!assets_path("assets/sounds", folder)) {
        return false;
    }
    if (!open_device(s)) {
        char cause[256];
        SDL_SetError("there is no sound device: %s", SDL_GetErrorMsg(cause, sizeof cause));
        return false;
    }
    const bool complete = sound_bank_load(&s->bank, folder);
    s->mixer.bank = &s->bank;
    SDL_PauseAudioDevice(s->device, 0);
    return complete;
}

void audio_close(audio_device *s)
{
    if (s->device != 0) {
        SDL_CloseAudioDevice(s->device);
    }
    sound_bank_free(&s->bank);
    *s = (audio_device){0};
}

void audio_set_volume(audio_device *s, int percent)
{
    const float share = (float)percent / 100;
    if (s->device != 0) {
        SDL_LockAudioDevice(s->device);
    }
    s->mixer.volume = share * share;
    if (s->device != 0) {
        SDL_UnlockAudioDevice(s->device);
    }
}

void audio_play(audio_device *s, sound_request note)
{
    if (s->device != 0) {
        SDL_LockAudioDevice(s->device);
        mixer_play(&s->mixer, note);
        SDL_UnlockAudioDevice(s->device);
    }
}
