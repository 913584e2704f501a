#include "editor/document/origin.h"

#include <stdlib.h>
#include <string.h>

#include "editor/document/reload.h"

static bool is_map(const level *lvl)
{
    return lvl->files.count > 0 && lvl->row_lines == NULL;
}

bool origin_is_file(const char *path)
{
    /* These can lead to a regular file, but stay with the old one when a save replaces it. */
    const bool is_descriptor =
        strcmp(path, "/dev/stdin") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
    return !is_descriptor && (file_is_regular(path) || !file_exists(path));
}

document_origin origin_of_session(const tool_context *with)
{
    const level *lvl = session_level(with->session);
    if (is_map(lvl)) {
        return ORIGIN_IMPORTED;
    }
    if (lvl->files.count == 0 || !origin_is_file(lvl->files.paths[0])) {
        return ORIGIN_NEW;
    }
    return level_list_is_shipped(with->levels, lvl->files.paths[0]) ? ORIGIN_SHIPPED : ORIGIN_FILE;
}

const char *origin_path(const tool_context *with)
{
    return origin_of_session(with) != ORIGIN_NEW ? session_path(with->session) : NULL;
}

/* What a document begins with. It owns all that it points to. */
typedef struct first_text {
    text_buffer text;
    text_encoding encoding;
    level read;
    bool is_in_session; /* the session's level is what the text reads as */
} first_text;

/* With no file, or a broken one, the text is made from the level that is being played. */
static bool read_first_text(first_text *first, const tool_context *with, diagnostics *report)
{
    const char *path = origin_path(with);
    const level *played = session_level(with->session);
    *first = (first_text){.text = level_text_of(played), .is_in_session = true};
    level_file file = {0};
    const bool is_from_file = path != NULL && !is_map(played) &&
                              level_file_read(&file, path, NULL) &&
                              level_text_read(&first->read, &file.text, path, NULL);
    first->encoding = file.encoding;
    if (is_from_file) {
        text_buffer as_written = level_text_of(&first->read);
        first->is_in_session = level_text_equals(&as_written, &first->text);
        text_buffer_free(&as_written);
        text_buffer_free(&first->text);
        first->text = file.text;
        file.text = (text_buffer){0};
    }
    level_file_free(&file);
    return is_from_file || level_text_read(&first->read, &first->text, path, report);
}

static void take_origin(document *d, document_origin origin, char *path)
{
    free(d->path);
    d->origin = origin;
    d->path = path;
    d->map_revision = session_level_revision(d->with.session);
    session_set_reloader(d->with.session, origin == ORIGIN_IMPORTED ? NULL : document_reload, d);
}

bool document_begin(document *d, diagnostics *report)
{
    first_text first;
    if (!read_first_text(&first, &d->with, report)) {
        text_buffer_free(&first.text);
        return false;
    }
    const document_origin origin = origin_of_session(&d->with);
    char *path = origin != ORIGIN_NEW ? path_join("", session_path(d->with.session)) : NULL;
    editable_level editable = editable_level_of(&first.read);
    text_buffer base = level_text_copy(&first.text);
    const bool has_memory =
        (path != NULL || origin == ORIGIN_NEW) && editable.problem == NULL && !base.failed;
    if (has_memory) {
        take_origin(d, origin, path);
        history_free(&d->history);
        document_set_text(d, &first.text, &editable);
        document_set_base(d, &base);
        d->encoding = first.encoding;
        if (!first.is_in_session) {
            document_show(d, &first.read, &d->text);
        }
    } else {
        free(path);
    }
    text_buffer_free(&base);
    editable_level_free(&editable);
    text_buffer_free(&first.text);
    level_free(&first.read);
    return has_memory || diagnostics_fail(report, "coyote", "out of memory");
}

void document_follow_map(document *d)
{
    const session *s = d->with.session;
    const uint32_t revision = session_level_revision(s);
    if (!document_is_current(d) || revision == d->map_revision ||
        (d->origin != ORIGIN_IMPORTED && !is_map(session_level(s)))) {
        return;
    }
    d->map_revision = revision;
    diagnostics report = {0};
    if (document_begin(d, &report)) {
        d->reloads++;
    } else {
        notice_report(d->with.notices, NOTICE_STATUS, "The editor has the map as it was", &report);
    }
    diagnostics_free(&report);
}
