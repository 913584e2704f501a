/* coyote measure: what a tuning does, as a table or as JSON. */
#include <math.h>

#include "analysis/measure.h"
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

exit_status run_measure(inputs *loaded, const arguments *given)
{
    cy_world *track = measure_create_track();
    if (track == NULL) {
        fputs("coyote: error: out of memory\n", stderr);
        return STATUS_FAILED;
    }
    measurements measured;
    measure_all(track, &loaded->tuning, &measured);
    cy_world_destroy(track);
    if (given->json) {
        return print_json(&measured) ? STATUS_DONE : STATUS_FAILED;
    }
    print_table(&measured);
    return STATUS_DONE;
}
