/* coyote par: gives each level that lacks one a par, from the playtester's route. */
#include <stdlib.h>
#include <string.h>

#include "analysis/par_route.h"
#include "base/file.h"
#include "cli/level_operands.h"
#include "cli/search_timer.h"
#include "cli/subcommands.h"
#include "content/pack/pack.h"
#include "content/replay/par.h"

enum {
    DEFAULT_SECONDS = 300 /* a level takes several searches */
};

typedef enum par_outcome {
    PAR_WAS_WRITTEN,
    PAR_WAS_KEPT,
    PAR_HAS_NO_ROUTE,
    PAR_WAS_STOPPED,
    PAR_HAS_ERROR
} par_outcome;

static const struct {
    const char *name, *words;
    exit_status status;
} outcomes[] = {
    [PAR_WAS_WRITTEN] = {"written", "written", STATUS_DONE},
    [PAR_WAS_KEPT] = {"kept", "kept", STATUS_DONE},
    [PAR_HAS_NO_ROUTE] = {"no_route", "no route was found that does not die", STATUS_NO_ROUTE},
    [PAR_WAS_STOPPED] = {"stopped", "the search was cut short; --seconds gives it longer",
                         STATUS_NO_ROUTE},
    [PAR_HAS_ERROR] = {"error", "failed", STATUS_FAILED},
};

typedef struct par_result {
    par_outcome outcome;
    int32_t route_ticks; /* 0 if the level is left with no par */
} par_result;

static bool take_tuning_if_listed(cy_tuning *tuning, const char *folder, const char *file)
{
    char *manifest = path_join(folder, PACK_MANIFEST);
    pack p = {0};
    bool is_listed = false;
    if (manifest != NULL && file_is_regular(manifest) && pack_load(&p, manifest, NULL)) {
        for (int32_t i = 0; !is_listed && i < p.level_count; i++) {
            is_listed = p.levels[i].problem == NULL && file_is_same(p.levels[i].path, file);
        }
    }
    if (is_listed) {
        *tuning = p.tuning;
    }
    pack_free(&p);
    free(manifest);
    return is_listed;
}

/* A level that is named by itself still needs the feel of the nearest pack that lists it. */
static void take_pack_tuning(cy_tuning *tuning, const char *file)
{
    char *path = file_absolute(file);
    while (path != NULL) {
        char *folder = path_folder(path);
        if (folder != NULL &&
            (strlen(folder) >= strlen(path) || take_tuning_if_listed(tuning, folder, file))) {
            free(folder);
            folder = NULL;
        }
        free(path);
        path = folder;
    }
}

static par_result search_and_write(const char *file, const level *lvl, const cy_tuning *tuning,
                                   search_timer *timer, const arguments *given, diagnostics *report)
{
    route found;
    replay recording = {0};
    par written = {0};
    par_outcome ending = PAR_HAS_ERROR;
    search_timer_restart(timer, file);
    if (!par_route_find(lvl->world, tuning, search_timer_options(timer, given), &found) ||
        !route_record(&found, lvl->name, lvl->world, tuning, &recording)) {
        diagnostics_fail(report, file, "out of memory");
    } else if (timer->has_stopped) {
        ending = PAR_WAS_STOPPED; /* what it has so far would depend on the machine */
    } else if (found.count == 0) {
        ending = PAR_HAS_NO_ROUTE;
    } else if (par_save(&recording, file, report) &&
               par_load(&written, file, lvl->world, report) == PAR_FITS) {
        ending = PAR_WAS_WRITTEN;
    }
    const par_result result = {ending, written.route_ticks};
    par_free(&written);
    replay_free(&recording);
    route_free(&found);
    return result;
}

static par_result update_par(const char *file, const level *lvl, const cy_tuning *tuning,
                             search_timer *timer, const arguments *given, diagnostics *report)
{
    par old;
    diagnostics flaws = {0};
    par_result result = {PAR_HAS_ERROR, 0};
    if (par_load(&old, file, lvl->world, &flaws) == PAR_UNREADABLE) {
        diagnostics_print(&flaws, stderr);
        diagnostics_fail(report, file, "its par is left alone; delete %s%s to have a new one made",
                         path_name(file), PAR_SUFFIX);
    } else if (par_is_for(&old, tuning_hash(tuning))) {
        result = (par_result){PAR_WAS_KEPT, old.route_ticks};
    } else {
        result = search_and_write(file, lvl, tuning, timer, given, report);
    }
    diagnostics_free(&flaws);
    par_free(&old);
    return result;
}

static void print_json(const char *file, par_result result)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_string(&writer, "file", file);
    json_put_string(&writer, "result", outcomes[result.outcome].name);
    json_put_integer(&writer, "route_ticks", result.route_ticks);
    json_put_integer(&writer, "par_ticks", par_time(result.route_ticks));
    json_end_object(&writer);
    json_print(&writer, stdout);
}

static void print_text(const char *file, par_result result)
{
    printf("%s: ", file);
    if (result.route_ticks > 0) {
        printf("par %d s, from a route of %.2f s, ",
               (int)par_time(result.route_ticks) / CY_TICK_RATE,
               (double)result.route_ticks / CY_TICK_RATE);
    }
    puts(outcomes[result.outcome].words);
}

static exit_status run_on_level(const level_operand *operand, search_timer *timer,
                                const arguments *given)
{
    diagnostics report = {0};
    level lvl = {0};
    par_result result = {PAR_HAS_ERROR, 0};
    if (operand->problem == NULL && level_load(&lvl, operand->file, NULL, &report)) {
        cy_tuning base = operand->tuning;
        if (!operand->is_of_pack) {
            take_pack_tuning(&base, operand->file);
        }
        const cy_tuning tuning = level_tuning(&lvl, &base, NULL);
        result = update_par(operand->file, &lvl, &tuning, timer, given, &report);
    }
    report_finish(&report);
    (given->json ? print_json : print_text)(operand->file, result);
    fflush(stdout); /* keeps each result beside its messages when both go to one file */
    level_free(&lvl);
    return outcomes[result.outcome].status;
}

exit_status run_par(const arguments *given)
{
    level_operands operands;
    const bool has_operands = level_operands_load(&operands, given);
    exit_status status = has_operands ? STATUS_DONE : STATUS_FAILED;
    search_timer timer = search_timer_begin(given);
    timer.limit = given->seconds > 0 ? given->seconds : DEFAULT_SECONDS;
    for (int32_t i = 0; has_operands && i < operands.count; i++) {
        const exit_status of_level = run_on_level(&operands.levels[i], &timer, given);
        if (status != STATUS_FAILED && of_level != STATUS_DONE) {
            status = of_level;
        }
    }
    level_operands_free(&operands);
    return status;
}
