/*
 * All that differs between operating systems; os_posix.c is the side for Linux and macOS. Other
 * layers use file.h, which adds the messages. Paths are UTF-8. An int is 0 or an errno value.
 */
#ifndef BASE_OS_H
#define BASE_OS_H

#include "base/path.h"

/* Whether "\\" also separates folders, and "C:" begins an absolute path. */
#ifdef _WIN32
#define OS_WINDOWS_PATHS true
#else
#define OS_WINDOWS_PATHS false
#endif

/* Call it first in main, so that a limit on file sizes fails a save and does not end the game. */
void os_init(void);

/*
 * For a command that has work to save when it ends. SIGHUP becomes SIGTERM, unless it is ignored,
 * as under nohup. A write to a closed pipe fails, and does not end the program.
 */
void os_outlast_terminal(void);

typedef struct os_file_info {
    bool is_regular, is_folder; /* a device or pipe is neither */
    int64_t size;               /* bytes */
    uint64_t device, number;    /* together, these identify the file */
    uint64_t stamp;             /* never 0; changes when the file is written or replaced */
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

/* Keeps the promises of folder_list. */
int os_list_folder(const char *path, path_list *entries);

#endif
