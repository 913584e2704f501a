#include "view/sound/music_player.h"

#include <math.h>

#include "base/assets.h"

static const double fade_seconds = 0.7;        /* between silence and the volume */
static const double longest_update = 1.0 / 30; /* a late frame must not make a fade jump */
static const double quiet_level = 0.6;         /* 9 dB down */
static const double slowest_fade_level = 0.25; /* a fade to a volume of 0 must end too */

const char *music_track_name(music_track track)
{
    return track == MUSIC_TITLE ? "title" : level_theme_names[track];
}

void music_stop(music_player *music)
{
    if (music->stream != NULL) {
        Mix_FreeMusic(music->stream);
    }
    music->stream = NULL;
    music->level = 0;
}

static bool give_up(music_player *music, const char *folder, const char *error)
{
    char cause[256];
    SDL_strlcpy(cause, error, sizeof cause);
    music_stop(music);
    music->is_broken[music->track] = true;
    SDL_SetError("%s/%s.ogg: cannot read the music: %s", folder, music_track_name(music->track),
                 cause);
    return false;
}

static bool start(music_player *music, const char *folder, music_track track)
{
    char path[2 * ASSETS_PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s.ogg", folder, music_track_name(track));
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    music->track = track;
    music->stream = file != NULL ? Mix_LoadMUSType_RW(file, MUS_OGG, SDL_TRUE) : NULL;
    Mix_VolumeMusic(0);
    return (music->stream != NULL && Mix_PlayMusic(music->stream, -1) == 0) ||
           give_up(music, folder, SDL_GetError());
}

static void fade_towards(music_player *music, double share, double seconds)
{
    const double full = sqrt((double)music->volume);
    const double span = fmax(fmax(full, music->level), slowest_fade_level);
    const double most = span * fmin(seconds, longest_update) / fade_seconds;
    music->level = SDL_clamp(full * share, music->level - most, music->level + most);
    /* Rounded up, so that the lowest volume is still heard when it is quiet. */
    Mix_VolumeMusic((int)ceil(music->level * music->level * MIX_MAX_VOLUME));
}

bool music_update(music_player *music, const char *folder, music_request request, double seconds)
{
    if (music->stream == NULL) {
        const bool is_wanted = music->volume > 0 && !music->is_broken[request.track];
        return !is_wanted || start(music, folder, request.track);
    }
    if (!Mix_PlayingMusic()) {
        return give_up(music, folder, "it cannot be decoded to its end");
    }
    if (music->track == request.track && music->volume > 0) {
        fade_towards(music, request.is_quiet ? quiet_level : 1, seconds);
    } else if (music->level > 0) {
        fade_towards(music, 0, seconds);
    } else {
        music_stop(music);
    }
    return true;
}
