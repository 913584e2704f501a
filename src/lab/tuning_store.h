/* Tunings in and out of the slots: presets, files and the clipboard. Each says how it went. */
#ifndef LAB_TUNING_STORE_H
#define LAB_TUNING_STORE_H

#include "base/file_watch.h"
#include "content/tuning/tuning_file.h"
#include "lab/tuning_slots.h"
#include "ui/notices.h"

typedef struct tuning_store {
    tuning_slots *slots;
    notices *notices;
    const char *user_folder; /* may be NULL */
    const char *given;       /* the source that --tuning or a pack named, or NULL */
    bool is_of_pack;
    file_watch watches[SLOT_COUNT];
    bool is_broken[SLOT_COUNT]; /* the slot's file did not read when it was last tried */
} tuning_store;

void store_close(tuning_store *s);

/* Names it for a preset, or for a file by its absolute path. */
void source_set_name(source *origin, const char *name);

/* Reads a preset or a file. */
bool source_load(source *result, const char *name, diagnostics *report);

/* Adds the name of every source that can be chosen: the presets, then the user's files. */
void store_list(tuning_store *s, path_list *names);

/* Adds a slot's values to the list, under a new label such as "default-unsaved-1". Says nothing. */
bool store_keep_changes(tuning_store *s, const slot *changed, tuning_label *label);

/* These replace the active slot, after keeping its unsaved changes as a tuning of their own. */
bool store_load(tuning_store *s, const char *name);
void store_copy_other_slot(tuning_store *s);
void store_paste(tuning_store *s);

/* Whether the active slot has no file of its own: it holds a preset, or is B with A's file. */
bool store_needs_name(tuning_store *s);

/* Writes the active slot back to its file. */
bool store_save(tuning_store *s);

typedef enum save_result {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_NAME_TAKEN
} save_result;

/* Writes it to the user's folder under a name, which becomes its source. */
save_result store_save_as(tuning_store *s, const char *name, bool replace);

/* The same under the first free name of "default-1", "default-2" and so on. */
void store_save_numbered(tuning_store *s);

/*
 * Takes up outside edits to the slots' files. Unsaved changes to other values stay, and any to the
 * same values are kept as a tuning of their own.
 */
void store_watch(tuning_store *s, double seconds);

void store_copy(tuning_store *s);

/* Frees the text, which is NULL if memory ran out. Warns if it fails. */
bool store_put_on_clipboard(tuning_store *s, char *text);

/* Makes a folder in the user's, and returns a path in it for the caller to free. NULL on failure.
 */
char *store_user_path(tuning_store *s, const char *folder_name, const char *stem,
                      const char *ending, diagnostics *report);

#endif
