/*
 * Notices when any of a few files has been saved. It polls, which costs a few microseconds a file
 * and sees a save in place, by rename or on a network drive alike on every system.
 */
#ifndef BASE_FILE_WATCH_H
#define BASE_FILE_WATCH_H

#include "base/path.h"

/* Starts zeroed. */
typedef struct file_watch {
    path_list files;
    uint64_t stamp;   /* of all the files, when they were last looked at */
    double unpolled;  /* seconds since then */
    double unsettled; /* seconds since a change that has not been reported, or 0 */
} file_watch;

/* Watches these files as well. Earlier changes to the others are not forgotten. */
void file_watch_add(file_watch *watch, const path_list *files);
void file_watch_clear(file_watch *watch);

/* Forgets the changes so far, for a caller that is about to read the files anyway. */
void file_watch_catch_up(file_watch *watch);

/* True once for each save, when the files have stopped changing or have changed for long enough. */
bool file_watch_poll(file_watch *watch, double seconds);

#endif
