/*
 * Reads a batch of level files on a worker, and gives what the list shows of each as soon as it is
 * ready. No call here but level_reader_close waits for a file.
 */
#ifndef GAME_SCREENS_LEVEL_READER_H
#define GAME_SCREENS_LEVEL_READER_H

#include "base/worker.h"
#include "game/level_list.h"
#include "game/session/tuning_layers.h"

enum {
    LEVEL_BATCH_MAX = 16,
    SUMMARY_NAME_SIZE = 96
};

typedef struct level_request {
    level_position at;
    const char *path;       /* copied when the batch starts */
    const char *room;       /* may be NULL; it must outlive the reader */
    SDL_Point preview_size; /* 0, 0 for no preview */
} level_request;

typedef struct level_batch {
    level_request requests[LEVEL_BATCH_MAX];
    int count;
    tuning_layers tuning; /* for previews */
} level_batch;

typedef struct level_summary {
    level_position at;
    char name[SUMMARY_NAME_SIZE];
    char problem[PROBLEM_SIZE]; /* why it cannot be played, or "" */
    level_theme theme;
    int32_t coin_count;
    uint64_t world_hash;
    tuning_overrides tuning;
    int32_t par_ticks; /* 0 if it has no par */
    uint64_t par_tuning_hash;
    bool is_previewed;    /* a preview was asked for */
    SDL_Surface *preview; /* for whoever takes the summary to free; may be NULL even so */
} level_summary;

/* Starts zeroed. */
typedef struct level_reader {
    worker worker;
    level_batch batch;
    arena paths;
    level_summary summaries[LEVEL_BATCH_MAX];
    SDL_atomic_t ready; /* the worker has done with this many of the summaries */
    int taken;
    bool is_abandoned;
} level_reader;

/*
 * Call it each frame with what is missing, the most urgent first. It starts on that when it is
 * free, and cuts short a batch that lacks the first. Without memory or a thread, no summary comes.
 */
void level_reader_follow(level_reader *r, const level_batch *wanted);

/* False if no further summary is ready. */
bool level_reader_take(level_reader *r, level_summary *summary);

/* Ends the batch after the file that is being read, and drops its summaries. */
void level_reader_abandon(level_reader *r);

void level_reader_close(level_reader *r);

#endif
