#include "view/sound/sound_bank.h"

#include <SDL.h>
#include <stdio.h>

#include "base/assets.h"

enum {
    MAX_CLIP_BYTES = 16 * 1024 * 1024
};

static const char *const names[SOUND_COUNT] = {
    [SOUND_STEP] = "step",
    [SOUND_STEP_HARD] = "step_hard",
    [SOUND_SCRAPE] = "scrape",
    [SOUND_JUMP] = "jump",
    [SOUND_AIR_JUMP] = "air_jump",
    [SOUND_LAND] = "land",
    [SOUND_BUMP] = "bump",
    [SOUND_GRAB] = "grab",
    [SOUND_DASH] = "dash",
    [SOUND_SPRING] = "spring",
    [SOUND_BUMPER] = "bumper",
    [SOUND_CRUMBLE] = "crumble",
    [SOUND_COIN] = "coin",
    [SOUND_CHECKPOINT] = "checkpoint",
    [SOUND_DEATH] = "death",
    [SOUND_RESPAWN] = "respawn",
    [SOUND_GOAL] = "goal",
    [SOUND_STOMP] = "stomp",
    [SOUND_BREAK] = "break",
    [SOUND_SWITCH] = "switch",
    [SOUND_DOOR] = "door",
    [SOUND_KEY] = "key",
    [SOUND_REFILL] = "refill",
    [SOUND_PICKUP] = "pickup",
    [SOUND_ROOM] = "room",
    [SOUND_MENU_MOVE] = "menu_move",
    [SOUND_MENU_CHOOSE] = "menu_choose",
    [SOUND_MENU_BACK] = "menu_back",
};

static bool convert(sound_clip *clip, const SDL_AudioSpec *spec, const Uint8 *bytes, Uint32 size)
{
    if (size > MAX_CLIP_BYTES) {
        SDL_SetError("it is larger than %d MiB", MAX_CLIP_BYTES >> 20);
        return false;
    }
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_F32SYS, 1,
                          spec->freq) < 0) {
        return false;
    }
    float *samples = SDL_malloc((size_t)size * (size_t)conversion.len_mult + sizeof *samples);
    if (samples == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    SDL_memcpy(samples, bytes, size);
    conversion.buf = (Uint8 *)samples;
    conversion.len = (int)size;
    if (SDL_ConvertAudio(&conversion) != 0) {
        SDL_free(samples);
        return false;
    }
    *clip = (sound_clip){samples, conversion.len_cvt / (int)sizeof *samples, spec->freq};
    return true;
}

static bool load(sound_clip *clip, const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (file == NULL || SDL_LoadWAV_RW(file, SDL_TRUE, &spec, &bytes, &size) == NULL) {
        return false;
    }
    const bool converted = size == 0 || convert(clip, &spec, bytes, size);
    SDL_FreeWAV(bytes);
    return converted;
}

bool sound_bank_load(sound_bank *bank, const char *folder)
{
    char first_error[2 * ASSETS_PATH_SIZE] = "";
    *bank = (sound_bank){0};
    for (int i = 0; i < SOUND_COUNT; i++) {
        char path[ASSETS_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s.wav", folder, names[i]);
        if (!load(&bank->clips[i], path) && first_error[0] == '\0') {
            snprintf(first_error, sizeof first_error, "%s: cannot read the sound: %s", path,
                     SDL_GetError());
        }
    }
    if (first_error[0] != '\0') {
        SDL_SetError("%s", first_error);
    }
    return first_error[0] == '\0';
}

void sound_bank_free(sound_bank *bank)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        SDL_free(bank->clips[i].samples);
    }
    *bank = (sound_bank){0};
}
