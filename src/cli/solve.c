/* coyote solve: a search for a route to the goal, and for a way to each coin and checkpoint. */
#include <inttypes.h>
#include <signal.h>
#include <string.h>

#include "base/file.h"
#include "base/os.h"
#include "cli/picture.h"
#include "cli/solve_report.h"
#include "cli/subcommands.h"
#include "view/schematic/route_map.h"

enum {
    DEFAULT_SECONDS = 60,
    FIRST_PROGRESS_SECONDS = 1,
    LONGEST_SILENCE_SECONDS = 10
};

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no context */
static volatile sig_atomic_t interrupted;

/* A second Ctrl-C ends the program in the usual way. A closed terminal may signal twice. */
static void interrupt(int number)
{
    interrupted = 1;
    signal(number, number == SIGINT ? SIG_DFL : interrupt);
}

typedef struct search_timer {
    Uint64 start;
    double limit, next_progress; /* seconds */
} search_timer;

static bool keep_going(void *context, const solver_progress *progress)
{
    search_timer *timer = context;
    const double seconds = (double)(SDL_GetPerformanceCounter() - timer->start) /
                           (double)SDL_GetPerformanceFrequency();
    if (seconds >= timer->next_progress) {
        timer->next_progress = seconds + SDL_min(seconds, LONGEST_SILENCE_SECONDS);
        fprintf(stderr, "coyote: %d s, %" PRIu64 " states: %s", (int)seconds, progress->states,
                progress->solved ? "route found" : "no route yet");
        if (progress->items_left > 0) {
            fprintf(stderr, "; coins and checkpoints still sought: %zu", progress->items_left);
        }
        fputc('\n', stderr);
    }
    return interrupted == 0 && seconds < timer->limit;
}

static bool search_level(const inputs *loaded, const arguments *given, solver_result *result)
{
    search_timer timer = {SDL_GetPerformanceCounter(),
                          given->seconds > 0 ? given->seconds : DEFAULT_SECONDS,
                          FIRST_PROGRESS_SECONDS};
    solver_options options = solver_defaults();
    if (given->hold_ms > 0) {
        options.hold_ticks = int_max((given->hold_ms * CY_TICK_RATE + 500) / 1000, 1);
    }
    options.cover_ticks = given->map != NULL ? SOLVER_QUICK_COVER : 0;
    options.keep_going = keep_going;
    options.context = &timer;
    signal(SIGINT, interrupt);
    if (given->output != NULL || given->map != NULL) {
        signal(SIGTERM, interrupt);
        os_outlast_terminal();
    }
    return solver_run(loaded->level.world, &loaded->tuning, &options, result);
}

static void save_map(const route_map *map, const char *path, diagnostics *problems)
{
    SDL_Surface *picture = route_map_draw(map);
    if (picture == NULL) {
        diagnostics_fail(problems, path, "cannot make the picture: %s", SDL_GetError());
    } else {
        picture_save(picture, path, problems);
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
}

static void write_results(const inputs *loaded, const arguments *given, const solver_result *result,
                          const replay *recording, diagnostics *problems)
{
    const solve_report report = {result, loaded->level.world->goal_count > 0, interrupted != 0};
    text_buffer description = {0};
    solve_report_describe(&report, &description);
    const char *text = description.data != NULL ? description.data : "";
    if (given->json) {
        solve_report_print_json(&report);
    } else {
        fputs(text, stdout);
    }
    if (result->solved && given->output != NULL) {
        replay_save(recording, given->output, problems);
    }
    if (given->map != NULL) {
        const route_map map = {&loaded->level, &loaded->tuning, result, text};
        save_map(&map, given->map, problems);
    }
    text_buffer_free(&description);
}

static bool outputs_are_allowed(const inputs *loaded, const arguments *given)
{
    if (given->output != NULL && given->map != NULL &&
        (strcmp(given->output, given->map) == 0 || file_is_same(given->output, given->map))) {
        fprintf(stderr, "%s: error: the replay and the map cannot share one file\n", given->map);
        return false;
    }
    return (given->output == NULL || inputs_allow_output(loaded, given, given->output, "replay")) &&
           (given->map == NULL || inputs_allow_output(loaded, given, given->map, "picture"));
}

exit_status run_solve(inputs *loaded, const arguments *given)
{
    if (!outputs_are_allowed(loaded, given)) {
        return STATUS_FAILED;
    }
    const level *lvl = &loaded->level;
    solver_result result;
    replay recording = {0};
    diagnostics problems = {0};
    if (!search_level(loaded, given, &result)) {
        diagnostics_fail(&problems, "coyote", "out of memory");
    } else if (result.solved &&
               !solver_record(&result.route, lvl->name, lvl->world, &loaded->tuning, &recording)) {
        diagnostics_fail(&problems, given->files[0],
                         "a route was found, but it did not reach the goal when played back");
    } else {
        write_results(loaded, given, &result, &recording, &problems);
    }
    const bool solved = result.solved;
    replay_free(&recording);
    solver_result_free(&result);
    const exit_status status = report_finish(&problems);
    return status == STATUS_DONE && !solved ? STATUS_NO_ROUTE : status;
}
