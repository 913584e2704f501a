/*
 * The user's folder: options, progress, and a recording of each best time.
 *
 * Nothing here can stop play: what fails becomes a notice, and the values live on in memory. A file
 * that is not wholly understood is never written over. One with a bad value gives its good ones,
 * and is renamed before the next save. A damaged one is renamed at once, and one from a newer
 * release is left alone.
 */
#ifndef GAME_PROFILE_H
#define GAME_PROFILE_H

#include "base/path.h"
#include "content/profile/options.h"
#include "content/profile/progress.h"
#include "content/replay/replay.h"
#include "ui/notices.h"

#define PROFILE_TUNINGS_FOLDER "tunings"

typedef struct profile {
    const char *folder; /* borrowed; with NULL nothing is read or kept */
    notices *notices;   /* borrowed */
    options options;
    progress progress;
} profile;

void profile_open(profile *user, const char *folder, notices *queue);
void profile_close(profile *user);

void profile_save_options(profile *user);

/*
 * Notes a level as finished, with its medals, and, unless the recording is NULL, the run as a
 * candidate for the best time. It first takes in what another window may have saved.
 */
void profile_add_finish(profile *user, const char *id, best_time run, medal_set earned,
                        const replay *recording);

/* The recording of the best time. False, leaving it empty, if there is none that can be read. */
bool profile_load_ghost(const profile *user, time_key key, replay *recording);

/* Adds the paths of the tunings that are saved in a user's folder, which may be NULL. */
void profile_list_tunings(const char *user_folder, path_list *paths);

/* Makes the user's folder if need be. For SDL_free; NULL if there can be none. */
char *profile_user_folder(void);

#endif
