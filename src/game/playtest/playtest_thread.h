/*
 * Runs playtests on a worker of low priority, one at a time. A new request cancels the one before,
 * whose answers are then never given. No call here but playtest_thread_destroy waits.
 */
#ifndef GAME_PLAYTEST_PLAYTEST_THREAD_H
#define GAME_PLAYTEST_PLAYTEST_THREAD_H

#include "game/playtest/report.h"
#include "game/session/tuning_layers.h"

typedef struct playtest_thread playtest_thread;

/* What is kept of a level that was read from a file. */
typedef struct file_answer {
    bool is_loaded;
    char name[96];
    uint64_t world_hash;
    tuning_overrides level_values;
    uint64_t tuning_hash;
    playtest_summary summary;
} file_answer;

typedef struct playtest_answer {
    bool is_last;            /* for its request */
    playtest_report *report; /* of a world, for the taker to discard; NULL without memory */
    file_answer file;
} playtest_answer;

/* NULL without memory. It has no thread until it is asked for something. */
playtest_thread *playtest_thread_create(void);
void playtest_thread_destroy(playtest_thread *t);

/*
 * Takes over a reference to the world. It is answered twice: with the route alone, and then in
 * full. Requests with the same series are versions of one level, and start from its last route.
 */
void playtest_thread_ask_world(playtest_thread *t, shared_world *world, const cy_tuning *tuning,
                               uint32_t series);

/* It is answered once. The path is copied; the room may be NULL, and must outlive the thread. */
void playtest_thread_ask_file(playtest_thread *t, const char *path, const char *room,
                              const tuning_layers *tuning);

void playtest_thread_cancel(playtest_thread *t);

/* Takes the newest answer, if there is one. Call it every frame until the last has come. */
bool playtest_thread_take(playtest_thread *t, playtest_answer *answer);

/* Has the worker free a report, when it next runs. Does nothing with NULL. */
void playtest_thread_discard(playtest_thread *t, playtest_report *report);

#endif
