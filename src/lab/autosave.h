/*
 * Keeps the desk in the user's folder as it is edited, so that unsaved changes outlive a quit or a
 * crash. Each value of --tuning has a draft of its own, so one piece of work never replaces
 * another.
 */
#ifndef LAB_AUTOSAVE_H
#define LAB_AUTOSAVE_H

#include "lab/tuning_store.h"

typedef struct autosave {
    char *path;        /* NULL if nothing is to be kept */
    uint64_t kept;     /* a hash of the desk as the file holds it */
    uint32_t revision; /* of the desk when it was last compared */
    bool warned;
} autosave;

/* Restores the desk if there is a draft. One that cannot be read is set aside, with a notice. */
void autosave_open(autosave *saver, tuning_store *s);

/* Writes the desk if it has changed. True if it tried to. */
bool autosave_write(autosave *saver, tuning_store *s);

void autosave_close(autosave *saver);

#endif
