/* Previews, commits, undo and redo. */
#include "content/level/level_patch.h"
#include "editor/document/reload.h"

/* Takes over the text. */
static bool show_preview(document *d, text_buffer *text)
{
    level read;
    diagnostics report = {0};
    if (!level_text_read(&read, text, d->path, &report)) {
        const diagnostic *why = diagnostics_worst(&report);
        /* Its line and column are in a text that the designer never sees. */
        notice_warn(d->with.notices, NOTICE_STATUS, "Not changed: {1}.",
                    why != NULL ? why->cause : "out of memory");
        diagnostics_free(&report);
        text_buffer_free(text);
        return false;
    }
    diagnostics_free(&report);
    document_show(d, &read, text);
    text_buffer_free(&d->preview);
    d->preview = *text;
    return true;
}

bool document_preview(document *d, const editable_level *edited)
{
    if (!document_may_change(d)) {
        return false;
    }
    if (d->origin == ORIGIN_IMPORTED) {
        notice_warn(d->with.notices, NOTICE_STATUS,
                    "A Tiled or LDtk map cannot be edited here, but a copy of it can.");
        return false;
    }
    if (edited->problem != NULL) {
        notice_warn(d->with.notices, NOTICE_STATUS, "Not changed. {1}",
                    tr_in("edit", edited->problem));
        return false;
    }
    text_buffer text = level_patch(&d->text, &d->level, edited);
    if (level_text_equals(&text, d->preview.data != NULL ? &d->preview : &d->text)) {
        text_buffer_free(&text);
    } else if (!show_preview(d, &text)) {
        return false;
    }
    d->is_previewing = true;
    return true;
}

static bool preview_differs(const document *d)
{
    return d->preview.data != NULL && !level_text_equals(&d->preview, &d->text);
}

void document_cancel(document *d)
{
    const bool is_current = document_is_current(d);
    if (is_current && preview_differs(d)) {
        diagnostics report = {0};
        if (!document_show_text(d, &report)) {
            notice_report(d->with.notices, NOTICE_STATUS, "The level cannot be shown", &report);
        }
        diagnostics_free(&report);
    }
    text_buffer_free(&d->preview);
    d->is_previewing = false;
    if (is_current && d->is_reload_due) {
        document_reload(d);
    }
}

void document_commit(document *d)
{
    if (document_is_current(d) && preview_differs(d)) {
        /* The session has the preview, so there is no need to read it again. */
        editable_level as_read = editable_level_of(session_level(d->with.session));
        if (as_read.problem == NULL && history_add(&d->history, &d->text, &d->preview)) {
            document_set_text(d, &d->preview, &as_read);
        } else {
            notice_warn(d->with.notices, NOTICE_STATUS, "Not changed: out of memory.");
        }
        editable_level_free(&as_read);
    }
    document_cancel(d);
}

static void move_in_history(document *d, history_direction direction)
{
    document_cancel(d);
    if (!document_may_change(d) || !history_can_move(&d->history, direction)) {
        return;
    }
    diagnostics report = {0};
    text_buffer text = history_peek(&d->history, direction, &d->text);
    if (document_change_text(d, &text, CHANGE_FROM_HISTORY, &report)) {
        history_move(&d->history, direction);
    } else {
        notice_report(d->with.notices, NOTICE_STATUS, "Not changed", &report);
    }
    diagnostics_free(&report);
    text_buffer_free(&text);
}

void document_undo(document *d)
{
    move_in_history(d, HISTORY_UNDO);
}

void document_redo(document *d)
{
    move_in_history(d, HISTORY_REDO);
}
