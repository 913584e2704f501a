#include "lessons/course.h"

#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/file.h"
#include "base/json_fields.h"

static void add_lesson(course *c, const char *path)
{
    diagnostics report = {0};
    if (!ARRAY_RESERVE(c->lessons, c->capacity, c->count + 1)) {
        diagnostics_fail(&report, path, "out of memory");
    } else if (lesson_load(&c->lessons[c->count], path, &report)) {
        c->count++;
    }
    notice_report(c->notices, NOTICE_TOP, "A lesson has a mistake", &report);
}

static void add_lessons(course *c, const char *folder)
{
    char shipped[ASSETS_PATH_SIZE];
    diagnostics report = {0};
    path_list files = {0};
    if (folder == NULL && !assets_path("assets/lessons", shipped)) {
        diagnostics_fail(&report, "coyote", "%s", SDL_GetError());
    } else {
        folder_list(folder != NULL ? folder : shipped, &files, &report);
    }
    notice_report(c->notices, NOTICE_TOP, "The lessons could not be listed", &report);
    path_list_sort_naturally(&files);
    for (int32_t i = 0; i < files.count; i++) {
        if (strcmp(path_extension(files.paths[i]), ".json") == 0) {
            add_lesson(c, files.paths[i]);
        }
    }
    path_list_free(&files);
}

/* Adds the file's lessons to those done. Returns whether it may be written over. */
static bool read_done(course *c, const char *path, diagnostics *report)
{
    if (!file_exists(path)) {
        return true;
    }
    json_document document;
    if (json_open(&document, path, report) &&
        json_read_format(&document, COURSE_DONE_FORMAT) != 0) {
        const cJSON *ids = json_as_array(&document, json_require(&document, document.root, "done"));
        const cJSON *entry = NULL;
        cJSON_ArrayForEach (entry, ids) {
            const char *id = NULL;
            if (json_as_string(&document, entry, &id) && !path_list_add(&c->done, id)) {
                json_error(&document, NULL, "out of memory");
            }
        }
    }
    return json_close(&document);
}

static void write_done(const course *c, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", COURSE_DONE_FORMAT);
    json_begin_array(&writer, "done", JSON_LINES);
    for (int32_t i = 0; i < c->done.count; i++) {
        json_put_string(&writer, NULL, c->done.paths[i]);
    }
    json_end_array(&writer);
    json_end_object(&writer);
    json_save(&writer, path, report);
}

/* It reads before it saves, to take in what another window has saved. */
static void sync_done(course *c, bool saves)
{
    char *path = c->user_folder != NULL ? path_join(c->user_folder, COURSE_DONE_FILE) : NULL;
    diagnostics report = {0};
    if (path != NULL && read_done(c, path, &report) && saves) {
        write_done(c, path, &report);
    }
    notice_report(c->notices, NOTICE_TOP, "Finished lessons will not be remembered", &report);
    free(path);
}

void course_open(course *c, const char *folder, const char *user_folder, notices *queue)
{
    *c = (course){.user_folder = user_folder, .notices = queue};
    add_lessons(c, folder);
    sync_done(c, false);
}

void course_close(course *c)
{
    for (int32_t i = 0; i < c->count; i++) {
        lesson_free(&c->lessons[i]);
    }
    free(c->lessons);
    path_list_free(&c->done);
    *c = (course){0};
}

bool course_is_done(const course *c, int32_t index)
{
    return path_list_has(&c->done, c->lessons[index].id);
}

void course_mark_done(course *c, int32_t index)
{
    if (!course_is_done(c, index) && path_list_add(&c->done, c->lessons[index].id)) {
        sync_done(c, true);
    }
}
