#include "editor/document/level_draft.h"

#include <stdlib.h>

#include "base/json_fields.h"
#include "editor/document/level_text.h"

enum {
    LEVEL_DRAFT_FORMAT = 1
};

void draft_texts_free(draft_texts *texts)
{
    text_buffer_free(&texts->base);
    text_buffer_free(&texts->text);
}

/* One name for a file however it was reached, even if it has been deleted. */
static char *absolute_path(const char *path)
{
    char *absolute = file_absolute(path);
    if (absolute != NULL) {
        return absolute;
    }
    char *folder = path_folder(path);
    char *absolute_folder = folder != NULL ? file_absolute(folder) : NULL;
    absolute =
        absolute_folder != NULL ? path_join(absolute_folder, path_name(path)) : path_join("", path);
    free(absolute_folder);
    free(folder);
    return absolute;
}

void level_draft_open(level_draft *draft, const char *user_folder, const char *level_path)
{
    *draft = (level_draft){0};
    if (level_path == NULL) {
        draft->series = draft_series_of(user_folder, "new-level", NULL);
        return;
    }
    draft->level_path = absolute_path(level_path);
    draft->series = draft_series_of(user_folder, "level",
                                    draft->level_path != NULL ? draft->level_path : level_path);
}

static void release(level_draft *draft)
{
    file_lock_release(&draft->lock);
    free(draft->path);
    draft->path = NULL;
}

void level_draft_close(level_draft *draft, notices *queue)
{
    worker_close(&draft->writer);
    /* At the top, so that it reaches standard error when the game is ending. */
    notice_report(queue, NOTICE_TOP, "The unsaved edits to the level could not be kept",
                  &draft->problem);
    release(draft);
    free(draft->level_path);
    *draft = (level_draft){0};
}

bool level_draft_take_abandoned(level_draft *draft)
{
    release(draft);
    if (draft->series.user_folder == NULL) {
        return false;
    }
    draft->number = draft_lock_abandoned(&draft->series, draft->number, &draft->lock);
    draft->path = draft->lock.is_held ? draft_path(&draft->series, draft->number) : NULL;
    return draft->path != NULL;
}

static void read_text(json_document *json, const char *key, text_buffer *text)
{
    const char *value = NULL;
    if (!json_as_string(json, json_require(json, json->root, key), &value)) {
        return;
    }
    if (!cJSON_IsTrue(json_member(json->root, "latin1"))) {
        text_append(text, value);
        return;
    }
    while (*value != '\0') {
        const char byte = (char)utf8_next(&value);
        text_append_bytes(text, &byte, 1);
    }
}

bool level_draft_read(const level_draft *draft, draft_texts *texts, diagnostics *report)
{
    *texts = (draft_texts){0};
    json_document json;
    if (json_open(&json, draft->path, report) && json_read_format(&json, LEVEL_DRAFT_FORMAT) != 0) {
        read_text(&json, "base", &texts->base);
        read_text(&json, "text", &texts->text);
    }
    return json_close(&json);
}

void level_draft_set_aside(level_draft *draft, notices *queue, diagnostics *why)
{
    char *aside = file_set_aside(draft->path);
    const diagnostic *worst = diagnostics_worst(why);
    notice_warn(queue, NOTICE_TOP,
                "Unsaved edits to this level could not be read, and are kept in {1}. {2}",
                aside != NULL ? aside : draft->path, worst != NULL ? worst->cause : "");
    diagnostics_free(why);
    free(aside);
    release(draft);
}

bool level_draft_is_busy(level_draft *draft, notices *queue)
{
    if (worker_is_busy(&draft->writer)) {
        return true;
    }
    if (draft->problem.count > 0 && !draft->has_warned) {
        draft->has_warned = true;
        notice_diagnostic(queue, NOTICE_STATUS, "Unsaved edits will be lost on quitting",
                          diagnostics_worst(&draft->problem));
    }
    return false;
}

static void put_as_latin1(json_writer *writer, const char *key, const text_buffer *text)
{
    text_buffer characters = {0};
    for (size_t i = 0; i < text->length; i++) {
        text_append_character(&characters, (uint8_t)text->data[i]);
    }
    json_put_string(writer, key, characters.data != NULL ? characters.data : "");
    writer->text.failed = writer->text.failed || characters.failed;
    text_buffer_free(&characters);
}

static void put_draft(json_writer *writer, const char *level_path, const draft_texts *texts)
{
    json_begin_object(writer, NULL, JSON_LINES);
    json_put_integer(writer, "format", LEVEL_DRAFT_FORMAT);
    if (level_path != NULL) {
        json_put_string(writer, "path", level_path);
    } else {
        json_put_null(writer, "path");
    }
    if (text_is_utf8(&texts->base) && text_is_utf8(&texts->text)) {
        json_put_string(writer, "base", texts->base.data);
        json_put_string(writer, "text", texts->text.data);
    } else {
        json_put_bool(writer, "latin1", true);
        put_as_latin1(writer, "base", &texts->base);
        put_as_latin1(writer, "text", &texts->text);
    }
    json_end_object(writer);
}

static void write_file(void *context)
{
    level_draft *draft = context;
    char *folder = path_folder(draft->path);
    if (folder == NULL || draft->writing.base.failed || draft->writing.text.failed) {
        diagnostics_fail(&draft->problem, draft->path, "cannot write: out of memory");
    } else if (folder_create(folder, &draft->problem)) {
        json_writer writer = {0};
        put_draft(&writer, draft->level_path, &draft->writing);
        json_save(&writer, draft->path, &draft->problem);
    }
    free(folder);
    draft_texts_free(&draft->writing);
}

static void finish_writing(level_draft *draft)
{
    worker_close(&draft->writer);
    diagnostics_free(&draft->problem);
}

void level_draft_write(level_draft *draft, const text_buffer *base, const text_buffer *text)
{
    finish_writing(draft);
    if (draft->path == NULL && draft->series.user_folder != NULL) {
        release(draft);
        draft->number = draft_lock_unused(&draft->series, &draft->lock, &draft->problem);
        draft->path = draft->lock.is_held ? draft_path(&draft->series, draft->number) : NULL;
    }
    if (draft->path == NULL) {
        return;
    }
    draft->writing = (draft_texts){level_text_copy(base), level_text_copy(text)};
    if (!worker_start(&draft->writer, "level draft", write_file, draft)) {
        write_file(draft);
    }
}

void level_draft_remove(level_draft *draft)
{
    finish_writing(draft);
    if (draft->path != NULL) {
        remove(draft->path);
    }
    release(draft);
}
