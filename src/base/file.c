#include "base/file.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"

enum {
    READ_CHUNK = 64 * 1024,
    MOST_SET_ASIDE = 1000
};

/*
 * Returns 0 or an errno value. SDL_LoadFile has no limit, and would read an endless pipe for ever.
 */
static int read_stream(SDL_RWops *stream, text_buffer *contents)
{
    char chunk[READ_CHUNK];
    size_t count = 0;
    SDL_ClearError(); /* which alone tells a failed read from the end of the file */
    do {
        count = SDL_RWread(stream, chunk, 1, sizeof chunk);
        if (SDL_GetError()[0] != '\0') {
            return errno != 0 ? errno : EIO;
        }
        if (contents->length + count > FILE_MAX_SIZE) {
            return EFBIG;
        }
        text_append_bytes(contents, chunk, count);
    } while (count > 0 && !contents->failed);
    return contents->failed ? ENOMEM : 0;
}

/* Returns 0 or an errno value. */
static int read_path(const char *path, text_buffer *contents)
{
    os_file_info info;
    int error = os_get_file_info(path, &info);
    if (error != 0) {
        return error;
    }
    if (info.type == OS_FOLDER || info.size > FILE_MAX_SIZE) {
        return info.type == OS_FOLDER ? EISDIR : EFBIG;
    }
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (stream == NULL) {
        return errno != 0 ? errno : EIO;
    }
    error = read_stream(stream, contents);
    SDL_RWclose(stream);
    return error;
}

bool file_read(const char *path, text_buffer *contents, diagnostics *report)
{
    const int error = read_path(path, contents);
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

const char *file_read_problem(const char *path)
{
    os_file_info info;
    const int error = os_get_file_info(path, &info);
    if (error != 0) {
        return strerror(error);
    }
    if (info.type != OS_REGULAR_FILE) {
        return "it is not a regular file";
    }
    /* The system's own files, some of which block a reader, claim to be regular and empty. */
    return info.size == 0 ? "it is empty" : NULL;
}

bool file_write(const char *path, const void *bytes, size_t size, diagnostics *report)
{
    const int error = os_write_file(path, bytes, size);
    return error == 0 || diagnostics_fail(report, path, "cannot write: %s", strerror(error));
}

bool file_write_new(const char *path, const void *bytes, size_t size, diagnostics *report)
{
    /* Claiming the name first leaves no moment at which another's file could be replaced. */
    FILE *claimed = fopen(path, "wbx");
    if (claimed == NULL) {
        return errno == EEXIST
                   ? diagnostics_fail(report, path, "it already exists, and was left as it is")
                   : diagnostics_fail(report, path, "cannot write: %s", strerror(errno));
    }
    fclose(claimed);
    if (!file_write(path, bytes, size, report)) {
        remove(path);
        return false;
    }
    return true;
}

char *file_set_aside(const char *path)
{
    const char *extension = path_extension(path);
    const int stem = (int)(strlen(path) - strlen(extension));
    bool taken = true;
    for (int number = 1; taken && number <= MOST_SET_ASIDE; number++) {
        text_buffer other = {0};
        text_append_format(&other, "%.*s.damaged-%d%s", stem, path, number, extension);
        taken = !other.failed && file_exists(other.data);
        if (!other.failed && !taken && rename(path, other.data) == 0) {
            return other.data;
        }
        text_buffer_free(&other);
    }
    return NULL;
}

bool file_exists(const char *path)
{
    os_file_info info;
    return os_get_file_info(path, &info) == 0;
}

bool file_is_regular(const char *path)
{
    os_file_info info;
    return os_get_file_info(path, &info) == 0 && info.type == OS_REGULAR_FILE;
}

char *file_absolute(const char *path)
{
    return os_absolute_path(path);
}

bool file_is_same(const char *path, const char *other)
{
    os_file_info a;
    os_file_info b;
    return os_get_file_info(path, &a) == 0 && os_get_file_info(other, &b) == 0 &&
           a.device == b.device && a.number == b.number;
}

uint64_t file_stamp(const char *path)
{
    os_file_info info;
    if (os_get_file_info(path, &info) != 0) {
        return 0;
    }
    const uint64_t facts[] = {info.number, (uint64_t)info.size, info.times[0], info.times[1]};
    uint64_t stamp = 0;
    for (size_t i = 0; i < SDL_arraysize(facts); i++) {
        stamp = (stamp + facts[i]) * 0x9E3779B97F4A7C15U;
    }
    return stamp != 0 ? stamp : 1;
}

/* Returns 0 or an errno value. */
static int make_folders(const char *path)
{
    os_file_info info;
    if (os_get_file_info(path, &info) == 0) {
        return info.type == OS_FOLDER ? 0 : ENOTDIR;
    }
    char *parent = path_folder(path);
    if (parent == NULL) {
        return ENOMEM;
    }
    int error = strcmp(parent, path) != 0 ? make_folders(parent) : 0;
    free(parent);
    error = error != 0 ? error : os_make_folder(path);
    return error != EEXIST ? error : 0;
}

bool folder_create(const char *path, diagnostics *report)
{
    const int error = make_folders(path);
    return error == 0 ||
           diagnostics_fail(report, path, "cannot make the folder: %s", strerror(error));
}

bool folder_list(const char *path, path_list *entries, diagnostics *report)
{
    const int error = os_list_folder(path, entries);
    return error == 0 ||
           diagnostics_fail(report, path, "cannot list the folder: %s", strerror(error));
}
