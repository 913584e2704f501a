#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "core/hash.h"

enum {
    READ_CHUNK = 64 * 1024,
    MOST_SET_ASIDE = 1000
};

/* Returns 0 or an errno value. SDL_LoadFile has no limit, so it would never leave an endless pipe.
 */
static int read_path(const char *path, text_buffer *contents)
{
    FILE *stream = NULL;
    int error = os_open_to_read(path, &stream);
    if (error != 0) {
        return error;
    }
    while (error == 0 && !feof(stream)) {
        char chunk[READ_CHUNK];
        const size_t count = fread(chunk, 1, sizeof chunk, stream);
        error = ferror(stream) ? errno : 0;
        text_append_bytes(contents, chunk, count);
        error = contents->failed ? ENOMEM : error;
        error = contents->length > FILE_MAX_SIZE ? EFBIG : error;
    }
    fclose(stream);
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
    return diagnostics_fail(report, path, "cannot read: %s", os_error_text(error));
}

const char *file_read_problem(const char *path)
{
    os_file_info info;
    const int error = os_get_file_info(path, &info);
    if (error != 0) {
        return os_error_text(error);
    }
    if (!info.is_regular) {
        return "it is not a regular file";
    }
    /* The system's own files, some of which block a reader, claim to be regular and empty. */
    return info.size == 0 ? "it is empty" : NULL;
}

bool file_write(const char *path, const void *bytes, size_t size, diagnostics *report)
{
    const int error = os_write_file(path, bytes, size);
    return error == 0 || diagnostics_fail(report, path, "cannot write: %s", os_error_text(error));
}

bool file_write_new(const char *path, const void *bytes, size_t size, diagnostics *report)
{
    const int error = os_write_new_file(path, bytes, size);
    if (error == EEXIST) {
        return diagnostics_fail(report, path, "it already exists, and was left as it is");
    }
    return error == 0 || diagnostics_fail(report, path, "cannot write: %s", os_error_text(error));
}

lock_result file_lock_take(file_lock *lock, const char *path, diagnostics *report)
{
    const int error = os_lock_file(path, &lock->descriptor);
    lock->is_held = error == 0;
    if (error == 0 || error == EAGAIN) {
        return error == 0 ? LOCK_TAKEN : LOCK_BUSY;
    }
    diagnostics_fail(report, path, "cannot lock: %s", os_error_text(error));
    return LOCK_FAILED;
}

void file_lock_release(file_lock *lock)
{
    if (lock->is_held) {
        os_unlock_file(lock->descriptor);
    }
    *lock = (file_lock){0};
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
    return os_get_file_info(path, &info) == 0 && info.is_regular;
}

bool file_is_folder(const char *path)
{
    os_file_info info;
    return os_get_file_info(path, &info) == 0 && info.is_folder;
}

int64_t file_size(const char *path)
{
    os_file_info info;
    return os_get_file_info(path, &info) == 0 ? info.size : 0;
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
    const uint64_t facts[] = {info.number, (uint64_t)info.size, info.written, info.changed};
    uint64_t stamp = HASH_START;
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++) {
        stamp = hash_int(stamp, (int64_t)facts[i]);
    }
    return stamp != 0 ? stamp : 1;
}

/* Returns 0 or an errno value. */
static int make_folders(const char *path)
{
    os_file_info info;
    if (os_get_file_info(path, &info) == 0) {
        return info.is_folder ? 0 : ENOTDIR;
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
           diagnostics_fail(report, path, "cannot make the folder: %s", os_error_text(error));
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, path_list *entries, diagnostics *report)
{
    const int32_t first = entries->count;
    const int error = os_list_folder(path, entries);
    if (entries->count > first) {
        qsort((void *)(entries->paths + first), (size_t)(entries->count - first),
              sizeof *entries->paths, compare_paths);
    }
    return error == 0 ||
           diagnostics_fail(report, path, "cannot list the folder: %s", os_error_text(error));
}
