/* The static functions return 0 or an errno value, unless they say otherwise. */
#include "base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    LONGEST_LINK = 4096,
    MOST_TEMPORARY_NAMES = 1000
};

void os_init(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void os_show_unseen_messages(void)
{
    /* A desktop keeps the stderr of a program that it starts in its own log. */
}

static void raise_termination(int number)
{
    (void)number;
    raise(SIGTERM);
}

void os_outlast_terminal(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = raise_termination;
        action.sa_flags = SA_RESTART;
        sigaction(SIGHUP, &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

const char *os_error_text(int error)
{
    return strerror(error);
}

int os_open_to_read(const char *path, FILE **stream)
{
    *stream = fopen(path, "rb");
    return *stream != NULL ? 0 : errno;
}

static uint64_t nanoseconds_of_change(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec changed = status->st_ctimespec;
#else
    const struct timespec changed = status->st_ctim;
#endif
    return (uint64_t)changed.tv_sec * 1000000000U + (uint64_t)changed.tv_nsec;
}

int os_get_file_info(const char *path, os_file_info *info)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno;
    }
    *info = (os_file_info){.is_regular = S_ISREG(status.st_mode),
                           .is_folder = S_ISDIR(status.st_mode),
                           .size = status.st_size,
                           .device = (uint64_t)status.st_dev,
                           .number = (uint64_t)status.st_ino,
                           .written = (uint64_t)status.st_mtime,
                           .changed = nanoseconds_of_change(&status)};
    return 0;
}

char *os_absolute_path(const char *path)
{
    return realpath(path, NULL);
}

int os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

int os_list_folder(const char *path, path_list *entries)
{
    struct dirent **found = NULL;
    const int count = scandir(path, &found, NULL, NULL);
    if (count < 0) {
        return errno;
    }
    bool complete = true;
    for (int i = 0; i < count; i++) {
        if (complete && found[i]->d_name[0] != '.') {
            char *entry = path_join(path, found[i]->d_name);
            complete = entry != NULL && path_list_append(entries, entry);
            free(entry);
        }
        free(found[i]);
    }
    free(found);
    return complete ? 0 : ENOMEM;
}

static int write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return 0;
}

/* Keeps an earlier error over one from closing. */
static int close_after(int descriptor, int error)
{
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

/* The file at the end of any symbolic links, which need not exist yet. NULL without memory. */
static char *follow_links(const char *path)
{
    char *target = strdup(path);
    for (int links = 0; target != NULL && links < MOST_LINKS; links++) {
        char link[LONGEST_LINK];
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) {
            break;
        }
        link[length] = '\0';
        char *next = path_beside(target, link);
        free(target);
        target = next;
    }
    return target;
}

/* Beside the target, since a rename cannot cross file systems. The caller frees the path. */
static int open_temporary(const char *target, char **path, int *descriptor)
{
    int error = EEXIST;
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES && error == EEXIST; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".coyote-%ld-%d.tmp", (long)getpid(), attempt);
        free(*path);
        *path = path_beside(target, name);
        if (*path == NULL) {
            return ENOMEM;
        }
        *descriptor = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = *descriptor < 0 ? errno : 0;
    }
    return error;
}

/* As far as the file system and the user's rights allow; the contents matter more. */
static void inherit_access(int descriptor, const struct stat *old)
{
    const bool owner_kept = fchown(descriptor, old->st_uid, old->st_gid) == 0;
    (void)owner_kept;
    fchmod(descriptor, old->st_mode & 0777);
}

/* On macOS, fsync leaves the bytes in the drive's cache, where a power cut loses them. */
static int sync_to_disk(int descriptor)
{
#ifdef __APPLE__
    if (fcntl(descriptor, F_FULLFSYNC) == 0) { /* a network drive may refuse */
        return 0;
    }
#endif
    return fsync(descriptor);
}

/* Makes the rename outlast a power cut, where folders can be synced. */
static void sync_folder_of(const char *path)
{
    char *folder = path_folder(path);
    const int descriptor = folder != NULL ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        sync_to_disk(descriptor);
        close(descriptor);
    }
    free(folder);
}

static int fill_temporary(int descriptor, const struct stat *old, const void *bytes, size_t size)
{
    if (old != NULL) {
        inherit_access(descriptor, old);
    }
    int error = write_all(descriptor, bytes, size);
    if (error == 0 && sync_to_disk(descriptor) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close_after(descriptor, error);
}

static bool is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Gives a whole temporary file its name. */
typedef int file_mover(const char *temporary, const char *target);

static int move_over(const char *temporary, const char *target)
{
    return rename(temporary, target) == 0 ? 0 : errno;
}

/* A hard link takes a name only if it is free, in one step. FAT has no hard links. */
static int move_to_free_name(const char *temporary, const char *target)
{
    if (link(temporary, target) == 0) {
        unlink(temporary);
        return 0;
    }
    return errno == EEXIST || is_taken(target) ? EEXIST : move_over(temporary, target);
}

/* Old is NULL if there is no file yet. */
static int write_and_move(const char *target, const struct stat *old, const void *bytes,
                          size_t size, file_mover *move)
{
    char *temporary = NULL;
    int descriptor = -1;
    int error = open_temporary(target, &temporary, &descriptor);
    if (error == 0) {
        error = fill_temporary(descriptor, old, bytes, size);
        error = error == 0 ? move(temporary, target) : error;
        if (error == 0) {
            sync_folder_of(target);
        } else {
            unlink(temporary);
        }
    }
    free(temporary);
    return error;
}

static int replace(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    char *target = follow_links(path);
    const int error = target != NULL ? write_and_move(target, old, bytes, size, move_over) : ENOMEM;
    free(target);
    return error;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

int os_write_file(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? replace(path, NULL, bytes, size) : errno;
    }
    if (is_standard_output(&old)) {
        fflush(stdout);
        return write_all(STDOUT_FILENO, bytes, size);
    }
    if (!S_ISREG(old.st_mode)) {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes, size));
    }
    return access(path, W_OK) != 0 ? errno : replace(path, &old, bytes, size);
}

int os_write_new_file(const char *path, const void *bytes, size_t size)
{
    return is_taken(path) ? EEXIST : write_and_move(path, NULL, bytes, size, move_to_free_name);
}

int os_lock_file(const char *path, int *descriptor)
{
    *descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (*descriptor < 0) {
        return errno;
    }
    const struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(*descriptor, F_SETLK, &whole) != 0) {
        return close_after(*descriptor, errno == EACCES ? EAGAIN : errno);
    }
    return 0;
}

void os_unlock_file(int descriptor)
{
    close(descriptor);
}
