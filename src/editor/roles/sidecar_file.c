#include "editor/roles/sidecar_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/import/sidecar.h"
#include "editor/document/level_text.h"

void sidecar_file_close(sidecar_file *file)
{
    free(file->path);
    text_buffer_free(&file->text);
    history_free(&file->history);
    *file = (sidecar_file){.with = file->with};
}

static bool check_bytes(const char *path, const level_file *found, diagnostics *report)
{
    json_document document;
    if (json_open_bytes(&document, path, found->bytes.data, found->bytes.length, report)) {
        sidecar_check(&document);
    }
    return json_close(&document) &&
           (found->text.data != NULL || diagnostics_fail(report, path, "save it as UTF-8 first"));
}

/* Takes over the text. */
static void set_text(sidecar_file *file, text_buffer *text)
{
    text_buffer_free(&file->text);
    file->text = *text;
    *text = (text_buffer){0};
}

static bool take_found(sidecar_file *file, level_file *found, diagnostics *report)
{
    text_append(&found->text, "");
    const bool is_new_step =
        file->text.data != NULL && !level_text_equals(&file->text, &found->text);
    if (found->text.failed ||
        (is_new_step && !history_add(&file->history, &file->text, &found->text))) {
        return diagnostics_fail(report, file->path, "out of memory");
    }
    set_text(file, &found->text);
    file->encoding = level_file_exists(found) ? found->encoding : file->encoding;
    return true;
}

bool sidecar_file_read(sidecar_file *file, diagnostics *report)
{
    if (file->path == NULL) {
        text_buffer path = {0};
        text_append_format(&path, "%s" SIDECAR_SUFFIX, session_path(file->with->session));
        if (path.failed) {
            text_buffer_free(&path);
            return diagnostics_fail(report, "coyote", "out of memory");
        }
        file->path = path.data;
    }
    level_file found;
    const bool is_read = level_file_read(&found, file->path, report) &&
                         (!level_file_exists(&found) || check_bytes(file->path, &found, report)) &&
                         take_found(file, &found, report);
    level_file_free(&found);
    return is_read;
}

/* A role can take a map past a limit, as when a thousand tiles become enemies. */
static bool map_loads_with(const sidecar_file *file, const text_buffer *text, diagnostics *report)
{
    const char *map = session_path(file->with->session);
    const char *json = text->length > 0 ? text->data : "{}";
    json_document tried;
    level loaded = {0};
    const bool loads = json_open_bytes(&tried, file->path, json, strlen(json), report) &&
                       level_load(&loaded, map,
                                  &(level_options){.room = level_list_room(file->with->levels, map),
                                                   .sidecar = &tried},
                                  report);
    level_free(&loaded);
    return json_close(&tried) && loads;
}

static bool write_text(const sidecar_file *file, const text_buffer *text, diagnostics *report)
{
    if (text->length == 0) {
        /* The write refuses a read-only file, which the removal would not. */
        return file_write(file->path, "{}", 2, report) &&
               (remove(file->path) == 0 ||
                diagnostics_fail(report, file->path, "cannot remove it: %s", strerror(errno)));
    }
    text_buffer bytes = level_text_encode(text, file->encoding);
    const bool is_written = bytes.failed ? diagnostics_fail(report, file->path, "out of memory")
                                         : file_write(file->path, bytes.data, bytes.length, report);
    text_buffer_free(&bytes);
    return is_written;
}

static bool write_and_show(const sidecar_file *file, const text_buffer *text, diagnostics *report)
{
    if (text->failed) {
        return diagnostics_fail(report, file->path, "out of memory");
    }
    if (!map_loads_with(file, text, report) || !write_text(file, text, report)) {
        return false;
    }
    session_reload(file->with->session);
    notices_clear(file->with->notices, NOTICE_BANNER); /* the inspector shows the warnings */
    return true;
}

bool sidecar_file_change(sidecar_file *file, const text_buffer *text, diagnostics *report)
{
    if (level_text_equals(text, &file->text)) {
        return true;
    }
    text_buffer copy = level_text_copy(text);
    const bool is_changed = write_and_show(file, &copy, report);
    if (is_changed && !history_add(&file->history, &file->text, &copy)) {
        history_free(&file->history); /* its steps no longer lead to the text */
    }
    if (is_changed) {
        set_text(file, &copy);
    }
    text_buffer_free(&copy);
    return is_changed;
}

bool sidecar_file_move(sidecar_file *file, history_direction direction, diagnostics *report)
{
    if (!history_can_move(&file->history, direction)) {
        return true;
    }
    text_buffer text = history_peek(&file->history, direction, &file->text);
    const bool is_moved = write_and_show(file, &text, report);
    if (is_moved) {
        history_move(&file->history, direction);
        set_text(file, &text);
    }
    text_buffer_free(&text);
    return is_moved;
}
