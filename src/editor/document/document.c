/* A document's life: it opens with any unsaved work, keeps its draft up to date, and closes. */
#include <stdlib.h>

#include "analysis/lint.h"
#include "editor/document/origin.h"
#include "editor/document/reload.h"

/* From a change to the writing of its draft, so that a run of quick edits shares one write. */
static const double draft_delay_seconds = 0.5;

/* Takes over the draft's base. False after an error, with nothing changed. */
static bool restore(document *d, draft_texts *kept, diagnostics *report)
{
    level base;
    if (!level_text_read(&base, &kept->base, d->draft.path, report)) {
        return false;
    }
    level_free(&base);
    if (!document_change_text(d, &kept->text, CHANGE_NEW_STEP, report)) {
        return false;
    }
    document_set_base(d, &kept->base);
    level_file file = {0};
    d->has_conflict = d->is_modified && d->path != NULL && level_file_read(&file, d->path, NULL) &&
                      document_file_has_changed(d, &file);
    level_file_free(&file);
    notice_say(d->with.notices, NOTICE_STATUS,
               d->has_conflict ? "Restored unsaved edits to this level. Its file has changed since."
                               : "Restored unsaved edits to this level. Undo takes them back.");
    return true;
}

/* If several windows left drafts, the others wait for later openings. */
static void restore_unsaved_work(document *d)
{
    bool is_restored = false;
    while (!is_restored && level_draft_take_abandoned(&d->draft)) {
        draft_texts kept;
        diagnostics report = {0};
        const bool is_read = level_draft_read(&d->draft, &kept, &report);
        if (is_read && d->path != NULL && level_text_equals(&kept.text, &d->text)) {
            level_draft_remove(&d->draft); /* the file has it all */
        } else {
            is_restored = is_read && restore(d, &kept, &report);
            if (!is_restored) {
                level_draft_set_aside(&d->draft, d->with.notices, &report);
            }
        }
        diagnostics_free(&report);
        draft_texts_free(&kept);
    }
}

/* The draft of a new level is no part of a map, or of a level that came through a pipe. */
static bool takes_drafts(const tool_context *with)
{
    const document_origin origin = origin_of_session(with);
    return origin == ORIGIN_NEW ? session_level(with->session)->files.count == 0
                                : origin != ORIGIN_IMPORTED;
}

document *document_open(const tool_context *with)
{
    document *d = calloc(1, sizeof *d);
    if (d == NULL) {
        notice_warn(with->notices, NOTICE_STATUS, "There is not enough memory to edit the level.");
        return NULL;
    }
    d->with = *with;
    d->opening = session_level_opening(with->session);
    diagnostics report = {0};
    if (!document_begin(d, &report)) {
        notice_report(with->notices, NOTICE_STATUS, "The level cannot be edited", &report);
        free(d);
        return NULL;
    }
    diagnostics_free(&report);
    level_draft_open(&d->draft, with->user_folder, d->path);
    if (takes_drafts(with)) {
        restore_unsaved_work(d);
    }
    return d;
}

bool document_has_unsaved_work(const tool_context *with)
{
    if (!takes_drafts(with)) {
        return false;
    }
    level_draft draft;
    level_draft_open(&draft, with->user_folder, origin_path(with));
    const bool has_draft = level_draft_take_abandoned(&draft);
    level_draft_close(&draft, with->notices);
    return has_draft;
}

static void update_draft(document *d)
{
    if (d->is_modified) {
        level_draft_write(&d->draft, &d->base, &d->text);
    } else {
        level_draft_remove(&d->draft);
    }
    d->is_draft_stale = false;
    d->stale_seconds = 0;
}

void document_close(document *d)
{
    if (d == NULL) {
        return;
    }
    if (document_is_current(d)) {
        session_set_reloader(d->with.session, NULL, NULL);
    }
    update_draft(d); /* even if it is not stale, as the last write may have failed */
    level_draft_close(&d->draft, d->with.notices);
    history_free(&d->history);
    editable_level_free(&d->level);
    text_buffer_free(&d->preview);
    text_buffer_free(&d->base);
    text_buffer_free(&d->text);
    free(d->path);
    free(d);
}

void document_update(document *d, double seconds)
{
    document_follow_map(d);
    const bool is_busy = level_draft_is_busy(&d->draft, d->with.notices);
    if (!d->is_draft_stale) {
        return;
    }
    d->stale_seconds += seconds;
    if (!is_busy && (!d->is_modified || d->stale_seconds >= draft_delay_seconds)) {
        update_draft(d);
    }
}

document_status document_get_status(const document *d)
{
    return (document_status){.origin = d->origin,
                             .is_modified = d->is_modified,
                             .can_undo = history_can_move(&d->history, HISTORY_UNDO),
                             .can_redo = history_can_move(&d->history, HISTORY_REDO),
                             .has_conflict = d->has_conflict,
                             .revision = d->revision,
                             .reloads = d->reloads};
}

const editable_level *document_level(const document *d)
{
    return &d->level;
}

void document_check(const document *d, diagnostics *report)
{
    const tuning_layers *layers = session_tuning_layers(d->with.session);
    lint_options how = {.tuning = &layers->base, .settings = &layers->forced};
    level checked = {0};
    if (d->origin == ORIGIN_IMPORTED && origin_is_file(d->path)) {
        how.room = level_list_room(d->with.levels, d->path);
        lint_load_level(&checked, d->path, &how, report);
    } else {
        json_document json;
        json_open_bytes(&json, d->path != NULL ? d->path : UNSAVED_LEVEL_NAME, d->text.data,
                        d->text.length, report);
        lint_read_level(&checked, &json, &how);
        json_close(&json);
    }
    level_free(&checked);
}
