/* The pack editor's lists. A row for a level shows its file's name until the reader has the
 * level's. */
#ifndef GAME_SCREENS_PACK_EDITOR_ROWS_H
#define GAME_SCREENS_PACK_EDITOR_ROWS_H

#include "game/screens/level_reader.h"

typedef struct file_row {
    const char *value;  /* a level's path, or what a tuning is loaded by; may be NULL */
    const char *detail; /* shown dimly after the name */
    char name[SUMMARY_NAME_SIZE];
    char problem[PROBLEM_SIZE]; /* why the level cannot be played, or "" */
    bool needs_reading;
    bool is_in_folder; /* a level that is already in the pack's folder, and so is not copied */
    bool is_ticked;
} file_row;

/* Starts zeroed, and owns its rows' texts. */
typedef struct file_rows {
    file_row *rows;
    int32_t count;
    size_t capacity;
    arena memory;
} file_rows;

/* Valid until the next is added. NULL without memory. */
file_row *file_rows_add(file_rows *list, const char *name, const char *value, const char *detail);

/* The same for a level that is to be read. */
file_row *file_rows_add_level(file_rows *list, const char *path, const char *detail);

/* Takes over what an older list has read of the same files, so that no name flickers. */
void file_rows_keep_read(file_rows *list, const file_rows *older);

/*
 * Keeps the reader on so many rows from the first, which may lie outside the list. Returns whether
 * any was still to be read. Abandon the reader before it is given another list.
 */
bool file_rows_read(file_rows *list, level_reader *reader, int first, int count);

void file_rows_free(file_rows *list);

#endif
