/* Whole files in and out. Each failure adds an error with the system's reason to the report. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/diagnostics.h"
#include "base/path.h"

enum {
    FILE_MAX_SIZE = 64 * 1024 * 1024
};

/* Fills a zeroed buffer, which stays empty on failure. Pipes can be read too. */
bool file_read(const char *path, text_buffer *contents, diagnostics *report);

/*
 * For a path that another file names: why it cannot be read without the risk of waiting for ever,
 * or NULL if it can.
 */
const char *file_read_problem(const char *path);

/*
 * Writes a temporary file, syncs it and renames it, so that whatever happens the path holds the old
 * contents or the new. A symbolic link is followed and permissions are kept; a read-only file is
 * refused. A device or pipe is written to directly.
 */
bool file_write(const char *path, const void *bytes, size_t size, diagnostics *report);

/* Like file_write, but fails if the path is taken. The file appears whole or not at all. */
bool file_write_new(const char *path, const void *bytes, size_t size, diagnostics *report);

/* Zeroed, it holds nothing. */
typedef struct file_lock {
    bool is_held;
    int descriptor;
} file_lock;

typedef enum lock_result {
    LOCK_TAKEN,
    LOCK_BUSY, /* another process has it, which is no error */
    LOCK_FAILED
} lock_result;

/*
 * Locks a file against other processes, without waiting, until the release or this process's end.
 * It makes the file if need be. Nothing else in the process may open that file.
 */
lock_result file_lock_take(file_lock *lock, const char *path, diagnostics *report);
void file_lock_release(file_lock *lock);

/*
 * Renames "a.json" to "a.damaged-1.json", or the first such name that is free. Returns the new
 * path for the caller to free, or NULL if the file is still where it was.
 */
char *file_set_aside(const char *path);

bool file_exists(const char *path);

/* Not a folder, device or pipe. */
bool file_is_regular(const char *path);

bool file_is_folder(const char *path);

/* In bytes; 0 if there is no such file. */
int64_t file_size(const char *path);

/* An existing file's path from the root, for the caller to free; NULL if it cannot be found. */
char *file_absolute(const char *path);

/* Whether both paths lead to one existing file. */
bool file_is_same(const char *path, const char *other);

/* Changes when the file is written, replaced or removed; 0 while there is no such file. */
uint64_t file_stamp(const char *path);

/* Makes a folder and any missing parents. */
bool folder_create(const char *path, diagnostics *report);

/* Adds the paths of a folder's entries, hidden ones apart, in order of name. */
bool folder_list(const char *path, path_list *entries, diagnostics *report);

#endif
