/* The static functions return 0 or an errno value, unless they say otherwise. */
#include "base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <aclapi.h> /* needs windows.h */

#include "core/hash.h"

enum {
    LONGEST_PATH = 4096,     /* UTF-16 units */
    MOST_BYTES_PER_UNIT = 3, /* in UTF-8 */
    MOST_TEMPORARY_NAMES = 1000,
    /* An editor that is saving, a virus scanner or a backup holds a file for a moment. */
    BUSY_RETRIES = 25,
    BUSY_MILLISECONDS = 20,
    /* No other program is kept from reading, writing or deleting what Coyote has open. */
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* Windows has no such files, but a script that names them should work on every system. */
static const char standard_input[] = "/dev/stdin";
static const char standard_output[] = "/dev/stdout";

static int last_error_as_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

const char *os_error_text(int error)
{
    switch (error) {
    case EBUSY:
        return "Another program has it open";
    case EILSEQ:
        return "Windows does not allow that name";
    default:
        return strerror(error);
    }
}

/* If the file is busy and retries are left, waits a moment and returns true. */
static bool wait_if_busy(int error, int *retries)
{
    if (error != EBUSY || ++*retries > BUSY_RETRIES) {
        return false;
    }
    Sleep(BUSY_MILLISECONDS);
    return true;
}

typedef struct wide_path {
    wchar_t text[LONGEST_PATH];
    bool is_device; /* such as NUL, CON or a named pipe */
} wide_path;

static int to_wide_path(const char *path, wide_path *wide)
{
    wchar_t given[LONGEST_PATH];
    wide->is_device = false;
    if (path[0] == '\0') {
        return ENOENT;
    }
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, LONGEST_PATH) == 0) {
        return last_error_as_errno();
    }
    const DWORD length = GetFullPathNameW(given, LONGEST_PATH, wide->text, NULL);
    if (length == 0 || length >= LONGEST_PATH) {
        return length == 0 ? last_error_as_errno() : ENAMETOOLONG;
    }
    wide->is_device = wcsncmp(wide->text, L"\\\\.\\", 4) == 0;
    /* Before Windows 11, "nul.json" is the device too, and what was saved in it would be lost. */
    return wide->is_device && path_extension(path)[0] != '\0' ? EILSEQ : 0;
}

/* NULL without memory. */
static char *join_wide(const char *head, const wchar_t *tail)
{
    char bytes[LONGEST_PATH * MOST_BYTES_PER_UNIT];
    return WideCharToMultiByte(CP_UTF8, 0, tail, -1, bytes, sizeof bytes, NULL, NULL) != 0
               ? path_join(head, bytes)
               : NULL;
}

static bool has_attribute(const wide_path *path, DWORD attribute)
{
    const DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

static int open_wide(const wide_path *path, DWORD access, DWORD creation, HANDLE *file)
{
    /* A folder opens only with this flag, and only to be asked about. */
    const DWORD flags = access == FILE_READ_ATTRIBUTES ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    int error = 0;
    int retries = 0;
    do {
        *file = CreateFileW(path->text, access, SHARE_ALL, NULL, creation, flags, NULL);
        error = *file == INVALID_HANDLE_VALUE ? last_error_as_errno() : 0;
    } while (wait_if_busy(error, &retries));
    return error != 0 && flags == 0 && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR
                                                                                     : error;
}

static int open_path(const char *path, DWORD access, DWORD creation, HANDLE *file)
{
    wide_path wide;
    const int error = to_wide_path(path, &wide);
    return error != 0 ? error : open_wide(&wide, access, creation, file);
}

/* Keeps an earlier error over one from closing. */
static int close_after(HANDLE file, int error)
{
    return !CloseHandle(file) && error == 0 ? last_error_as_errno() : error;
}

static int open_descriptor(const char *path, DWORD access, DWORD creation, int *descriptor)
{
    HANDLE file = INVALID_HANDLE_VALUE;
    const int error = open_path(path, access, creation, &file);
    if (error != 0) {
        return error;
    }
    *descriptor = _open_osfhandle((intptr_t)file, _O_BINARY);
    return *descriptor < 0 ? close_after(file, EMFILE) : 0;
}

int os_open_to_read(const char *path, FILE **stream)
{
    int descriptor = -1;
    int error = 0;
    if (strcmp(path, standard_input) == 0) {
        descriptor = _dup(_fileno(stdin));
        error = descriptor < 0 ? EBADF : 0;
    } else {
        error = open_descriptor(path, GENERIC_READ, OPEN_EXISTING, &descriptor);
    }
    if (error == 0 && (*stream = _fdopen(descriptor, "rb")) == NULL) {
        _close(descriptor);
        return EMFILE;
    }
    return error;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static int read_file_info(HANDLE file, os_file_info *info)
{
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandle(file, &facts) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        return last_error_as_errno();
    }
    const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    *info = (os_file_info){.is_regular = !is_folder,
                           .is_folder = is_folder,
                           .size = (int64_t)join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                           .device = facts.dwVolumeSerialNumber,
                           .number = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow),
                           .written = (uint64_t)times.LastWriteTime.QuadPart,
                           .changed = (uint64_t)times.ChangeTime.QuadPart};
    return 0;
}

int os_get_file_info(const char *path, os_file_info *info)
{
    wide_path wide;
    int error = to_wide_path(path, &wide);
    if (error != 0) {
        return error;
    }
    /* Opening a pipe would use up its connection, so a device is known by its name alone. */
    if (wide.is_device || strcmp(path, standard_input) == 0 || strcmp(path, standard_output) == 0) {
        *info = (os_file_info){.number = hash_text(HASH_START, path)};
        return 0;
    }
    /* Asking for the attributes alone succeeds however an editor has the file open. */
    HANDLE file = INVALID_HANDLE_VALUE;
    error = open_wide(&wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file);
    return error != 0 ? error : close_after(file, read_file_info(file, info));
}

char *os_absolute_path(const char *path)
{
    HANDLE file = INVALID_HANDLE_VALUE;
    if (open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &file) != 0) {
        return NULL;
    }
    wchar_t found[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleW(file, found, LONGEST_PATH, VOLUME_NAME_DOS);
    CloseHandle(file);
    if (length == 0 || length >= LONGEST_PATH) {
        return NULL;
    }
    /* It gives \\?\C:\folder or \\?\UNC\server\share, in which "/" and ".." would mean nothing. */
    static const wchar_t local[] = L"\\\\?\\";
    static const wchar_t network[] = L"\\\\?\\UNC\\";
    return wcsncmp(found, network, wcslen(network)) == 0
               ? join_wide("\\\\", found + wcslen(network))
               : join_wide("", found + wcslen(local));
}

int os_make_folder(const char *path)
{
    wide_path wide;
    const int error = to_wide_path(path, &wide);
    return error != 0 || CreateDirectoryW(wide.text, NULL) ? error : last_error_as_errno();
}

static int list_matches(const wide_path *pattern, const char *folder, path_list *entries)
{
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern->text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        /* An empty drive has no entry at all, not even ".". */
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : last_error_as_errno();
    }
    bool complete = true;
    do {
        if (found.cFileName[0] != L'.' && (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) == 0) {
            char *entry = join_wide(folder, found.cFileName);
            complete = entry != NULL && path_list_append(entries, entry);
            free(entry);
        }
    } while (complete && FindNextFileW(search, &found));
    int error = ENOMEM;
    if (complete) {
        error = GetLastError() == ERROR_NO_MORE_FILES ? 0 : last_error_as_errno();
    }
    FindClose(search);
    return error;
}

int os_list_folder(const char *path, path_list *entries)
{
    char *pattern = path_join(path, "*");
    wide_path wide;
    const int error = pattern != NULL ? to_wide_path(pattern, &wide) : ENOMEM;
    free(pattern);
    return error != 0 ? error : list_matches(&wide, path, entries);
}

static int write_all(HANDLE file, const char *bytes, size_t size)
{
    while (size > 0) {
        DWORD written = 0;
        if (!WriteFile(file, bytes, size < INT32_MAX ? (DWORD)size : INT32_MAX, &written, NULL)) {
            return last_error_as_errno();
        }
        bytes += written;
        size -= written;
    }
    return 0;
}

/* Beside the target, since a rename cannot cross drives. Access is NULL for the folder's own. */
static int open_temporary(const char *target, PSECURITY_DESCRIPTOR access, wide_path *path,
                          HANDLE *file)
{
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security, .lpSecurityDescriptor = access};
    int error = EEXIST;
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES && error == EEXIST; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".coyote-%lu-%d.tmp", GetCurrentProcessId(), attempt);
        char *beside = path_beside(target, name);
        error = beside != NULL ? to_wide_path(beside, path) : ENOMEM;
        free(beside);
        if (error == 0) {
            *file = CreateFileW(path->text, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
            error = *file == INVALID_HANDLE_VALUE ? last_error_as_errno() : 0;
        }
    }
    return error;
}

static int move_file(const wide_path *from, const wide_path *to, DWORD flags)
{
    int error = 0;
    int retries = 0;
    do {
        error = MoveFileExW(from->text, to->text, flags | MOVEFILE_WRITE_THROUGH)
                    ? 0
                    : last_error_as_errno();
        /* Windows denies access when the target is open. The right to write it was checked. */
        error = error == EACCES ? EBUSY : error;
    } while (wait_if_busy(error, &retries));
    return error;
}

static int write_and_move(const char *path, const void *bytes, size_t size, DWORD move_flags)
{
    wide_path target;
    int error = to_wide_path(path, &target);
    if (error != 0 || target.is_device) {
        return error != 0 ? error : EEXIST;
    }
    if (has_attribute(&target, FILE_ATTRIBUTE_READONLY)) {
        return EACCES;
    }
    /* It stays NULL if there is no old file, or the drive keeps no permissions. */
    PSECURITY_DESCRIPTOR access = NULL;
    GetNamedSecurityInfoW(target.text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, NULL,
                          NULL, &access);
    wide_path temporary;
    HANDLE file = INVALID_HANDLE_VALUE;
    error = open_temporary(path, access, &temporary, &file);
    LocalFree(access);
    if (error != 0) {
        return error;
    }
    error = write_all(file, bytes, size);
    error = close_after(file, error != 0 || FlushFileBuffers(file) ? error : last_error_as_errno());
    error = error != 0 ? error : move_file(&temporary, &target, move_flags);
    if (error != 0) {
        DeleteFileW(temporary.text);
    }
    return error;
}

int os_write_file(const char *path, const void *bytes, size_t size)
{
    if (strcmp(path, standard_output) == 0) {
        return fwrite(bytes, 1, size, stdout) == size ? 0 : EIO;
    }
    /* This changes nothing in a file, and finds out whether the user may write it. */
    HANDLE old = INVALID_HANDLE_VALUE;
    int error = open_path(path, GENERIC_WRITE, OPEN_EXISTING, &old);
    if (error != 0) {
        return error == ENOENT ? write_and_move(path, bytes, size, MOVEFILE_REPLACE_EXISTING)
                               : error;
    }
    if (GetFileType(old) != FILE_TYPE_DISK) {
        return close_after(old, write_all(old, bytes, size));
    }
    CloseHandle(old);
    char *target = os_absolute_path(path); /* at the end of any links */
    error = write_and_move(target != NULL ? target : path, bytes, size, MOVEFILE_REPLACE_EXISTING);
    free(target);
    return error;
}

int os_write_new_file(const char *path, const void *bytes, size_t size)
{
    os_file_info info;
    return os_get_file_info(path, &info) == 0 ? EEXIST : write_and_move(path, bytes, size, 0);
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

int os_lock_file(const char *path, int *descriptor)
{
    int error = open_descriptor(path, GENERIC_WRITE, OPEN_ALWAYS, descriptor);
    if (error == 0 && !LockFile(handle_of(*descriptor), 0, 0, 1, 0)) {
        error = last_error_as_errno();
        _close(*descriptor);
    }
    return error == EBUSY ? EAGAIN : error;
}

void os_unlock_file(int descriptor)
{
    UnlockFile(handle_of(descriptor), 0, 0, 1, 0); /* closing alone may take a while to free it */
    _close(descriptor);
}
