#include "game/profile.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"

enum {
    NAME_SIZE = 64
};

typedef enum stored_file {
    STORED_OPTIONS,
    STORED_PROGRESS
} stored_file;

static const struct {
    const char *name;
    const char *left_alone, *not_saved;
    const char *flawed, *damaged; /* with the name that it was given */
} stored_files[] = {
    [STORED_OPTIONS] = {"options.json",
                        TR_MARK("The options file is left alone, so changes will not be kept"),
                        TR_MARK("Your options could not be saved"),
                        TR_MARK("The old options file had a mistake and is kept as {1}"),
                        TR_MARK("The options file was damaged and is now {1}")},
    [STORED_PROGRESS] = {"progress.json",
                         TR_MARK("The progress file is left alone, so changes will not be kept"),
                         TR_MARK("Your progress could not be saved"),
                         TR_MARK("The old progress file had a mistake and is kept as {1}"),
                         TR_MARK("The progress file was damaged and is now {1}")},
};

/* For the caller to free. NULL without a folder or memory. */
static char *path_of(const profile *user, stored_file file)
{
    return user->folder != NULL ? path_join(user->folder, stored_files[file].name) : NULL;
}

typedef enum file_health {
    FILE_SOUND,     /* or not there */
    FILE_FLAWED,    /* all was read but the parts that the report names */
    FILE_DAMAGED,   /* nothing could be read */
    FILE_OFF_LIMITS /* it cannot be opened, or is from a newer release */
} file_health;

static file_health read_document(profile *into, stored_file file, json_document *document)
{
    const int32_t newest = file == STORED_OPTIONS ? OPTIONS_FORMAT : PROGRESS_FORMAT;
    if (json_read_format(document, newest) == 0) {
        const double format = cJSON_GetNumberValue(json_member(document->root, "format"));
        return format > newest ? FILE_OFF_LIMITS : FILE_DAMAGED;
    }
    if (file == STORED_OPTIONS) {
        options_read(&into->options, document);
    } else {
        progress_read(&into->progress, document);
    }
    return diagnostics_worst(document->report) != NULL ? FILE_FLAWED : FILE_SOUND;
}

static file_health read_stored(profile *into, stored_file file, const char *path,
                               diagnostics *report)
{
    text_buffer bytes = {0};
    if (!file_exists(path)) {
        return FILE_SOUND;
    }
    if (!file_read(path, &bytes, report)) {
        return FILE_OFF_LIMITS;
    }
    json_document document;
    const bool parsed = json_open_bytes(&document, path, bytes.data != NULL ? bytes.data : "",
                                        bytes.length, report);
    const file_health health = parsed ? read_document(into, file, &document) : FILE_DAMAGED;
    text_buffer_free(&bytes);
    json_close(&document);
    return health;
}

static void name_flaws(notices *queue, const diagnostics *report)
{
    for (int32_t i = 0; i < report->count; i++) {
        if (report->list[i].severity != SEVERITY_NOTE) {
            notice_diagnostic(queue, NOTICE_TOP, "A mistake is ignored", &report->list[i]);
        }
    }
}

/* Renames a file that must not be written over, if it may. Returns whether the path is then free.
 */
static bool set_aside(notices *queue, stored_file file, const char *path, file_health health,
                      diagnostics *report)
{
    char *aside = health != FILE_OFF_LIMITS ? file_set_aside(path) : NULL;
    if (aside == NULL) {
        notice_report(queue, NOTICE_TOP, stored_files[file].left_alone, report);
        return false;
    }
    const char *outcome =
        health == FILE_FLAWED ? stored_files[file].flawed : stored_files[file].damaged;
    notice_report_parts(queue, NOTICE_TOP, TR_PARTS(outcome, path_name(aside)), report);
    free(aside);
    return true;
}

typedef enum load_purpose {
    TO_START, /* a flawed file stays in place, for its owner to correct */
    TO_SAVE
} load_purpose;

/* Reads what it can of the file. Returns whether the path may be written to. */
static bool load_stored(profile *user, stored_file file, load_purpose purpose)
{
    char *path = path_of(user, file);
    if (path == NULL) {
        return user->folder != NULL;
    }
    diagnostics report = {0};
    const file_health health = read_stored(user, file, path, &report);
    bool writable = health == FILE_SOUND;
    if (health == FILE_FLAWED && purpose == TO_START) {
        name_flaws(user->notices, &report);
    } else if (!writable) {
        writable = set_aside(user->notices, file, path, health, &report);
    }
    diagnostics_free(&report);
    free(path);
    return writable;
}

static void store(profile *user, stored_file file)
{
    diagnostics report = {0};
    char *path = path_of(user, file);
    if (path == NULL) {
        diagnostics_fail(&report, "coyote", "out of memory");
    } else if (file == STORED_OPTIONS) {
        options_save(&user->options, path, &report);
    } else {
        progress_save(&user->progress, path, &report);
    }
    notice_report(user->notices, NOTICE_TOP, stored_files[file].not_saved, &report);
    free(path);
}

void profile_open(profile *user, const char *folder, notices *queue)
{
    *user = (profile){.folder = folder, .notices = queue};
    options_reset(&user->options);
    load_stored(user, STORED_OPTIONS, TO_START);
    load_stored(user, STORED_PROGRESS, TO_START);
}

void profile_close(profile *user)
{
    progress_free(&user->progress);
}

void profile_save_options(profile *user)
{
    profile on_disk = *user;
    if (load_stored(&on_disk, STORED_OPTIONS, TO_SAVE)) {
        store(user, STORED_OPTIONS);
    }
}

static char *ghost_path(const profile *user, time_key key)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "ghosts/%016" PRIx64 "-%016" PRIx64 ".json", key.level_hash,
             key.tuning_hash);
    return user->folder != NULL ? path_join(user->folder, name) : NULL;
}

static void store_ghost(profile *user, time_key key, const replay *recording)
{
    diagnostics report = {0};
    char *path = ghost_path(user, key);
    char *folder = path != NULL ? path_folder(path) : NULL;
    if (folder == NULL) {
        diagnostics_fail(&report, "coyote", "out of memory");
    } else if (folder_create(folder, &report)) {
        replay_save(recording, path, &report);
    }
    notice_report(user->notices, NOTICE_TOP, "The ghost of this run could not be saved", &report);
    free(folder);
    free(path);
}

void profile_add_finish(profile *user, const char *id, best_time run, medal_set earned,
                        const replay *recording)
{
    const bool writable = load_stored(user, STORED_PROGRESS, TO_SAVE);
    const best_time *old = progress_find_time(&user->progress, run.time_key);
    const bool best = recording != NULL && (old == NULL || run.ticks < old->ticks);
    if (!progress_add_finish(&user->progress, id, best_time_figures(run), earned) ||
        (best && !progress_add_time(&user->progress, run))) {
        notice_warn(user->notices, NOTICE_TOP, "There is no room for this run in your progress.");
    }
    if (writable) {
        store(user, STORED_PROGRESS);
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

void profile_list_tunings(const char *user_folder, path_list *paths)
{
    char *folder = user_folder != NULL ? path_join(user_folder, PROFILE_TUNINGS_FOLDER) : NULL;
    path_list files = {0};
    if (folder != NULL && folder_list(folder, &files, NULL)) {
        for (int32_t i = 0; i < files.count; i++) {
            if (strcmp(path_extension(files.paths[i]), ".json") == 0) {
                path_list_add(paths, files.paths[i]);
            }
        }
    }
    path_list_free(&files);
    free(folder);
}

char *profile_user_folder(void)
{
    return SDL_GetPrefPath("", "coyote");
}
