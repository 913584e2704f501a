/*
 * A draft is a file in the user's folder that holds unsaved work. The drafts of one piece of work
 * are numbered from 1, and a window locks the one that it uses, so none replaces another's.
 */
#ifndef BASE_DRAFT_H
#define BASE_DRAFT_H

#include "base/file.h"

#define DRAFT_FOLDER "unsaved" /* in the user's folder */

enum {
    DRAFT_MOST = 64, /* of one piece of work */
    DRAFT_STEM_SIZE = 32
};

/* The drafts of one piece of work: STEM.json, STEM.2.json and so on. */
typedef struct draft_series {
    const char *user_folder; /* borrowed */
    char stem[DRAFT_STEM_SIZE];
} draft_series;

/* The stem is the kind, such as "tuning", and a hash of the subject unless that is NULL. */
draft_series draft_series_of(const char *user_folder, const char *kind, const char *subject);

/* For the caller to free. NULL without memory. */
char *draft_path(const draft_series *series, int number);

/*
 * Locks the first draft that no other window has, whether or not its file exists, and returns its
 * number. If the lock is not then held, the report says why.
 */
int draft_lock_first(const draft_series *series, file_lock *lock, diagnostics *report);

/* The same, but passes over those whose files exist. */
int draft_lock_unused(const draft_series *series, file_lock *lock, diagnostics *report);

/* Locks the next draft after a number that a closed window has left. Returns its number, or 0. */
int draft_lock_abandoned(const draft_series *series, int after, file_lock *lock);

#endif
