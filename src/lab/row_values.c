#include "lab/row_values.h"

#include <math.h>
#include <string.h>

#define CURVED_SPAN 20         /* a range at least this wide gets a curved slider */
#define USUAL_ACCELERATION 600 /* tiles/s²; only those that can be instant go far beyond it */

enum {
    SHORT_DIGITS = 4, /* significant, of a value that is too long to show whole */
    SHORT_LENGTH = 6  /* characters */
};

static bool can_be_instant(const row *r)
{
    return r->kind == ROW_VALUE &&
           (r->key == TUNE_WALK_ACCELERATION || r->key == TUNE_WALK_DECELERATION);
}

static double step_for(double span)
{
    static const struct {
        double span, step;
    } steps[] = {{4, 0.01}, {10, 0.05}, {60, 0.1}, {120, 0.5}};
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        if (span <= steps[i].span) {
            return steps[i].step;
        }
    }
    return 1;
}

/* The nearest of 1, 5, 10, 50 and so on, or of 0.5, 0.1 and so on. */
static double round_step(double step)
{
    const double power = pow(10, floor(log10(step)));
    if (step < sqrt(5) * power) {
        return power;
    }
    return (step < sqrt(50) * power ? 5 : 10) * power;
}

static slider_range outcome_range(const row *r, double factor)
{
    const outcome_info *info = outcome_describe(r->outcome);
    const bool is_time = row_unit(r) == UNIT_SECONDS; /* which is measured in whole ticks */
    const double step = is_time ? factor / CY_TICK_RATE : round_step(0.1 * factor);
    return (slider_range){info->min * factor, info->max * factor, step, is_time ? step : step / 5,
                          .curved = is_time || info->max - info->min >= CURVED_SPAN};
}

slider_range row_range(const row *r, units shown)
{
    if (r->kind == ROW_UNITS) {
        return units_setting_describe(r->setting)->range;
    }
    const double factor = units_factor(shown, row_unit(r));
    if (r->kind == ROW_OUTCOME) {
        return outcome_range(r, factor);
    }
    const tuning_info *info = tuning_describe(r->key);
    const double min = fixed_to_double(info->min);
    const double max = fixed_to_double(info->max);
    const bool whole = tuning_unit_is_whole(info->unit);
    const double step = whole ? 1 : round_step(step_for(max - min) * factor);
    return (slider_range){min * factor,
                          max * factor,
                          step,
                          whole ? 1 : step / 10,
                          max - min >= CURVED_SPAN,
                          can_be_instant(r) ? USUAL_ACCELERATION * factor : 0};
}

/* A round number of tiles is seldom one of pixels a frame, and then has many digits. */
static number_text short_text(double value)
{
    const int whole_digits = value != 0 ? (int)floor(log10(fabs(value))) + 1 : 1;
    const int digits = whole_digits < -1 ? SHORT_DIGITS / 2 : SHORT_DIGITS;
    const int decimals = SDL_max(0, digits - whole_digits);
    number_text text = number_with_decimals(value, decimals);
    size_t length = strlen(text.text);
    while (decimals > 0 && text.text[length - 1] == '0') {
        length--;
    }
    text.text[length - (text.text[length - 1] == '.')] = '\0';
    return text;
}

tr_text row_range_text(const row *r, units shown)
{
    const slider_range range = row_range(r, shown);
    const char *unit = row_unit_name(r, shown);
    return tr_format(unit[0] != '\0' ? "{1} to {2} {3}" : "{1} to {2}", short_text(range.min).text,
                     short_text(range.max).text, unit);
}

double row_value(const row *r, row_context c)
{
    if (r->kind == ROW_UNITS) {
        return units_setting_value(c.units->shown, r->setting);
    }
    const double standard = r->kind == ROW_VALUE
                                ? fixed_to_double(c.slots->in_use.value[r->key])
                                : slots_measure(c.slots, c.slots->active)
                                      ->metrics[outcome_describe(r->outcome)->metric];
    return standard * units_factor(c.units->shown, row_unit(r));
}

static number_text outcome_text(const row *r, double value, units shown)
{
    const int decimals = row_unit(r) == UNIT_SECONDS ? (shown.system == UNITS_FRAMES ? 1 : 3)
                                                     : (shown.system == UNITS_TILES ? 2 : 1);
    return isnan(value) ? (number_text){"–"} : number_with_decimals(value, decimals);
}

number_text row_value_text(tuning_key key, cy_fixed value, units shown)
{
    const tuning_info *info = tuning_describe(key);
    number_text text = units_value_text(shown, info->unit, value);
    if (info->unit == UNIT_SWITCH) {
        text_copy(text.text, sizeof text.text, tr(value != 0 ? "on" : "off"));
    } else if (info->unit == UNIT_CHOICE) {
        text_copy(text.text, sizeof text.text,
                  tr_in(info->key, tuning_value_text(key, value).text));
    } else if (strlen(text.text) > SHORT_LENGTH) {
        text = short_text(fixed_to_double(value) * units_factor(shown, info->unit));
    }
    return text;
}

number_text row_choice_text(const row *r, int index)
{
    if (r->kind == ROW_VALUE) {
        return row_value_text(r->key, index * CY_ONE, units_standard());
    }
    number_text name;
    text_copy(name.text, sizeof name.text,
              tr(units_name((units){.system = (unit_system)index}, UNIT_SPEED)));
    return name;
}

number_text row_text(const row *r, row_context c)
{
    if (r->kind == ROW_UNITS) {
        return number_of_double(row_value(r, c));
    }
    return r->kind == ROW_VALUE
               ? row_value_text(r->key, c.slots->in_use.value[r->key], c.units->shown)
               : outcome_text(r, row_value(r, c), c.units->shown);
}

number_text row_exact_text(const row *r, row_context c)
{
    return r->kind == ROW_VALUE
               ? units_value_text(c.units->shown, row_unit(r), c.slots->in_use.value[r->key])
               : row_text(r, c);
}

bool row_is_instant(const row *r, const tuning_slots *slots)
{
    return can_be_instant(r) && slots->in_use.value[r->key] == tuning_describe(r->key)->max;
}

bool row_is_changed(const row *r, const tuning_slots *slots)
{
    const slot *s = slots_active(slots);
    return r->kind == ROW_VALUE && s->own.value[r->key] != s->origin.values.value[r->key];
}

bool row_is_overridden(const row *r, const tuning_slots *slots)
{
    return r->kind == ROW_VALUE && slots_layer(slots, r->key) != LAYER_OWN;
}

static void warn_of_level(notices *n, tuning_key key)
{
    notice_warn(n, NOTICE_STATUS,
                "This level sets {1}. Change it in the level's file, or play another.",
                tuning_describe(key)->key);
}

static tr_text set_outcome(const row *r, row_context c, const cy_tuning *start, double wanted)
{
    const outcome_info *info = outcome_describe(r->outcome);
    const double target = wanted / units_factor(c.units->shown, row_unit(r));
    outcome_locks locks = {0};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        locks.values[key] =
            slots_layer(c.slots, key) == LAYER_LEVEL ? CAUSE_SET_BY_LEVEL : CAUSE_NONE;
    }
    const cy_world *track = c.slots->track;
    cy_tuning solved = *start;
    const outcome_result result =
        outcome_solve_with_locks(track, &solved, r->outcome, target, &locks);
    for (int32_t i = 0; i < info->key_count; i++) {
        const tuning_key key = info->keys[i];
        if (solved.value[key] != c.slots->in_use.value[key]) {
            slots_set(c.slots, key, solved.value[key]);
        }
    }

    const char *label = row_label(r);
    const notice *shown = notices_current(c.notices, NOTICE_STATUS);
    if (result.reached && r->outcome == OUTCOME_JUMP_HEIGHT &&
        int_abs(measure_rise(track, &solved).ticks - measure_rise(track, start).ticks) > 1) {
        notice_warn(c.notices, NOTICE_STATUS, "{1}: the time to apex had to change to reach it.",
                    label);
    } else if (shown != NULL && strncmp(shown->message.text, label, strlen(label)) == 0) {
        notices_clear(c.notices, NOTICE_STATUS); /* that no longer holds */
    }
    return result.reached ? (tr_text){""}
                          : outcome_explain(r->outcome, target, &result, c.units->shown);
}

/* An end of the range may be typed as it is shown, which is rounded. */
static bool is_in_range(double value, double bounded)
{
    return strcmp(short_text(value).text, short_text(bounded).text) == 0;
}

tr_text row_set(const row *r, row_context c, const cy_tuning *start, double value)
{
    if (r->kind == ROW_OUTCOME) {
        return set_outcome(r, c, start, value);
    }
    const units shown = c.units->shown;
    const slider_range range = row_range(r, shown);
    const double bounded = fmin(fmax(value, range.min), range.max);
    if (!is_in_range(value, bounded)) {
        notice_warn(c.notices, NOTICE_STATUS, "{1} runs from {2}.",
                    r->kind == ROW_VALUE ? tuning_describe(r->key)->key : row_label(r),
                    row_range_text(r, shown).text);
    }
    if (r->kind == ROW_UNITS) {
        units_choice_set(c.units, r->setting, (int32_t)lround(bounded));
    } else if (!slots_set(c.slots, r->key,
                          fixed_from_double(bounded / units_factor(shown, row_unit(r))))) {
        warn_of_level(c.notices, r->key);
    }
    return (tr_text){""};
}

void row_reset(const row *r, row_context c)
{
    if (r->kind == ROW_UNITS) {
        units_choice_set(c.units, r->setting, units_setting_value(units_standard(), r->setting));
        return;
    }
    const outcome_info *info = outcome_describe(r->outcome);
    const tuning_key *keys = r->kind == ROW_VALUE ? &r->key : info->keys;
    const int32_t count = r->kind == ROW_VALUE ? 1 : info->key_count;
    slot reset = *slots_active(c.slots);
    for (int32_t i = 0; i < count; i++) {
        tuning_set(&reset.own, keys[i], reset.origin.values.value[keys[i]]);
        reset.forced.has[keys[i]] = false;
    }
    slots_replace(c.slots, c.slots->active, &reset);
    if (slots_layer(c.slots, keys[0]) == LAYER_LEVEL) {
        warn_of_level(c.notices, keys[0]);
    }
}
