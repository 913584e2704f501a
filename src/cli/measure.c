/* coyote measure: what a tuning does, or how two differ, as a table or as JSON. */
#include <math.h>

#include "cli/subcommands.h"

enum {
    DECIMALS = 3,
    JSON_SCALE = 1000000 /* six decimals, as in a trace */
};

typedef struct measured_tuning {
    cy_tuning tuning;
    double figures[METRIC_COUNT]; /* in the units that were asked for */
} measured_tuning;

static measured_tuning measure_in(const cy_world *track, const cy_tuning *tuning, units chosen)
{
    measurements found;
    measure_all(track, tuning, &found);
    measured_tuning result = {.tuning = *tuning};
    for (metric which = 0; which < METRIC_COUNT; which++) {
        result.figures[which] =
            found.metrics[which] * units_factor(chosen, metric_describe(which)->unit);
    }
    return result;
}

static number_text figure_text(double figure, units chosen)
{
    number_text text = number_with_decimals(figure, DECIMALS);
    if (isnan(figure)) {
        snprintf(text.text, sizeof text.text, "over %.0f %s",
                 units_factor(chosen, UNIT_SECONDS) * MEASURE_MAX_TICKS / CY_TICK_RATE,
                 units_name(chosen, UNIT_SECONDS));
    }
    return text;
}

static void print_table(const measured_tuning *now, units chosen)
{
    for (metric which = 0; which < METRIC_COUNT; which++) {
        const metric_info *info = metric_describe(which);
        const double figure = now->figures[which];
        printf("%-18s %8s%s%s\n", info->label, figure_text(figure, chosen).text,
               isnan(figure) ? "" : " ", isnan(figure) ? "" : units_name(chosen, info->unit));
    }
}

/* Blank if it is too small to show, so that what has changed stands out. */
static number_text change_text(double before, double after)
{
    number_text text = {""};
    if (fabs(after - before) * pow(10, DECIMALS) >= 0.5) {
        snprintf(text.text, sizeof text.text, "%+.*f", DECIMALS, after - before);
    }
    return text;
}

static void print_changed_values(const cy_tuning *before, const cy_tuning *now, units chosen)
{
    bool has_heading = false;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (before->value[key] == now->value[key]) {
            continue;
        }
        if (!has_heading) {
            printf("\n%-28s %10s %10s\n", "Value", "Before", "Now");
            has_heading = true;
        }
        const tuning_info *info = tuning_describe(key);
        const char *unit = units_name(chosen, info->unit);
        printf("%-28s %10s %10s%s%s\n", info->key,
               tuning_value_text_in(chosen, key, before->value[key]).text,
               tuning_value_text_in(chosen, key, now->value[key]).text, unit[0] != '\0' ? " " : "",
               unit);
    }
    if (!has_heading) {
        puts("\nNo value differs.");
    }
}

static void print_comparison(const measured_tuning *before, const measured_tuning *now,
                             const arguments *given)
{
    printf("Against %s:\n\n%-28s %10s %10s %10s\n", given->against, "Figure", "Before", "Now",
           "Change");
    for (metric which = 0; which < METRIC_COUNT; which++) {
        const metric_info *info = metric_describe(which);
        printf("%-28s %10s %10s %10s %s\n", info->label,
               figure_text(before->figures[which], given->units).text,
               figure_text(now->figures[which], given->units).text,
               change_text(before->figures[which], now->figures[which]).text,
               units_name(given->units, info->unit));
    }
    print_changed_values(&before->tuning, &now->tuning, given->units);
}

static void put_figure(json_writer *writer, metric which, double figure)
{
    json_put_number(writer, metric_describe(which)->key, round(figure * JSON_SCALE) / JSON_SCALE);
}

static void put_comparison(json_writer *writer, const measured_tuning *before,
                           const measured_tuning *now, const arguments *given)
{
    json_begin_object(writer, "against", JSON_ONE_LINE);
    json_put_string(writer, "tuning", given->against);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        put_figure(writer, which, before->figures[which]);
    }
    json_begin_object(writer, "change", JSON_ONE_LINE);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        put_figure(writer, which, now->figures[which] - before->figures[which]);
    }
    json_end_object(writer);
    json_begin_array(writer, "values_changed", JSON_ONE_LINE);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (before->tuning.value[key] != now->tuning.value[key]) {
            json_begin_object(writer, NULL, JSON_ONE_LINE);
            json_put_string(writer, "key", tuning_describe(key)->key);
            tuning_put_value_in(writer, "before", given->units, key, before->tuning.value[key]);
            tuning_put_value_in(writer, "after", given->units, key, now->tuning.value[key]);
            json_end_object(writer);
        }
    }
    json_end_array(writer);
    json_end_object(writer);
}

static bool print_json(const measured_tuning *before, const measured_tuning *now,
                       const arguments *given)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        put_figure(&writer, which, now->figures[which]);
    }
    tuning_put_units(&writer, given->units);
    if (given->against != NULL) {
        put_comparison(&writer, before, now, given);
    }
    json_end_object(&writer);
    return json_print(&writer, stdout);
}

/* As for playtest, the level's values go over both tunings, and --set only over the one tested. */
static bool measure_both(measured_tuning *before, measured_tuning *now, const inputs *loaded,
                         const arguments *given)
{
    diagnostics report = {0};
    cy_world *track = measure_create_track();
    if (track == NULL) {
        diagnostics_fail(&report, "coyote", "out of memory");
    } else {
        *now = measure_in(track, &loaded->tuning, given->units);
        cy_tuning other;
        if (given->against != NULL && tuning_load(&other, given->against_source, &report)) {
            other = level_tuning(&loaded->level, &other, NULL);
            *before = measure_in(track, &other, given->units);
        }
        cy_world_destroy(track);
    }
    return report_finish(&report) == STATUS_DONE;
}

exit_status run_measure(inputs *loaded, const arguments *given)
{
    measured_tuning before = {0};
    measured_tuning now = {0};
    if (!measure_both(&before, &now, loaded, given)) {
        return STATUS_FAILED;
    }
    if (given->json) {
        return print_json(&before, &now, given) ? STATUS_DONE : STATUS_FAILED;
    }
    if (given->against != NULL) {
        print_comparison(&before, &now, given);
    } else {
        print_table(&now, given->units);
    }
    return STATUS_DONE;
}
