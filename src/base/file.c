#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    READ_CHUNK = 64 * 1024
};

/* Returns 0 or an errno value. */
static int read_stream(FILE *stream, text_buffer *contents)
{
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && status.st_size > FILE_MAX_SIZE) {
        return EFBIG;
    }
    char chunk[READ_CHUNK];
    size_t count = sizeof chunk;
    while (count == sizeof chunk) {
        count = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream)) {
            return errno;
        }
        if (contents->length + count > FILE_MAX_SIZE) {
            return EFBIG;
        }
        text_append_bytes(contents, chunk, count);
        if (contents->failed) {
            return ENOMEM;
        }
    }
    return 0;
}

bool file_read(const char *path, text_buffer *contents, diagnostics *report)
{
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return diagnostics_fail(report, path, "cannot read: %s", strerror(errno));
    }
    const int error = read_stream(stream, contents);
    fclose(stream);
    if (error == 0) {
        return true;
    }
    text_buffer_free(contents);
    if (error == EFBIG) {
        return diagnostics_fail(report, path, "the file is larger than the limit of %d MiB",
                                FILE_MAX_SIZE >> 20);
    }
    return diagnostics_fail(report, path, "cannot read: %s", strerror(error));
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

char *file_absolute(const char *path)
{
    return realpath(path, NULL);
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    /* The time of the last change of status catches an editor that restores the time of writing. */
#ifdef __APPLE__
    const long nanoseconds = status.st_ctimensec;
#else
    const long nanoseconds = status.st_ctim.tv_nsec;
#endif
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_mtime, (uint64_t)status.st_ctime,
                              (uint64_t)nanoseconds};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++) {
        stamp = (stamp + facts[i]) * 0x9E3779B97F4A7C15U;
    }
    return stamp != 0 ? stamp : 1;
}

/* Returns 0 or an errno value. */
static int make_folders(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    }
    char *parent = path_folder(path);
    if (parent == NULL) {
        return ENOMEM;
    }
    const int error = strcmp(parent, path) != 0 ? make_folders(parent) : 0;
    free(parent);
    if (error != 0) {
        return error;
    }
    return mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : errno;
}

bool folder_create(const char *path, diagnostics *report)
{
    const int error = make_folders(path);
    return error == 0 ||
           diagnostics_fail(report, path, "cannot make the folder: %s", strerror(error));
}

bool folder_list(const char *path, path_list *entries, diagnostics *report)
{
    struct dirent **found = NULL;
    const int count = scandir(path, &found, NULL, alphasort);
    if (count < 0) {
        return diagnostics_fail(report, path, "cannot list the folder: %s", strerror(errno));
    }
    bool complete = true;
    for (int i = 0; i < count; i++) {
        if (complete && found[i]->d_name[0] != '.') {
            char *entry = path_join(path, found[i]->d_name);
            complete = entry != NULL && path_list_add(entries, entry);
            free(entry);
        }
        free(found[i]);
    }
    free(found);
    return complete || diagnostics_fail(report, path, "out of memory");
}
