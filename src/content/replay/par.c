#include "content/replay/par.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/pack/pack_path.h"

int32_t par_time(int32_t route_ticks)
{
    const int64_t second = (int64_t)100 * CY_TICK_RATE; /* in hundredths of a tick */
    const int64_t allowed = (int64_t)route_ticks * (100 + PAR_MARGIN_PERCENT);
    return (int32_t)((allowed + second - 1) / second * CY_TICK_RATE);
}

/* By a pack's rules, with the level's folder as the pack's. A path of NULL comes with an error. */
static pack_file find_file(arena *memory, const char *level_path, diagnostics *report)
{
    text_buffer path = {0};
    text_append_format(&path, "%s%s", level_path, PAR_SUFFIX);
    char *folder = path_folder(level_path);
    const pack_file file = folder != NULL && !path.failed
                               ? pack_path_resolve(memory, folder, path_name(path.data))
                               : (pack_file){.problem = "out of memory"};
    if (file.path == NULL) {
        diagnostics_fail(report, path.failed ? level_path : path.data,
                         "this file cannot be a par: %s", file.problem);
    }
    free(folder);
    text_buffer_free(&path);
    return file;
}

/* The ticks that it takes to the goal, or 0 after an error. */
static int32_t verify(const replay *run, const cy_world *world, const char *path,
                      diagnostics *report)
{
    if (!run->has_tuning || !run->has_level_hash || !run->has_final_hash || run->change_count > 0) {
        diagnostics_fail(report, path, "a par must be a recording, and keep to one tuning");
        return 0;
    }
    if (replay_ticks(run) > PAR_MAX_MINUTES * 60 * CY_TICK_RATE) {
        diagnostics_fail(report, path, "a par may last %d minutes at most", PAR_MAX_MINUTES);
        return 0;
    }
    if (!replay_verify_level(run, world, path, report)) {
        return 0;
    }
    replay_player playback;
    replay_player_start(&playback, run, world, &run->tuning);
    replay_player_finish(&playback);
    if (!replay_verify_end(run, &playback.state, path, report)) {
        return 0;
    }
    const run_status end = state_status(&playback.state);
    if (end.phase != PHASE_FINISHED || end.deaths > 0) {
        diagnostics_fail(report, path, "a par must reach the goal without dying");
        return 0;
    }
    return (int32_t)cy_state_tick(&playback.state);
}

static par_status read_file(par *result, const char *path, const cy_world *world,
                            diagnostics *report)
{
    if (file_size(path) > PAR_MAX_FILE_MIB << 20) {
        diagnostics_fail(report, path, "a par may take %d MiB at most", PAR_MAX_FILE_MIB);
        return PAR_UNREADABLE;
    }
    if (!replay_load(&result->recording, path, report)) {
        return PAR_UNREADABLE;
    }
    result->route_ticks = verify(&result->recording, world, path, report);
    if (result->route_ticks == 0) {
        par_free(result);
        return PAR_STALE;
    }
    return PAR_FITS;
}

par_status par_load(par *result, const char *level_path, const cy_world *world, diagnostics *report)
{
    *result = (par){0};
    arena memory = {0};
    const pack_file file = find_file(&memory, level_path, report);
    par_status status = file.path != NULL ? PAR_ABSENT : PAR_UNREADABLE;
    if (file.problem == NULL) {
        status = read_file(result, file.path, world, report);
    }
    arena_free(&memory);
    return status;
}

/* A link that leads nowhere counts as missing, and must not be written through. */
static bool save_new(const replay *recording, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    replay_put(&writer, recording);
    char *text = json_finish(&writer);
    const bool saved = text != NULL ? file_write_new(path, text, strlen(text), report)
                                    : diagnostics_fail(report, path, "out of memory");
    free(text);
    return saved;
}

bool par_save(const replay *recording, const char *level_path, diagnostics *report)
{
    arena memory = {0};
    const pack_file file = find_file(&memory, level_path, report);
    const bool saved =
        file.path != NULL && (file.problem == NULL ? replay_save(recording, file.path, report)
                                                   : save_new(recording, file.path, report));
    arena_free(&memory);
    return saved;
}

void par_free(par *loaded)
{
    replay_free(&loaded->recording);
    *loaded = (par){0};
}
