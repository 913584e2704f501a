/* For the commands that search: a limit on the time, progress on standard error, and Ctrl-C. */
#ifndef CLI_SEARCH_TIMER_H
#define CLI_SEARCH_TIMER_H

#include "analysis/playtest/playtest.h"
#include "cli/arguments.h"

/* Times are in seconds since the timer began. */
typedef struct search_timer {
    uint64_t start; /* SDL's performance counter */
    double limit;   /* for each search */
    double deadline, next_progress;
    const char *subject; /* named in the progress; may be NULL */
    bool has_stopped;    /* it has told this search to stop */
} search_timer;

/*
 * From now on, Ctrl-C stops every search and not the program. If there are files to write, so do
 * SIGTERM and SIGHUP.
 */
search_timer search_timer_begin(const arguments *given);

/* Options that follow the command line's, for searches that the timer watches. */
playtest_options search_timer_options(search_timer *timer, const arguments *given);

/* Gives the next search the whole time limit. The subject is borrowed. */
void search_timer_restart(search_timer *timer, const char *subject);

bool search_was_interrupted(void);

#endif
