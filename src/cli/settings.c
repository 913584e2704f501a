#include "cli/settings.h"

#include <string.h>

static const char flag[] = "--set";

static name_hint list_outcomes(void)
{
    name_hint list = {""};
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        text_concatenate(list.text, sizeof list.text, which > 0 ? ", " : "");
        text_concatenate(list.text, sizeof list.text,
                         metric_describe(outcome_describe(which)->metric)->key);
    }
    return list;
}

static bool refuse_figure(metric figure, diagnostics *report)
{
    static const char *const instead[METRIC_COUNT] = {
        [METRIC_AIR_TIME] = "it is the sum of time_to_apex and time_to_fall",
        [METRIC_TOP_SPEED] = "set walk.max_speed, or walk.run_speed for the run button",
        [METRIC_RUNNING_JUMP_HEIGHT] = "it follows from jump_height and jump.run_bonus",
        [METRIC_WALK_SPEED] = "set walk.max_speed",
    };
    return diagnostics_fail(
        report, flag, "\"%s\" is measured, and cannot be asked for; %s. The outcomes are %s",
        metric_describe(figure)->key,
        instead[figure] != NULL ? instead[figure] : "it follows from several values",
        list_outcomes().text);
}

static bool add_figure(outcome_request *request, metric figure, const char *word, units chosen,
                       diagnostics *report)
{
    tuning_outcome which = 0;
    while (which < OUTCOME_COUNT && outcome_describe(which)->metric != figure) {
        which++;
    }
    if (which == OUTCOME_COUNT) {
        return refuse_figure(figure, report);
    }
    const metric_info *info = metric_describe(figure);
    double number = 0;
    if (!number_parse(word, &number) || number < 0) {
        return diagnostics_fail(report, flag,
                                "\"%s\" cannot be \"%s\"; expected a number from 0 up, in %s",
                                info->key, word, units_name(chosen, info->unit));
    }
    request->has[which] = true;
    request->target[which] = number / units_factor(chosen, info->unit);
    return true;
}

bool settings_parse(outcome_request *request, const char *setting, units chosen,
                    diagnostics *report)
{
    setting_parts parts;
    if (!tuning_split_setting(&parts, setting, flag, report)) {
        return false;
    }
    const char *figures[METRIC_COUNT + 1] = {NULL};
    for (metric which = 0; which < METRIC_COUNT; which++) {
        figures[which] = metric_describe(which)->key;
    }
    const int32_t figure = names_find(figures, parts.name);
    return figure >= 0
               ? add_figure(request, (metric)figure, parts.word, chosen, report)
               : tuning_add_setting(&request->values, &parts, chosen, figures, flag, report);
}

bool settings_are_given(const arguments *given)
{
    bool found = request_has_outcomes(&given->settings);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        found = found || given->settings.values.has[key];
    }
    return found;
}

void settings_check_units(const arguments *given, const subcommand *command, diagnostics *report)
{
    const file_place place = {.file = "coyote"};
    const unit_system system = given->units.system;
    if (given->has_tile_size && system == UNITS_TILES && !command->uses_tile_size) {
        diagnostics_add(report, SEVERITY_WARNING, place,
                        "--tile-size has no effect in tiles; add --units pixels or --units frames");
    }
    if (given->has_frame_rate && system != UNITS_FRAMES) {
        diagnostics_add(report, SEVERITY_WARNING, place,
                        "--frame-rate has no effect in seconds; use --units frames");
    }
    if (system != UNITS_TILES && !command->shows_units && !given->has_find &&
        !settings_are_given(given) && report->totals[SEVERITY_ERROR] == 0) {
        diagnostics_add(report, SEVERITY_WARNING, place,
                        "--units has no effect without --set: the results of %s are always in "
                        "tiles and seconds",
                        command->name);
    }
}

bool settings_solve(tuning_overrides *values, const arguments *given, const level *lvl,
                    const cy_tuning *base, const char *source, diagnostics *report)
{
    const outcome_request *request = &given->settings;
    *values = request->values;
    if (!request_has_outcomes(request)) {
        return true;
    }
    cy_world *track = measure_create_track();
    if (track == NULL) {
        return diagnostics_fail(report, source, "out of memory");
    }
    const cy_tuning of_level = level_tuning(lvl, base, NULL);
    const request_result result = request_solve(track, request, &of_level);
    cy_world_destroy(track);
    *values = result.values;
    return result.is_met ||
           diagnostics_fail(report, source, "%s: %s",
                            metric_describe(outcome_describe(result.unmet)->metric)->key,
                            request_explain(request, &result, given->units).text);
}
