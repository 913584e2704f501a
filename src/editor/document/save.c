/* Saving, reverting, and choosing between the edits and a file that changed too. */
#include <stdlib.h>
#include <string.h>

#include "editor/document/new_file.h"
#include "editor/document/origin.h"
#include "editor/document/reload.h"

/* A level with no name of its own is called after its file, which may now be another. */
static void follow_name(document *d)
{
    const level *shown = session_level(d->with.session);
    if (strcmp(shown->name, d->level.name) != 0) {
        editable_level_set_name(&d->level, shown->name);
        d->revision++;
    }
}

/* Takes over a copy of the text, which the file now holds. */
static void finish_save(document *d, text_buffer *saved)
{
    document_set_base(d, saved);
    d->has_conflict = false;
    level_draft_remove(&d->draft);
    notices_clear(d->with.notices, NOTICE_BANNER);
    if (document_show_text(d, NULL)) {
        follow_name(d);
    }
}

static bool write_own_file(document *d, diagnostics *report)
{
    text_buffer saved = level_text_copy(&d->text);
    text_buffer bytes = level_text_encode(&d->text, d->encoding);
    char *folder = path_folder(d->path);
    bool is_written = false;
    if (saved.failed || bytes.failed || folder == NULL) {
        diagnostics_fail(report, d->path, "cannot write: out of memory");
    } else if (bytes.length > FILE_MAX_SIZE) {
        diagnostics_fail(report, d->path, "cannot write: past the limit of %d MiB",
                         FILE_MAX_SIZE >> 20);
    } else if (folder_create(folder, report) &&
               file_write(d->path, bytes.data, bytes.length, report)) {
        is_written = true;
        d->expects_own_save = true;
        finish_save(d, &saved);
    }
    free(folder);
    text_buffer_free(&bytes);
    text_buffer_free(&saved);
    return is_written;
}

/* For the caller to free. NULL after an error. */
static char *in_user_folder(const document *d, const char *name, diagnostics *report)
{
    if (d->with.user_folder == NULL) {
        diagnostics_fail(report, "coyote", "there is no user's folder to write to");
        return NULL;
    }
    char *path = path_join(d->with.user_folder, name);
    if (path == NULL) {
        diagnostics_fail(report, "coyote", "out of memory");
    }
    return path;
}

/* Takes over the path, and a copy of the text that was written there. */
static void move_to_file(document *d, char *path, text_buffer *saved)
{
    free(d->path);
    d->path = path;
    d->origin = ORIGIN_FILE;
    d->expects_own_save = false; /* the watch begins after the write */
    finish_save(d, saved);
    level_draft_close(&d->draft, d->with.notices);
    level_draft_open(&d->draft, d->with.user_folder, d->path);
    session_set_reloader(d->with.session, document_reload, d);
}

static void save_in_new_file(document *d)
{
    static const char *const messages[] = {
        [ORIGIN_FILE] = TR_MARK("Saved as {1}"),
        [ORIGIN_SHIPPED] = TR_MARK("Saved as {1}\nThe game's own level is unchanged."),
        [ORIGIN_NEW] = TR_MARK("Saved as {1}"),
        [ORIGIN_IMPORTED] =
            TR_MARK("Saved as {1}\nThe copy can be edited, but does not keep the map's art.")};
    const char *message = messages[d->origin];
    diagnostics report = {0};
    text_buffer saved = level_text_copy(&d->text);
    text_buffer bytes = level_text_encode(&d->text, d->encoding);
    bytes.failed = bytes.failed || saved.failed;
    char *folder = in_user_folder(d, "levels", &report);
    char *path =
        folder != NULL ? new_file_write_level(folder, d->level.name, &bytes, &report) : NULL;
    if (path != NULL) {
        move_to_file(d, path, &saved);
        notice_say(d->with.notices, NOTICE_STATUS, message, d->path);
    }
    notice_report(d->with.notices, NOTICE_STATUS, "Not saved", &report);
    free(folder);
    text_buffer_free(&bytes);
    text_buffer_free(&saved);
}

static void save_over(document *d, const level_file *file, diagnostics *report)
{
    notices *queue = d->with.notices;
    const char *name = path_name(d->path);
    const bool has_changed = document_file_has_changed(d, file);
    if (has_changed && d->is_modified) {
        d->has_conflict = true;
        notice_warn(queue, NOTICE_STATUS, "Not saved: {1} has changed outside the game too.", name);
    } else if (!d->is_modified && level_file_exists(file)) {
        if (has_changed) {
            document_reload(d);
        }
        notice_say(queue, NOTICE_STATUS, "There are no edits to save in {1}", name);
    } else {
        d->encoding = level_file_exists(file) ? file->encoding : d->encoding;
        if (write_own_file(d, report)) {
            notice_say(queue, NOTICE_STATUS, "Saved {1}", name);
        }
    }
}

void document_save(document *d)
{
    document_cancel(d);
    document_follow_map(d);
    if (!document_may_change(d)) {
        return;
    }
    if (d->origin != ORIGIN_FILE) {
        save_in_new_file(d);
        return;
    }
    level_file file;
    diagnostics report = {0};
    if (level_file_read(&file, d->path, &report)) {
        save_over(d, &file, &report);
    }
    notice_report(d->with.notices, NOTICE_STATUS, "Not saved", &report);
    level_file_free(&file);
}

void document_revert(document *d)
{
    document_cancel(d);
    if (!document_may_change(d)) {
        return;
    }
    if (!d->is_modified) {
        notice_say(d->with.notices, NOTICE_STATUS, "There are no edits to revert.");
        return;
    }
    level_file file = {0};
    diagnostics report = {0};
    if (d->path != NULL) {
        level_file_read(&file, d->path, NULL);
    }
    if (document_take_file(d, &file, &report)) {
        notice_say(d->with.notices, NOTICE_STATUS, "Reverted. Undo brings the edits back.");
    } else {
        notice_report(d->with.notices, NOTICE_STATUS, "Not reverted", &report);
    }
    diagnostics_free(&report);
    level_file_free(&file);
}

/* Beside the file if that is the user's and there is leave to write, or else among the drafts. */
static char *keep_other_side(const document *d, const text_buffer *bytes, diagnostics *report)
{
    const char *name = path_name(d->path);
    char *folder = d->origin == ORIGIN_FILE ? path_folder(d->path) : NULL;
    char *path = folder != NULL ? new_file_write_conflict(folder, name, bytes, report) : NULL;
    free(folder);
    if (path == NULL) {
        folder = in_user_folder(d, DRAFT_FOLDER, report);
        path = folder != NULL ? new_file_write_conflict(folder, name, bytes, report) : NULL;
        free(folder);
    }
    if (path != NULL) {
        diagnostics_free(report);
    }
    return path;
}

static bool keep_edits(document *d, const level_file *file, diagnostics *report)
{
    char *kept = NULL;
    if (document_file_has_changed(d, file)) {
        kept = keep_other_side(d, &file->bytes, report);
        if (kept == NULL) {
            return false;
        }
    }
    const bool is_written = write_own_file(d, report);
    if (is_written && kept != NULL) {
        notice_say(d->with.notices, NOTICE_STATUS, "Saved {1}\nWhat it held is kept in {2}",
                   path_name(d->path), kept);
    } else if (is_written) {
        notice_say(d->with.notices, NOTICE_STATUS, "Saved {1}", path_name(d->path));
    } else if (kept != NULL) {
        remove(kept); /* the file still holds the same */
    }
    free(kept);
    return is_written;
}

static bool take_file(document *d, const level_file *file, diagnostics *report)
{
    text_buffer bytes = level_text_encode(&d->text, d->encoding);
    char *kept = keep_other_side(d, &bytes, report);
    text_buffer_free(&bytes);
    const bool is_taken = kept != NULL && document_take_file(d, file, report);
    if (is_taken) {
        d->has_conflict = false;
        level_draft_remove(&d->draft);
        document_announce_file(d);
        notice_say(d->with.notices, NOTICE_STATUS, "Took {1}\nThe edits are kept in {2}",
                   path_name(d->path), kept);
    }
    free(kept);
    return is_taken;
}

void document_resolve(document *d, conflict_choice choice)
{
    if (!d->has_conflict || !document_is_current(d)) {
        return;
    }
    if (choice == CONFLICT_KEEP_EDITS && d->origin != ORIGIN_FILE) {
        save_in_new_file(d); /* which leaves the changed file as it is */
        return;
    }
    level_file file;
    diagnostics report = {0};
    const bool is_read = level_file_read(&file, d->path, &report);
    if (choice == CONFLICT_TAKE_FILE) {
        diagnostics_free(&report); /* the banner will say why a file cannot be read */
        if (!take_file(d, &file, &report)) {
            notice_report(d->with.notices, NOTICE_STATUS, "The file was not taken", &report);
        }
    } else if (!is_read || !keep_edits(d, &file, &report)) {
        notice_report(d->with.notices, NOTICE_STATUS, "Not saved", &report);
    }
    diagnostics_free(&report);
    level_file_free(&file);
}
