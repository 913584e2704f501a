/*
 * Keeps the tuning slots in the user's folder as they are edited, so that unsaved changes outlive a
 * quit or a crash. Each value of --tuning has its own file, so one piece of work never replaces
 * another.
 */
#ifndef LAB_AUTOSAVE_H
#define LAB_AUTOSAVE_H

#include "lab/tuning_store.h"

typedef struct autosave {
    char *path;        /* NULL if nothing is to be kept */
    uint64_t kept;     /* a hash of the slots as the file holds them */
    uint32_t revision; /* of the slots when they were last compared */
    bool warned;
} autosave;

/* Restores the slots if they were kept. A file that cannot be read is set aside, with a notice. */
void autosave_open(autosave *saver, tuning_store *s);

/* Writes the slots if they have changed. True if it tried to. */
bool autosave_write(autosave *saver, tuning_store *s);

void autosave_close(autosave *saver);

#endif
