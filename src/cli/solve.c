/* coyote solve: a search for a route to the goal, and for a way to each coin and checkpoint. */
#include <inttypes.h>
#include <time.h>

#include "analysis/solver/solver.h"
#include "cli/commands.h"
#include "cli/inputs.h"

static double seconds_now(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool goes_on(void *context, const solver_progress *progress)
{
    (void)progress;
    return seconds_now() < *(const double *)context;
}

static void put_cells(json_writer *writer, const char *key, const cell_list *list)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (size_t i = 0; i < list->count; i++) {
        json_put_vector(writer, NULL,
                        (cy_vec){list->cells[i].column * CY_ONE, list->cells[i].row * CY_ONE});
    }
    json_end_array(writer);
}

static void print_json(const solver_result *result)
{
    static const char *const endings[] = {"complete", "exhausted", "time", "memory"};
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_bool(&writer, "solved", result->solved);
    json_put_integer(&writer, "ticks", route_ticks(&result->way));
    json_put_integer(&writer, "states", (int64_t)result->states);
    json_put_string(&writer, "search", endings[result->ending]);
    json_put_vector(&writer, "closest", result->closest);
    put_cells(&writer, "unreached_coins", &result->unreached_coins);
    put_cells(&writer, "unreached_checkpoints", &result->unreached_checkpoints);
    json_end_object(&writer);
    json_print(&writer, stdout);
}

exit_status command_solve(const arguments *given)
{
    inputs loaded;
    if (!inputs_load(&loaded, given)) {
        return STATUS_FAILED;
    }
    double deadline = seconds_now() + (given->seconds > 0 ? given->seconds : 60);
    solver_options options = solver_defaults();
    options.goes_on = goes_on;
    options.context = &deadline;
    solver_result result;
    diagnostics report = {0};
    replay recording = {0};
    if (!solver_run(loaded.level.world, &loaded.tuning, &options, &result)) {
        diagnostics_fail(&report, "coyote", "out of memory");
    } else if (result.solved && !solver_record(&result.way, loaded.level.name, loaded.level.world,
                                               &loaded.tuning, &recording)) {
        diagnostics_fail(&report, "coyote", "the route did not play back");
    } else {
        print_json(&result);
        if (result.solved && given->output != NULL &&
            inputs_allow_output(&loaded, given, given->output)) {
            replay_save(&recording, given->output, &report);
        }
    }
    const bool solved = result.solved;
    replay_free(&recording);
    solver_result_free(&result);
    inputs_free(&loaded);
    const exit_status status = report_finish(&report);
    return status == STATUS_DONE && !solved ? STATUS_NO_ROUTE : status;
}
