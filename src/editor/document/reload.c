#include "editor/document/reload.h"

bool document_file_has_changed(const document *d, const level_file *file)
{
    return level_file_exists(file) && !level_text_equals(&file->text, &d->base) &&
           !level_text_equals(&file->text, &d->text);
}

bool document_take_file(document *d, const level_file *file, diagnostics *report)
{
    if (document_change_text(d, &file->text, CHANGE_TO_BASE, NULL)) {
        d->encoding = file->encoding;
        return true;
    }
    return !d->is_modified || document_change_text(d, &d->base, CHANGE_TO_BASE, report);
}

void document_announce_file(document *d)
{
    session_set_reloader(d->with.session, NULL, NULL);
    session_reload(d->with.session);
    session_set_reloader(d->with.session, document_reload, d);
}

/* The session must go on with the unsaved work, whatever the file holds. */
static void compare_with_edits(document *d, const level_file *file)
{
    notices *queue = d->with.notices;
    d->has_conflict = document_file_has_changed(d, file);
    notices_clear(queue, NOTICE_BANNER);
    if (!level_file_exists(file)) {
        notice_warn(queue, NOTICE_STATUS, "{1} is gone. A save will write the level again.",
                    path_name(d->path));
    } else if (!d->has_conflict) {
        d->encoding = file->encoding;
        notice_say(queue, NOTICE_STATUS, "{1} has nothing new, so the unsaved edits stay.",
                   path_name(d->path));
    }
}

static void follow_file(document *d, bool may_be_own_save)
{
    level_file file;
    diagnostics report = {0};
    const bool is_read = level_file_read(&file, d->path, &report);
    if (may_be_own_save && level_text_equals(&file.text, &d->base)) {
        d->has_conflict = false;
        d->encoding = file.encoding;
    } else if (!d->is_modified || level_text_equals(&file.text, &d->text)) {
        d->has_conflict = false;
        document_take_file(d, &file, NULL);
        document_announce_file(d);
    } else if (is_read) {
        compare_with_edits(d, &file);
    } else {
        notice_report(d->with.notices, NOTICE_STATUS, "Not reloaded", &report);
    }
    diagnostics_free(&report);
    level_file_free(&file);
}

void document_reload(void *context)
{
    document *d = context;
    d->is_reload_due = d->is_previewing;
    if (d->is_reload_due) {
        return;
    }
    if (d->path == NULL) {
        notice_say(d->with.notices, NOTICE_STATUS, "The level has no file until it is saved.");
        return;
    }
    const bool may_be_own_save = d->expects_own_save;
    d->expects_own_save = false;
    follow_file(d, may_be_own_save);
}
