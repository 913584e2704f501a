/* coyote [LEVEL|PACK]: the game in a window. */
#include <stdlib.h>

#include "base/file.h"
#include "base/os.h"
#include "cli/start_game.h"
#include "cli/subcommands.h"
#include "content/pack/pack.h"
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

/* Likewise that a pack is of no use. The game names any one level that it cannot play. */
static bool can_play_pack(const inputs *loaded, const arguments *given)
{
    if (given->file_count == 0 || loaded->level.world != NULL) {
        return true;
    }
    pack named;
    diagnostics report = {0};
    const bool is_usable = pack_load(&named, given->files[0], &report) && named.level_count > 0;
    if (!is_usable) {
        diagnostics_print(&report, stderr);
    }
    diagnostics_free(&report);
    pack_free(&named);
    return is_usable;
}

static exit_status save_recording(const session *s, const recorder *r, const char *path)
{
    diagnostics report = {0};
    session_record(s);
    if (r->has_recording) {
        if (replay_save(&r->recording, path, &report) && r->is_cut) {
            diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = path},
                            "it ends where the level was edited or the player placed, and is of "
                            "the level as it was then; restart after such a change to record on");
        }
    } else if (session_level(s) == NULL) {
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = path},
                        "not written, as no level was played");
    } else {
        diagnostics_fail(&report, path, "not written: out of memory");
    }
    return report_finish(&report);
}

typedef struct pending_recording {
    const session *session;
    const recorder *recorder;
    const char *path; /* NULL if there is nothing to save */
} pending_recording;

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): atexit has no context */
static pending_recording pending;

static exit_status save_pending(void)
{
    const pending_recording due = pending;
    pending = (pending_recording){0};
    return due.path != NULL ? save_recording(due.session, due.recorder, due.path) : STATUS_DONE;
}

/* Xlib calls exit when the display goes, as at a logout or the end of an SSH connection. */
static void save_pending_at_exit(void)
{
    save_pending();
}

static exit_status play_in(window *w, inputs *loaded, const arguments *given,
                           const char *user_folder)
{
    const char *start_level = loaded->level.world != NULL ? given->files[0] : NULL;
    recorder recorded = {.level_path = start_level};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const game_config config = {.user_folder = user_folder,
                                .locales = locales,
                                .start_level = start_level,
                                .start_room = given->room,
                                .recorder = given->record != NULL ? &recorded : NULL};
    /* A script means the same for everyone, whatever they last tuned. */
    const char *tuning = given->tuning == NULL && given->replay != NULL ? "default" : given->tuning;
    game *g = start_game(w->renderer, &config, tuning, loaded, given);
    SDL_free(locales);
    if (g == NULL) {
        return STATUS_FAILED;
    }
    if (user_folder == NULL) {
        notice_warn(game_notices(g), NOTICE_TOP,
                    "There is no folder to save in, so progress will not be kept.");
    }
    pending = (pending_recording){game_session(g), &recorded, given->record};
    atexit(save_pending_at_exit);
    window_run(w, g);
    const exit_status saved = save_pending();
    const exit_status status = game_get_status(g).has_failed ? STATUS_FAILED : saved;
    game_destroy(g);
    replay_free(&recorded.recording);
    return status;
}

exit_status run_play(inputs *loaded, const arguments *given)
{
    exit_status status = STATUS_FAILED;
    window w = {0};
    os_outlast_terminal(); /* SDL turns SIGTERM into a quit event */
    if (can_record(loaded, given) && can_play_pack(loaded, given) && window_open(&w)) {
        char *user_folder = profile_user_folder();
        status = play_in(&w, loaded, given, user_folder);
        SDL_free(user_folder);
    }
    window_close(&w);
    return status;
}
