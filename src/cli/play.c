/* coyote [LEVEL]: the game in a window. */
#include <stdlib.h>

#include "base/file.h"
#include "cli/subcommands.h"
#include "cli/inputs.h"
#include "game/window.h"

/* Finds out before the game, rather than after it, that the recording has nowhere to go. */
static bool can_record(const inputs *loaded, const arguments *given)
{
    if (given->record == NULL) {
        return true;
    }
    diagnostics report = {0};
    char *folder = path_folder(given->record);
    if (folder != NULL && !file_exists(folder)) {
        diagnostics_fail(&report, given->record, "cannot write: there is no folder %s", folder);
    }
    free(folder);
    return report_finish(&report) == STATUS_DONE &&
           inputs_allow_output(loaded, given, given->record, "replay");
}

static exit_status save_recording(app *a, const char *path)
{
    diagnostics report = {0};
    app_keep_recording(a);
    if (a->has_recording) {
        if (replay_save(&a->recording, path, &report) && a->recording_is_cut) {
            diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = path},
                            "it ends where the level was edited or the player placed, and is of "
                            "the level as it was then; restart after such a change to record on");
        }
    } else if (a->session.run == NULL) {
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = path},
                        "not written, as no level was played");
    } else {
        diagnostics_fail(&report, path, "not written: out of memory");
    }
    return report_finish(&report);
}

static exit_status play_in(window *w, inputs *loaded, const arguments *given,
                           const char *user_folder)
{
    const bool has_level = loaded->level.world != NULL;
    const app_config config = {
        /* A script means the same for everyone, whatever they last tuned. */
        .tuning = given->tuning == NULL && given->replay != NULL ? "default" : given->tuning,
        .settings = &given->settings,
        .user_folder = user_folder,
        .room = given->room,
        .recording = given->record != NULL,
        .first_level = has_level ? given->files[0] : NULL,
    };
    app *a = app_create(w->renderer, &config);
    if (a == NULL || (has_level && !play_level(a, &loaded->level))) {
        app_destroy(a);
        return STATUS_FAILED;
    }
    if (user_folder == NULL) {
        notices_add(&a->notices, "There is no folder to save in, so progress will not be kept.");
    }
    if (given->replay != NULL) {
        play_watch(a, &loaded->replay, given->replay);
    }
    window_run(w, a);
    const exit_status saved =
        given->record != NULL ? save_recording(a, given->record) : STATUS_DONE;
    const exit_status status = a->failed ? STATUS_FAILED : saved;
    app_destroy(a);
    return status;
}

exit_status command_play(const arguments *given)
{
    inputs loaded;
    if (!inputs_load(&loaded, given)) {
        return STATUS_FAILED;
    }
    exit_status status = STATUS_FAILED;
    window w = {0};
    if (can_record(&loaded, given) && window_open(&w)) {
        char *user_folder = SDL_GetPrefPath("", "coyote");
        status = play_in(&w, &loaded, given, user_folder);
        SDL_free(user_folder);
    }
    window_close(&w);
    inputs_free(&loaded);
    return status;
}
