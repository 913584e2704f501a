#include "cli/inputs.h"

#include <SDL.h>
#include <string.h>

#include "base/file.h"
#include "cli/settings.h"
#include "content/file_kind.h"
#include "content/pack/pack.h"

exit_status report_finish(diagnostics *report)
{
    const bool failed = report->totals[SEVERITY_ERROR] > 0;
    diagnostics_print(report, stderr);
    diagnostics_free(report);
    return failed ? STATUS_FAILED : STATUS_DONE;
}

static void load_replay(inputs *loaded, const arguments *given, diagnostics *report)
{
    if (!replay_load(&loaded->replay, given->replay, report)) {
        return;
    }
    if (loaded->level.world != NULL) {
        replay_verify_level(&loaded->replay, loaded->level.world, given->replay, report);
    }
    if (loaded->replay.has_tuning) {
        loaded->tuning = loaded->replay.tuning; /* its rules apply only in playing it back */
        if (given->tuning != NULL || settings_are_given(given)) {
            diagnostics_add(report, SEVERITY_WARNING, (file_place){.file = given->replay},
                            "a recording plays with its own tuning, so --tuning and --set have "
                            "no effect on it");
        }
    }
}

/* A pack that cannot be read is reported by the command that takes it. */
static void take_pack_tuning(cy_tuning *tuning, const char *path)
{
    pack named;
    if (pack_load(&named, path, NULL)) {
        *tuning = named.tuning;
    }
    pack_free(&named);
}

static void load_tuning(inputs *loaded, const arguments *given, bool is_pack, diagnostics *report)
{
    cy_tuning base;
    if (!tuning_load(&base, given->tuning, report)) {
        return;
    }
    const bool is_of_pack = is_pack && given->tuning == NULL;
    if (is_of_pack && request_has_outcomes(&given->settings)) {
        take_pack_tuning(&base, given->files[0]);
    }
    settings_solve(&loaded->settings, given, &loaded->level, &base, "--set", report);
    loaded->tuning = level_tuning(&loaded->level, &base, &loaded->settings);
    if (!is_of_pack) {
        tuning_check_settings(&loaded->settings, &loaded->tuning, given->units, "--set", report);
    }
}

bool inputs_load(inputs *loaded, const arguments *given)
{
    diagnostics report = {0};
    *loaded = (inputs){0};
    const bool is_pack = given->file_count > 0 && pack_is_at(given->files[0]);
    if (given->file_count > 0 && !is_pack) {
        const level_options options = {.room = given->room};
        level_load(&loaded->level, given->files[0], &options, &report);
    }
    load_tuning(loaded, given, is_pack, &report);
    if (given->replay != NULL) {
        load_replay(loaded, given, &report);
    }
    return report_finish(&report) == STATUS_DONE;
}

void inputs_free(inputs *loaded)
{
    level_free(&loaded->level);
    replay_free(&loaded->replay);
}

static bool was_read(const inputs *loaded, const arguments *given, const char *path)
{
    for (int32_t i = 0; i < loaded->level.files.count; i++) {
        if (file_is_same(path, loaded->level.files.paths[i])) {
            return true;
        }
    }
    return (given->replay != NULL && file_is_same(path, given->replay)) ||
           (given->against != NULL && file_is_same(path, given->against_source)) ||
           (given->tuning != NULL && file_is_same(path, given->tuning));
}

static bool names_other_picture_format(const char *path)
{
    static const char *const others[] = {".bmp", ".gif", ".jpeg", ".jpg", ".pdf", ".svg", ".webp"};
    bool found = false;
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        found |= SDL_strcasecmp(path_extension(path), others[i]) == 0;
    }
    return found;
}

bool inputs_allow_output(const inputs *loaded, const arguments *given, const char *path,
                         const char *kind)
{
    diagnostics report = {0};
    const char *found = file_kind_at(path, kind);
    if (strcmp(kind, "picture") == 0 && names_other_picture_format(path)) {
        diagnostics_fail(&report, path, "the picture is a PNG, so end its name in .png");
    } else if (was_read(loaded, given, path)) {
        diagnostics_fail(&report, path, "this file is also an input; write to another");
    } else if (found != NULL) {
        diagnostics_fail(&report, path, "this file is a %s, and will not be replaced by a %s",
                         found, kind);
    } else if (strcmp(path, "-") == 0) {
        diagnostics_fail(&report, path, "name a file; standard output is /dev/stdout");
    }
    return report_finish(&report) == STATUS_DONE;
}
