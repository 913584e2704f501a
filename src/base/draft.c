#include "base/draft.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/hash.h"

draft_series draft_series_of(const char *user_folder, const char *kind, const char *subject)
{
    draft_series series = {.user_folder = user_folder};
    if (subject == NULL) {
        text_copy(series.stem, sizeof series.stem, kind);
        return series;
    }
    /* Not hash_text, which takes in the terminator: released drafts have these names. */
    uint64_t hash = HASH_START;
    for (const char *c = subject; *c != '\0'; c++) {
        hash = hash_byte(hash, (uint8_t)*c);
    }
    snprintf(series.stem, sizeof series.stem, "%s-%016" PRIx64, kind, hash);
    return series;
}

static char *numbered_path(const draft_series *series, int number, const char *extension)
{
    text_buffer name = {0};
    text_append_format(&name, DRAFT_FOLDER "/%s", series->stem);
    if (number > 1) {
        text_append_format(&name, ".%d", number);
    }
    text_append(&name, extension);
    char *path = name.failed ? NULL : path_join(series->user_folder, name.data);
    text_buffer_free(&name);
    return path;
}

char *draft_path(const draft_series *series, int number)
{
    return numbered_path(series, number, ".json");
}

static bool draft_exists(const draft_series *series, int number)
{
    char *path = draft_path(series, number);
    const bool exists = path != NULL && file_exists(path);
    free(path);
    return exists;
}

/* The lock is a file of its own, since each write replaces the draft's. */
static lock_result lock_draft(const draft_series *series, int number, file_lock *lock,
                              diagnostics *report)
{
    char *path = numbered_path(series, number, ".lock");
    char *folder = path != NULL ? path_folder(path) : NULL;
    lock_result result = LOCK_FAILED;
    if (folder == NULL) {
        diagnostics_fail(report, "coyote", "out of memory");
    } else if (folder_create(folder, report)) {
        result = file_lock_take(lock, path, report);
    }
    free(folder);
    free(path);
    return result;
}

static int lock_after(const draft_series *series, int after, file_lock *lock, diagnostics *report)
{
    for (int number = after + 1; number <= DRAFT_MOST; number++) {
        if (lock_draft(series, number, lock, report) != LOCK_BUSY) {
            return number;
        }
    }
    diagnostics_fail(report, "coyote", "more than %d windows are open", DRAFT_MOST);
    return DRAFT_MOST + 1;
}

int draft_lock_first(const draft_series *series, file_lock *lock, diagnostics *report)
{
    return lock_after(series, 0, lock, report);
}

int draft_lock_unused(const draft_series *series, file_lock *lock, diagnostics *report)
{
    int number = draft_lock_first(series, lock, report);
    while (lock->is_held && draft_exists(series, number)) {
        file_lock_release(lock);
        number = lock_after(series, number, lock, report);
    }
    return number;
}

int draft_lock_abandoned(const draft_series *series, int after, file_lock *lock)
{
    for (int number = after + 1; number <= DRAFT_MOST; number++) {
        /* Another window that is starting may collect it between the first look and the lock. */
        if (draft_exists(series, number) && lock_draft(series, number, lock, NULL) == LOCK_TAKEN &&
            draft_exists(series, number)) {
            return number;
        }
        file_lock_release(lock);
    }
    return 0;
}
