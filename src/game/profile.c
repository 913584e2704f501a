#include "game/profile.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/json_fields.h"

enum {
    NAME_SIZE = 64
};

typedef struct stored_file {
    const char *stem;
    int32_t format;
    bool (*read)(void *value, json_document *document);
    bool (*save)(const void *value, const char *path, diagnostics *report);
} stored_file;

static bool read_options(void *value, json_document *document)
{
    return options_read(value, document);
}

static bool save_options(const void *value, const char *path, diagnostics *report)
{
    return options_save(value, path, report);
}

static bool read_progress(void *value, json_document *document)
{
    return progress_read(value, document);
}

static bool save_progress(const void *value, const char *path, diagnostics *report)
{
    return progress_save(value, path, report);
}

static const stored_file options_file = {"options", OPTIONS_FORMAT, read_options, save_options};
static const stored_file progress_file = {"progress", PROGRESS_FORMAT, read_progress,
                                          save_progress};

/* For the caller to free. NULL without a folder or memory. */
static char *path_in_folder(const profile *user, const char *name)
{
    return user->folder != NULL ? path_join(user->folder, name) : NULL;
}

static char *path_of(const profile *user, const stored_file *file)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s.json", file->stem);
    return path_in_folder(user, name);
}

typedef enum file_health {
    FILE_SOUND,
    FILE_DAMAGED,
    FILE_NEWER,
    FILE_UNREADABLE
} file_health;

static file_health read_stored(const stored_file *file, const char *path, void *value,
                               diagnostics *report)
{
    text_buffer bytes = {0};
    if (!file_read(path, &bytes, report)) {
        return FILE_UNREADABLE;
    }
    json_document document;
    bool newer = false;
    if (json_open_bytes(&document, path, bytes.data != NULL ? bytes.data : "", bytes.length,
                        report)) {
        const cJSON *format = json_member(document.root, "format");
        newer = cJSON_IsNumber(format) && format->valuedouble > file->format;
        file->read(value, &document);
    }
    text_buffer_free(&bytes);
    if (json_close(&document)) {
        return FILE_SOUND;
    }
    return newer ? FILE_NEWER : FILE_DAMAGED;
}

/* Reads the file into the value if it can. Returns whether the path may be written to. */
static bool load_stored(profile *user, const stored_file *file, void *value)
{
    char *path = path_of(user, file);
    if (path == NULL || !file_exists(path)) {
        free(path);
        return user->folder != NULL;
    }
    diagnostics report = {0};
    char outcome[3 * NAME_SIZE];
    const file_health health = read_stored(file, path, value, &report);
    char *aside = health == FILE_DAMAGED ? file_set_aside(path) : NULL;
    const bool moved = aside != NULL;
    if (moved) {
        snprintf(outcome, sizeof outcome, "The %s file was damaged and is now %s", file->stem,
                 path_name(aside));
    } else if (health == FILE_SOUND) {
        snprintf(outcome, sizeof outcome, "Part of the %s file was not understood", file->stem);
    } else {
        snprintf(outcome, sizeof outcome, "The %s file is left alone, so changes will not be kept",
                 file->stem);
    }
    notice_report(user->notices, NOTICE_TOP, outcome, &report);
    free(aside);
    free(path);
    return health == FILE_SOUND || moved;
}

static bool is_allocated(const char *path, diagnostics *report)
{
    return path != NULL || diagnostics_fail(report, "coyote", "out of memory");
}

static void store(profile *user, const stored_file *file, const void *value)
{
    diagnostics report = {0};
    char *path = path_of(user, file);
    if (!is_allocated(path, &report) || !file->save(value, path, &report)) {
        char outcome[NAME_SIZE];
        snprintf(outcome, sizeof outcome, "Your %s could not be saved", file->stem);
        notice_report(user->notices, NOTICE_TOP, outcome, &report);
    }
    diagnostics_free(&report);
    free(path);
}

void profile_open(profile *user, const char *folder, notices *queue)
{
    *user = (profile){.folder = folder, .notices = queue};
    options_reset(&user->options);
    load_stored(user, &options_file, &user->options);
    load_stored(user, &progress_file, &user->progress);
}

void profile_close(profile *user)
{
    progress_free(&user->progress);
}

void profile_save_options(profile *user)
{
    options on_disk;
    if (load_stored(user, &options_file, &on_disk)) {
        store(user, &options_file, &user->options);
    }
}

static char *ghost_path(const profile *user, time_key key)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "ghosts/%016" PRIx64 "-%016" PRIx64 ".json", key.level_hash,
             key.tuning_hash);
    return path_in_folder(user, name);
}

static void store_ghost(profile *user, time_key key, const replay *recording)
{
    diagnostics report = {0};
    char *path = ghost_path(user, key);
    char *folder = path != NULL ? path_folder(path) : NULL;
    if (!is_allocated(folder, &report) || !folder_create(folder, &report) ||
        !replay_save(recording, path, &report)) {
        notice_report(user->notices, NOTICE_TOP, "The ghost of this run could not be saved",
                      &report);
    }
    diagnostics_free(&report);
    free(folder);
    free(path);
}

void profile_add_finish(profile *user, const char *level_id, best_time run, const replay *recording)
{
    const bool writable = load_stored(user, &progress_file, &user->progress);
    const best_time *old = progress_find_time(&user->progress, run.time_key);
    const bool best = recording != NULL && (old == NULL || run.ticks < old->ticks);
    if (!progress_add_level(&user->progress, level_id, run.coins) ||
        (best && !progress_add_time(&user->progress, run))) {
        notice_warn(user->notices, NOTICE_TOP, "There is no room for this run in your progress.");
    }
    if (writable) {
        store(user, &progress_file, &user->progress);
    }
    if (writable && best) {
        store_ghost(user, run.time_key, recording);
    }
}

bool profile_load_ghost(const profile *user, time_key key, replay *recording)
{
    *recording = (replay){0};
    const best_time *best = progress_find_time(&user->progress, key);
    char *path = best != NULL ? ghost_path(user, key) : NULL;
    const bool found = path != NULL && replay_load(recording, path, NULL) &&
                       replay_ticks(recording) == (uint32_t)best->ticks;
    if (!found) {
        replay_free(recording);
    }
    free(path);
    return found;
}
