#include "editor/document/document_state.h"

bool document_is_current(const document *d)
{
    return session_level_opening(d->with.session) == d->opening;
}

bool document_may_change(const document *d)
{
    if (d->has_conflict) {
        notice_warn(d->with.notices, NOTICE_STATUS,
                    "{1} has changed outside the game too. Choose which side to keep.",
                    path_name(d->path));
    }
    return document_is_current(d) && !d->has_conflict;
}

void document_show(document *d, level *read, const text_buffer *text)
{
    session_swap_level(d->with.session, read, d->path != NULL && level_text_equals(text, &d->base));
}

static void take_text(document *d, text_buffer *to, text_buffer *from)
{
    text_buffer_free(to);
    *to = *from;
    *from = (text_buffer){0};
    d->is_modified = !level_text_equals(&d->text, &d->base);
    d->is_draft_stale = true;
}

void document_set_text(document *d, text_buffer *text, editable_level *as_read)
{
    take_text(d, &d->text, text);
    editable_level_free(&d->level);
    d->level = *as_read;
    *as_read = (editable_level){0};
    d->revision++;
}

void document_set_base(document *d, text_buffer *base)
{
    take_text(d, &d->base, base);
}

bool document_show_text(document *d, diagnostics *report)
{
    level read;
    if (!level_text_read(&read, &d->text, d->path, report)) {
        return false;
    }
    document_show(d, &read, &d->text);
    return true;
}

bool document_change_text(document *d, const text_buffer *text, text_change change,
                          diagnostics *report)
{
    level read;
    if (!level_text_read(&read, text, d->path, report)) {
        return false;
    }
    const bool differs = !level_text_equals(text, &d->text);
    const bool is_step = differs && change != CHANGE_FROM_HISTORY;
    editable_level editable = editable_level_of(&read);
    text_buffer copy = level_text_copy(text);
    text_buffer base = change == CHANGE_TO_BASE ? level_text_copy(text) : (text_buffer){0};
    const bool has_memory = editable.problem == NULL && !copy.failed && !base.failed &&
                            (!is_step || history_add(&d->history, &d->text, text));
    if (has_memory) {
        if (differs) {
            document_set_text(d, &copy, &editable);
        }
        if (change == CHANGE_TO_BASE) {
            document_set_base(d, &base);
            d->reloads += differs;
        }
        document_show(d, &read, &d->text);
    }
    text_buffer_free(&base);
    text_buffer_free(&copy);
    editable_level_free(&editable);
    level_free(&read);
    return has_memory || diagnostics_fail(report, "coyote", "out of memory");
}
