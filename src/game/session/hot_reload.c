#include "game/session/hot_reload.h"

#include <stdio.h>

#include "analysis/lint.h"

static void post_banner(notices *queue, const diagnostics *report)
{
    const int errors = report->totals[SEVERITY_ERROR];
    const int warnings = report->totals[SEVERITY_WARNING];
    tr_text outcome = tr_format("✓ Reloaded");
    if (errors > 0) {
        outcome = tr_plural(errors, "{1} error: still playing the last good level",
                            "{1} errors: still playing the last good level");
    } else if (warnings > 0) {
        outcome = tr_plural(warnings, "Reloaded with {1} warning", "Reloaded with {1} warnings");
    }
    notice_banner(queue, outcome.text, report);
}

bool hot_reload_read(level *edited, const char *path, const char *room, const cy_tuning *tuning,
                     file_watch *files, notices *queue)
{
    const lint_options how = {.room = room, .tuning = tuning};
    diagnostics report = {0};
    file_watch_catch_up(files);
    const bool loaded = lint_load_level(edited, path, &how, &report);
    diagnostics_print(&report, stderr);
    post_banner(queue, &report);
    diagnostics_free(&report);
    /* Even after a failure, as the fault may be in a tileset that this save first named. */
    file_watch_add(files, &edited->files);
    if (!loaded) {
        level_free(edited);
    }
    return loaded;
}
