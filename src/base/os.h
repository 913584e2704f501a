/*
 * All that differs between operating systems: os_posix.c is the side for Linux and macOS, and
 * os_windows_*.c for Windows. Other layers use file.h, which adds the messages. Paths are UTF-8. An
 * int is 0 or an errno value.
 */
#ifndef BASE_OS_H
#define BASE_OS_H

#include <stdio.h>

#include "base/path.h"

/* Whether "\\" also separates folders, and "C:" begins an absolute path. */
#ifdef _WIN32
#define OS_WINDOWS_PATHS true
#else
#define OS_WINDOWS_PATHS false
#endif

/*
 * Call it first in main. The standard streams then carry UTF-8 with "\n" for a line's end, and a
 * limit on file sizes fails a save and does not end the game.
 */
void os_init(void);

/* Shows stderr's text in a message box if it had nowhere to go, as after a double click. */
void os_show_unseen_messages(void);

/*
 * For a command that has work to save when it ends. Closing the terminal raises SIGTERM, except
 * under nohup. A write to a closed pipe fails, and does not end the program.
 */
void os_outlast_terminal(void);

const char *os_error_text(int error);

/* In binary, and without keeping another program from saving the file. */
int os_open_to_read(const char *path, FILE **stream);

typedef struct os_file_info {
    bool is_regular, is_folder; /* a device or pipe is neither */
    int64_t size;               /* bytes */
    uint64_t device, number;    /* together, these identify the file */
    /* In the system's own units. A program can set the first back, but not the second. */
    uint64_t written, changed;
} os_file_info;

/* Follows symbolic links. */
int os_get_file_info(const char *path, os_file_info *info);

/* For the caller to free. NULL if the file cannot be found. */
char *os_absolute_path(const char *path);

/* Keeps the promises of file_write. */
int os_write_file(const char *path, const void *bytes, size_t size);

/* Keeps the promises of file_write_new, with EEXIST if the path is taken. */
int os_write_new_file(const char *path, const void *bytes, size_t size);

/* Keeps the promises of file_lock_take, with EAGAIN if another process has the lock. */
int os_lock_file(const char *path, int *descriptor);
void os_unlock_file(int descriptor);

int os_make_folder(const char *path);

/* Keeps the promises of folder_list, but in any order. */
int os_list_folder(const char *path, path_list *entries);

#endif
