/* The sound device, through SDL2_mixer. Zeroed or closed, it is safe to use and silent. */
#ifndef VIEW_SOUND_AUDIO_DEVICE_H
#define VIEW_SOUND_AUDIO_DEVICE_H

#include "base/assets.h"
#include "view/sound/music_player.h"
#include "view/sound/sound_channels.h"

/* Only one can be open. SDL's audio thread then reads it, so it must not move. */
typedef struct audio_device {
    bool is_started;    /* SDL's audio is, so a device that appears can be opened */
    bool has_device;    /* SDL2_mixer is open */
    Uint32 opened_at;   /* by SDL_GetTicks */
    int brief_openings; /* devices in a row that were lost as soon as they were opened */
    sound_bank bank;
    sound_channels channels;
    music_player music;
    char music_folder[ASSETS_PATH_SIZE];
} audio_device;

/*
 * False, with the cause in SDL_GetError, if there is no device or a sound file cannot be read.
 * Close it either way. It reads no music.
 */
bool audio_open(audio_device *audio);
void audio_close(audio_device *audio);

/* Takes any event. Moves to the default device if its own is lost, or if it has none and one
 * appears. */
void audio_event(audio_device *audio, const SDL_Event *event);

/* From 0 to 100, in steps that sound even. They may be set before opening. */
void audio_set_sound_volume(audio_device *audio, int percent);
void audio_set_music_volume(audio_device *audio, int percent);

void audio_play(audio_device *audio, sound_request request);

/* Call it on every frame, drawn or not. It fails as music_update does. */
bool audio_update_music(audio_device *audio, music_request request, double seconds);

#endif
