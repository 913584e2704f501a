#include "cli/playtest/recordings.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

typedef struct recorder {
    tested_level *subject;
    const arguments *given;
    text_buffer stem; /* each file's name begins with it */
    diagnostics report;
    bool was_refused;
} recorder;

static size_t stem_length(const char *file)
{
    return (size_t)(path_extension(file) - path_name(file));
}

/* Case is ignored, as some file systems ignore it. */
static bool any_stems_are_equal(const level_operands *operands)
{
    const level_operand *levels = operands->levels;
    for (int32_t i = 0; i < operands->count; i++) {
        const size_t length = stem_length(levels[i].file);
        for (int32_t other = 0; other < i; other++) {
            if (stem_length(levels[other].file) == length &&
                SDL_strncasecmp(path_name(levels[i].file), path_name(levels[other].file), length) ==
                    0) {
                return true;
            }
        }
    }
    return false;
}

/* For the caller to free. NULL, with an error, without memory. */
static char *path_ending_in(recorder *r, const char *ending)
{
    text_buffer name = {0};
    text_append_format(&name, "%s%s.json", r->stem.failed ? "" : r->stem.data, ending);
    char *path = r->stem.failed || name.failed ? NULL : path_join(r->given->output, name.data);
    text_buffer_free(&name);
    if (path == NULL) {
        diagnostics_fail(&r->report, r->subject->file, "out of memory");
    }
    return path;
}

static bool file_holds(const char *path, const char *text)
{
    text_buffer contents = {0};
    const bool holds = file_is_regular(path) && file_read(path, &contents, NULL) &&
                       contents.data != NULL && strcmp(contents.data, text) == 0;
    text_buffer_free(&contents);
    return holds;
}

/*
 * Recordings made with --from play only on the level with its spawn moved. An earlier copy that
 * differs may have been edited, so it is kept, and this one and its recordings take a number.
 */
static bool write_moved_level(recorder *r)
{
    json_writer writer = {0};
    level_put(&writer, &r->subject->loaded.level);
    char *text = json_finish(&writer);
    if (text == NULL) {
        return diagnostics_fail(&r->report, r->subject->file, "out of memory");
    }
    text_append_format(&r->stem, ".from-%d-%d", r->given->from.column, r->given->from.row);
    char number[16] = "";
    char *path = path_ending_in(r, number);
    for (int32_t copy = 2; path != NULL && file_exists(path) && !file_holds(path, text); copy++) {
        snprintf(number, sizeof number, ".%d", copy);
        free(path);
        path = path_ending_in(r, number);
    }
    text_append(&r->stem, number);
    if (path != NULL &&
        (file_exists(path) || file_write_new(path, text, strlen(text), &r->report))) {
        r->subject->moved_level_path = path;
    } else {
        free(path);
    }
    free(text);
    return r->subject->moved_level_path != NULL;
}

/* Returns its path for the caller to free, or NULL if it was not written. */
static char *write_recording(recorder *r, const route *played, const char *ending)
{
    const inputs *loaded = &r->subject->loaded;
    char *path = path_ending_in(r, ending);
    replay recording = {0};
    bool is_written = false;
    if (path == NULL || !inputs_allow_output(loaded, r->given, path, "replay")) {
        r->was_refused = true;
    } else if (route_record(played, loaded->level.name, loaded->level.world, &loaded->tuning,
                            &recording)) {
        is_written = replay_save(&recording, path, &r->report);
    } else {
        diagnostics_fail(&r->report, path, "out of memory");
    }
    replay_free(&recording);
    if (!is_written) {
        free(path);
        return NULL;
    }
    return path;
}

static void write_recordings(recorder *r)
{
    const playtest_result *result = &r->subject->now.result;
    if (result->solved) {
        r->subject->route_path = write_recording(r, &result->route, ".route");
    }
    /* It stops at a failure, so that the paths stay in the order of the traps. */
    bool is_written = true;
    for (size_t i = 0; i < result->trap_count && is_written; i++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".trap-%zu", i + 1);
        char *path = write_recording(r, &result->traps[i].way_in, ending);
        is_written = path != NULL && path_list_add(&r->subject->trap_paths, path);
        free(path);
    }
}

bool recordings_write(tested_level *subject, const playtest_command *command)
{
    const arguments *given = command->given;
    recorder r = {.subject = subject, .given = given};
    /* All the levels are numbered or none, since "1-a" may be the name of another. */
    if (any_stems_are_equal(&command->operands)) {
        text_append_format(&r.stem, "%d-", subject->index + 1);
    }
    text_append_bytes(&r.stem, path_name(subject->file), stem_length(subject->file));
    if (!given->has_from || write_moved_level(&r)) {
        write_recordings(&r);
    }
    text_buffer_free(&r.stem);
    return report_finish(&r.report) == STATUS_DONE && !r.was_refused;
}
