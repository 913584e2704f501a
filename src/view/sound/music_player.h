/*
 * Streams one looping track through SDL2_mixer, and fades from one to the next. SDL2_mixer's own
 * fades cannot be turned back, and make other calls wait, so this moves its volume instead.
 */
#ifndef VIEW_SOUND_MUSIC_PLAYER_H
#define VIEW_SOUND_MUSIC_PLAYER_H

#include <SDL_mixer.h>

#include "content/level/level.h"

/* A theme's track has the theme's number and name. */
typedef enum music_track {
    MUSIC_TITLE = THEME_COUNT,
    MUSIC_TRACK_COUNT
} music_track;

static inline music_track music_of_theme(level_theme theme)
{
    return (music_track)theme;
}

/* Its file is NAME.ogg. */
const char *music_track_name(music_track track);

typedef struct music_request {
    music_track track;
    bool is_quiet;
} music_request;

/* It starts zeroed. */
typedef struct music_player {
    float volume;      /* a gain from 0 to 1; it may be set at any time */
    Mix_Music *stream; /* NULL while nothing plays */
    music_track track; /* of the stream */
    double level;      /* the square root of the gain in force, so that a fade sounds even */
    bool is_broken[MUSIC_TRACK_COUNT];
} music_player;

/*
 * Moves towards the request by so many seconds, while SDL2_mixer is open. False, with the file and
 * the cause in SDL_GetError, when a track turns out to be unreadable. That one then stays silent.
 */
bool music_update(music_player *music, const char *folder, music_request request, double seconds);

/* At once. Call it before closing SDL2_mixer. */
void music_stop(music_player *music);

#endif
