/* coyote measure: what a tuning does, as a table or as JSON. */
#include <math.h>
#include <stdlib.h>

#include "analysis/measure.h"
#include "cli/inputs.h"
#include "cli/subcommands.h"

enum {
    DECIMALS = 3,
    JSON_SCALE = 1000000 /* six decimals, as in a trace */
};

static void print_table(const measurements *measured)
{
    for (metric which = 0; which < METRIC_COUNT; which++) {
        const metric_info *info = metric_describe(which);
        const double value = measured->metrics[which];
        if (isnan(value)) {
            printf("%-18s over %d s\n", info->label, MEASURE_MAX_TICKS / CY_TICK_RATE);
        } else {
            printf("%-18s %8s %s\n", info->label, number_with_decimals(value, DECIMALS).text,
                   tuning_unit_name(info->unit));
        }
    }
}

static bool print_json(const measurements *measured)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        json_put_number(&writer, metric_describe(which)->key,
                        round(measured->metrics[which] * JSON_SCALE) / JSON_SCALE);
    }
    json_end_object(&writer);
    return json_print(&writer, stdout);
}

exit_status run_measure(const arguments *given)
{
    inputs loaded;
    if (!inputs_load(&loaded, given)) {
        return STATUS_FAILED;
    }
    cy_world *track = measure_create_track();
    measurements *measured = malloc(sizeof *measured);
    bool done = track != NULL && measured != NULL;
    if (!done) {
        fputs("coyote: error: out of memory\n", stderr);
    } else {
        measure_all(track, &loaded.tuning, measured);
        if (given->json) {
            done = print_json(measured);
        } else {
            print_table(measured);
        }
    }
    free(measured);
    cy_world_destroy(track);
    inputs_free(&loaded);
    return done ? STATUS_DONE : STATUS_FAILED;
}
