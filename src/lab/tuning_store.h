/* Tunings in and out of the desk: presets, files, the clipboard and C. Each says how it went. */
#ifndef LAB_TUNING_STORE_H
#define LAB_TUNING_STORE_H

#include "base/path.h"
#include "lab/notice.h"
#include "lab/tuning_slots.h"

typedef struct shelf {
    desk *desk;
    notice *notice;
    const char *user_folder; /* may be NULL */
    const char *given;       /* the source that --tuning named, or NULL */
} shelf;

typedef struct source_label {
    char text[SOURCE_NAME_SIZE];
} source_label;

/* A preset's name, or a file's without its folder and ".json". */
source_label source_label_of(const char *name);

/* Reads a preset or a file; NULL is the default preset. */
bool source_load(source *result, const char *name, diagnostics *report);

/* Adds the name of every source that can be chosen: the presets, then the user's files. */
void shelf_list(const shelf *s, path_list *names);

/* These replace the active slot, after keeping its unsaved changes as a tuning of their own. */
bool shelf_load(const shelf *s, const char *name);
void shelf_copy_other_slot(const shelf *s);
void shelf_paste(const shelf *s);

/* Whether the active slot has no file of its own: it holds a preset, or is B with A's file. */
bool shelf_needs_name(const shelf *s);

/* Writes the active slot back to its file. */
bool shelf_save(const shelf *s);

typedef enum save_result {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_NAME_TAKEN
} save_result;

/* Writes it to the user's folder under a name, which becomes its source. */
save_result shelf_save_as(const shelf *s, const char *name, bool replace);

/* The same under the first free name of "default-1", "default-2" and so on. */
void shelf_save_numbered(const shelf *s);

/* Takes up outside edits to the slots' files. Unsaved changes to other values stay. */
void shelf_watch(const shelf *s);

void shelf_copy(const shelf *s);

/* Puts a C initialiser on the clipboard and in the user's folder, numbered if it is unsaved. */
void shelf_export(const shelf *s);

#endif
