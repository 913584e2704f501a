/* The outcomes that can be asked for, and the words for one that cannot be met. */
#include <math.h>

#include "analysis/outcome.h"

#define TICK (1.0 / CY_TICK_RATE)
#define LARGEST_WITH_DECIMALS 1e9

static const outcome_info outcomes[OUTCOME_COUNT] = {
    [OUTCOME_JUMP_HEIGHT] = {.metric = METRIC_JUMP_HEIGHT,
                             .min = 0.5,
                             .max = 16,
                             .keys = {TUNE_JUMP_SPEED, TUNE_GRAVITY_BASE, TUNE_GRAVITY_APEX},
                             .key_count = 3,
                             .help = TR_MARK("Finds the take-off speed and gravity for this "
                                             "height, and keeps the time to the apex.")},
    [OUTCOME_TIME_TO_APEX] = {.metric = METRIC_TIME_TO_APEX,
                              .min = 0.1,
                              .max = 1.5,
                              .keys = {TUNE_JUMP_SPEED, TUNE_GRAVITY_BASE, TUNE_GRAVITY_APEX},
                              .key_count = 3,
                              .help = TR_MARK("Finds the take-off speed and gravity for this "
                                              "time, and keeps the jump's height.")},
    [OUTCOME_TIME_TO_FALL] = {.metric = METRIC_TIME_TO_FALL,
                              .min = 0.1,
                              .max = 1.5,
                              .keys = {TUNE_GRAVITY_FALL_SCALE},
                              .key_count = 1,
                              .help = TR_MARK("Finds the falling gravity that takes this long "
                                              "from the top of a jump, and keeps the rise.")},
    [OUTCOME_HOP_HEIGHT] = {.metric = METRIC_HOP_HEIGHT,
                            .min = 0.1,
                            .max = 8,
                            .keys = {TUNE_JUMP_RELEASE_GRAVITY, TUNE_JUMP_RELEASE_KEEP},
                            .key_count = 2,
                            .help = TR_MARK("Finds the jump cut that makes a tap this high, and "
                                            "keeps the full jump.")},
    [OUTCOME_JUMP_DISTANCE] = {.metric = METRIC_JUMP_DISTANCE,
                               .min = 1,
                               .max = 24,
                               .keys = {TUNE_WALK_MAX_SPEED, TUNE_WALK_RUN_SPEED},
                               .key_count = 2,
                               .help = TR_MARK("Finds the top speed that jumps this far, and "
                                               "keeps the jump's height and times.")},
    [OUTCOME_TIME_TO_TOP_SPEED] = {.metric = METRIC_TIME_TO_TOP_SPEED,
                                   .min = TICK,
                                   .max = 2,
                                   .keys = {TUNE_WALK_ACCELERATION},
                                   .key_count = 1,
                                   .help = TR_MARK(
                                       "Finds the acceleration that takes this long from rest.")},
    [OUTCOME_TIME_TO_STOP] = {.metric = METRIC_TIME_TO_STOP,
                              .min = TICK,
                              .max = 2,
                              .keys = {TUNE_WALK_DECELERATION},
                              .key_count = 1,
                              .help = TR_MARK(
                                  "Finds the deceleration that takes this long from top speed.")},
};

const outcome_info *outcome_describe(tuning_outcome which)
{
    return &outcomes[which];
}

static tr_text with_unit(number_text number, units chosen, tuning_unit unit)
{
    return unit == UNIT_SCALE ? tr_fill("{1}", number.text)
                              : tr_fill("{1} {2}", number.text, tr(units_name(chosen, unit)));
}

static tr_text figure_text(double figure, units chosen, tuning_unit unit)
{
    const double shown = figure * units_factor(chosen, unit);
    const int decimals = unit == UNIT_SECONDS && chosen.system != UNITS_FRAMES ? 3 : 2;
    return with_unit(fabs(shown) < LARGEST_WITH_DECIMALS ? number_with_decimals(shown, decimals)
                                                         : number_of_double(shown),
                     chosen, unit);
}

static tr_text cause_text(const outcome_result *result, units chosen)
{
    const tuning_info *info = tuning_describe(result->key);
    const tr_text bound =
        with_unit(units_value_text(chosen, info->unit, result->bound), chosen, info->unit);
    switch (result->cause) {
    case CAUSE_LIMIT:
        return tr_format("{1} would have to pass its limit of {2}.", info->key, bound.text);
    case CAUSE_SET_BY_LEVEL:
        return tr_format("This level sets {1} itself.", info->key);
    case CAUSE_SET_BY_FLAG:
        return tr_format("{1} would have to change, and --set gives it a value.", info->key);
    case CAUSE_FULL_JUMP:
        return tr_format("A hop cannot be higher than the full jump, which is {1}.",
                         figure_text(fixed_to_double(result->bound), chosen, UNIT_TILES).text);
    case CAUSE_FIRST_TICK:
        return tr_format("Even a tap rises for one tick at jump.speed.");
    case CAUSE_HOP_UNSUSTAINED:
        return tr_format("Only a held jump gets the lift of jump.sustain_time.");
    case CAUSE_SUSTAIN:
        return tr_format("A held jump rises for all of jump.sustain_time, which is {1}.",
                         bound.text);
    case CAUSE_FALL_CAP:
        return tr_format("gravity.max_fall_speed limits the fall to {1}.", bound.text);
    case CAUSE_ENDLESS:
        return tr_format("A move that lasts over {1} cannot be measured.",
                         figure_text(MEASURE_MAX_TICKS * TICK, chosen, UNIT_SECONDS).text);
    case CAUSE_COARSE:
    case CAUSE_NONE:
        break;
    }
    return tr_format("No value of {1} comes nearer.", info->key);
}

tr_text outcome_explain(tuning_outcome which, double target, const outcome_result *result,
                        units chosen)
{
    const metric_info *info = metric_describe(outcomes[which].metric);
    const tr_text wanted = figure_text(target, chosen, info->unit);
    const tr_text cause = cause_text(result, chosen);
    if (isnan(result->value)) {
        return tr_format("{1} cannot be {2}. {3}", tr(info->label), wanted.text, cause.text);
    }
    return tr_format("{1} cannot be {2}. {3} The nearest is {4}.", tr(info->label), wanted.text,
                     cause.text, figure_text(result->value, chosen, info->unit).text);
}
