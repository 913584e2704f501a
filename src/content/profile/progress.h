/* What the player has achieved, as kept in progress.json in the user's folder. */
#ifndef CONTENT_PROFILE_PROGRESS_H
#define CONTENT_PROFILE_PROGRESS_H

#include "base/json.h"
#include "content/profile/medals.h"

enum {
    PROGRESS_FORMAT = 2,
    LEVEL_ID_SIZE = 256
};

/* A level that was played to its goal, in whatever version and with whatever tuning. */
typedef struct finished_level {
    char id[LEVEL_ID_SIZE];
    int32_t coins; /* the most in one run */
    /* The same, by a file of format 1, whose runs were never judged for medals. */
    int32_t coins_before_medals;
    medal_set medals;   /* as awarded; progress_medals adds what older runs deserve */
    int32_t finishes;   /* of two windows, the one that has counted more has the latest */
    run_figures latest; /* 0 ticks if it is not known, as in a file of format 1 */
} finished_level;

/* A time belongs to one version of a level and one tuning, and is never compared with others. */
typedef struct time_key {
    uint64_t level_hash, tuning_hash;
} time_key;

static inline bool time_key_equals(time_key a, time_key b)
{
    return a.level_hash == b.level_hash && a.tuning_hash == b.tuning_hash;
}

typedef struct best_time {
    time_key time_key;
    int32_t ticks, deaths, coins;
} best_time;

static inline run_figures best_time_figures(best_time run)
{
    return (run_figures){run.ticks, run.deaths, run.coins};
}

/* Zeroed, it is a new player's. */
typedef struct progress {
    finished_level *levels;
    best_time *times;
    int32_t level_count, time_count;
    size_t level_capacity, time_capacity;
} progress;

void progress_free(progress *saved);

/* NULL if there is none. Valid until the progress next changes. */
const finished_level *progress_find_level(const progress *saved, const char *id);
const best_time *progress_find_time(const progress *saved, time_key key);

/*
 * The medals held for a level, of those that it offers. The key is of the level at its intended
 * feel, whose best time may be older than medals or than the level's par.
 */
medal_set progress_medals(const progress *saved, const char *id, time_key intended,
                          medal_targets targets);

/* Notes a run as the level's latest, with the medals that it earned. False without memory. */
bool progress_add_finish(progress *saved, const char *id, run_figures run, medal_set earned);

/* Keeps the better of the new and what it had. False without memory. */
bool progress_add_time(progress *saved, best_time run);

/* Adds the file's good entries to what is known. Returns whether there was no error. */
bool progress_read(progress *saved, json_document *document);
bool progress_save(const progress *saved, const char *path, diagnostics *report);

#endif
