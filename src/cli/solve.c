/* coyote solve: a search for a route to the goal, and for a way to each coin and checkpoint. */
#include <string.h>

#include "base/file.h"
#include "cli/picture.h"
#include "cli/search_timer.h"
#include "cli/solve_report.h"
#include "cli/subcommands.h"

static bool search_level(const inputs *loaded, const arguments *given, playtest_result *result)
{
    search_timer timer = search_timer_begin(given);
    playtest_options options = search_timer_options(&timer, given);
    options.parts = PART_REACH | PART_WINDOWS;
    return playtest_run(loaded->level.world, &loaded->tuning, &options, result);
}

static bool reaches_goal(const replay *recording, const cy_world *world)
{
    replay_player playback;
    replay_player_start(&playback, recording, world, &recording->tuning);
    replay_player_finish(&playback);
    return state_phase(&playback.state) == PHASE_FINISHED;
}

static void write_results(const inputs *loaded, const arguments *given,
                          const playtest_result *result, const replay *recording,
                          diagnostics *problems)
{
    const solve_report report = {result, search_was_interrupted()};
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
        const route_map map = {.lvl = &loaded->level,
                               .tuning = &loaded->tuning,
                               .result = result,
                               .caption = text,
                               .tightest = solve_report_tightest(result)};
        picture_save_map(&map, given->map, problems);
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
    playtest_result result;
    replay recording = {0};
    diagnostics problems = {0};
    if (!search_level(loaded, given, &result)) {
        diagnostics_fail(&problems, "coyote", "out of memory");
    } else if (result.solved &&
               !(route_record(&result.route, lvl->name, lvl->world, &loaded->tuning, &recording) &&
                 reaches_goal(&recording, lvl->world))) {
        diagnostics_fail(&problems, given->files[0],
                         "a route was found, but it did not reach the goal when played back");
    } else {
        write_results(loaded, given, &result, &recording, &problems);
    }
    const bool solved = result.solved;
    replay_free(&recording);
    playtest_result_free(&result);
    const exit_status status = report_finish(&problems);
    return status == STATUS_DONE && !solved ? STATUS_NO_ROUTE : status;
}
