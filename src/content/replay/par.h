/*
 * A level's par: an ordinary recording beside its file, "a.json.par" for "a.json", which reaches
 * the goal without dying. It may come from a stranger, so it is played through before it is
 * believed.
 */
#ifndef CONTENT_REPLAY_PAR_H
#define CONTENT_REPLAY_PAR_H

#include "content/replay/replay.h"

#define PAR_SUFFIX ".par"

enum {
    PAR_MARGIN_PERCENT = 15,
    PAR_MAX_MINUTES = 30,
    PAR_MAX_FILE_MIB = 1
};

/* Zeroed, there is none. */
typedef struct par {
    replay recording;
    int32_t route_ticks; /* at which it reaches the goal */
} par;

typedef enum par_status {
    PAR_FITS,
    PAR_ABSENT,
    PAR_STALE,     /* a recording, but no par of this level as it now is */
    PAR_UNREADABLE /* or a file that must not be opened */
} par_status;

/* The time to beat, in ticks: the route's and the margin, rounded up to a second. 0 for 0. */
int32_t par_time(int32_t route_ticks);

/*
 * Leaves the result empty unless it fits. The last two statuses come with an error. It holds for
 * the tuning in its recording, which the caller must compare with the level's.
 */
par_status par_load(par *result, const char *level_path, const cy_world *world,
                    diagnostics *report);

/* Replaces the level's par if it has a file, and follows no link out of the level's folder. */
bool par_save(const replay *recording, const char *level_path, diagnostics *report);

static inline bool par_is_for(const par *loaded, uint64_t hash_of_tuning)
{
    return loaded->route_ticks > 0 && tuning_hash(&loaded->recording.tuning) == hash_of_tuning;
}

void par_free(par *loaded);

#endif
