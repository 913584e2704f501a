/* Keeps the last run for --record, up to the first thing that inputs cannot play back. */
#ifndef GAME_SESSION_RECORDER_H
#define GAME_SESSION_RECORDER_H

#include "analysis/timeline.h"

/* Starts zeroed, but for the path. Free the recording with replay_free. */
typedef struct recorder {
    const char *level_path; /* only runs of this level are kept; NULL for any */
    replay recording;
    bool has_recording;
    bool is_cut; /* its run went on, past an edit or a placing */
} recorder;

/* Call it before an edit, a placing or another level, and before reading the recording. */
void recorder_update(recorder *r, const timeline *run, const char *level_name, const char *path);

#endif
