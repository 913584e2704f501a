/*
 * Keeps the tuning slots in the user's folder as they are edited, so that unsaved changes outlive a
 * quit or a crash. Each value of --tuning has its own drafts, and each window locks one of them, so
 * one piece of work never replaces another.
 */
#ifndef LAB_AUTOSAVE_H
#define LAB_AUTOSAVE_H

#include "base/file.h"
#include "lab/tuning_store.h"

typedef struct autosave {
    char *path; /* NULL if nothing is to be kept */
    file_lock lock;
    diagnostics problem; /* why the lock is not held, or the last write failed */
    uint64_t kept;       /* a hash of the slots as the file holds them */
    uint32_t revision;   /* of the slots when they were last compared */
    bool warned;
} autosave;

/*
 * Takes the first draft that no window has, and restores the slots from it. The changes in other
 * such drafts join the list of tunings. A file that cannot be read is set aside, with a notice.
 */
void autosave_open(autosave *saver, tuning_store *s);

/* Writes the slots if they have changed. True if it tried to. */
bool autosave_write(autosave *saver, tuning_store *s);

void autosave_close(autosave *saver);

#endif
