#include "lab/panel_rows.h"

#include <math.h>
#include <string.h>

#define CURVED_SPAN 20 /* a range at least this wide gets a curved slider */

/* The main values. They are shown without headings, so some need a fuller label. */
static const char *const main_outcomes[OUTCOME_COUNT] = {
    [OUTCOME_JUMP_HEIGHT] = TR_MARK("Start here: it sets the jump's speed and gravity."),
    [OUTCOME_TIME_TO_APEX] = TR_MARK("Short feels snappy, and long feels floaty."),
};

static const struct {
    const char *advice, *label;
} main_values[TUNE_COUNT] = {
    [TUNE_WALK_MAX_SPEED] = {TR_MARK("A faster run also jumps further."), NULL},
    [TUNE_WALK_ACCELERATION] = {TR_MARK("High starts at once, and low feels heavy."), NULL},
    [TUNE_WALK_DECELERATION] = {TR_MARK("High stops dead, and low skids."), NULL},
    [TUNE_JUMP_SPEED] = {TR_MARK("Twice the speed is about four times the height."), "Jump speed"},
    [TUNE_JUMP_RELEASE_GRAVITY] = {TR_MARK("The jump cut: higher makes a tap a shorter hop."),
                                   NULL},
    [TUNE_JUMP_COYOTE_TIME] = {TR_MARK("Forgives a press just after the edge."), NULL},
    [TUNE_JUMP_BUFFER_TIME] = {TR_MARK("Forgives a press just before the landing."), NULL},
    [TUNE_GRAVITY_BASE] = {TR_MARK("Higher makes a jump lower and quicker."), "Base gravity"},
    [TUNE_GRAVITY_APEX] = {TR_MARK("Lower gives more hang time at the top."), "Apex gravity"},
    [TUNE_GRAVITY_MAX_FALL_SPEED] = {TR_MARK("Lower makes a long fall easier to steer."), NULL},
};

static size_t prefix_length(const char *key)
{
    return strcspn(key, ".") + 1;
}

/* Whether all keys of its group begin alike, so that the heading already says as much. */
static bool prefix_is_implied(tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    for (tuning_key other = 0; other < TUNE_COUNT; other++) {
        const tuning_info *peer = tuning_describe(other);
        if (peer->group == info->group &&
            strncmp(peer->key, info->key, prefix_length(info->key)) != 0) {
            return false;
        }
    }
    return true;
}

/* "jump.coyote_time" becomes "Coyote time". */
static void label_value(row *r)
{
    if (main_values[r->key].label != NULL) {
        text_copy(r->label, sizeof r->label, main_values[r->key].label);
        return;
    }
    const char *key = tuning_describe(r->key)->key;
    text_copy(r->label, sizeof r->label,
              key + (prefix_is_implied(r->key) ? prefix_length(key) : 0));
    for (char *c = strpbrk(r->label, "._"); c != NULL; c = strpbrk(c, "._")) {
        *c = ' ';
    }
    r->label[0] = (char)SDL_toupper(r->label[0]);
}

void rows_make(row rows[ROW_COUNT])
{
    int count = 0;
    rows[count++] = (row){.kind = ROW_SOURCE};
    rows[count++] = (row){.kind = ROW_TABS};
    int heading = count++;
    rows[heading] = (row){.kind = ROW_HEADING, .heading = heading, .label = "By outcome"};
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        row *r = &rows[count++];
        *r = (row){.kind = ROW_OUTCOME,
                   .heading = heading,
                   .outcome = which,
                   .advice = main_outcomes[which]};
        text_copy(r->label, sizeof r->label,
                  metric_describe(outcome_describe(which)->metric)->label);
    }
    for (tuning_group group = 0; group < GROUP_COUNT; group++) {
        heading = count++;
        rows[heading] = (row){.kind = ROW_HEADING, .heading = heading};
        text_copy(rows[heading].label, sizeof rows[heading].label, tuning_group_name(group));
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            if (tuning_describe(key)->group == group) {
                rows[count] = (row){.kind = ROW_VALUE,
                                    .heading = heading,
                                    .key = key,
                                    .advice = main_values[key].advice};
                label_value(&rows[count++]);
            }
        }
    }
}

int rows_count_main(const row rows[ROW_COUNT])
{
    int count = 0;
    for (int i = 0; i < ROW_COUNT; i++) {
        count += row_is_main(&rows[i]);
    }
    return count;
}

const char *row_label_context(const row *r)
{
    if (r->kind == ROW_VALUE) {
        return tuning_describe(r->key)->key;
    }
    return r->kind == ROW_HEADING ? "group" : NULL;
}

const char *row_label(const row *r)
{
    const char *context = row_label_context(r);
    return context != NULL ? tr_in(context, r->label) : tr(r->label);
}

const char *row_help(const row *r)
{
    return tr(r->kind == ROW_VALUE ? tuning_describe(r->key)->help
                                   : outcome_describe(r->outcome)->help);
}

tuning_unit row_unit(const row *r)
{
    return r->kind == ROW_VALUE ? tuning_describe(r->key)->unit
                                : metric_describe(outcome_describe(r->outcome)->metric)->unit;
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

slider_range row_range(const row *r)
{
    if (r->kind == ROW_OUTCOME) {
        const outcome_info *info = outcome_describe(r->outcome);
        const double tick = 1.0 / CY_TICK_RATE;
        return row_unit(r) == UNIT_SECONDS ? (slider_range){info->min, info->max, tick, tick, true}
                                           : (slider_range){info->min, info->max, 0.1, 0.02, false};
    }
    const tuning_info *info = tuning_describe(r->key);
    const double min = fixed_to_double(info->min);
    const double max = fixed_to_double(info->max);
    const bool whole = tuning_unit_is_whole(info->unit);
    const double step = whole ? 1 : step_for(max - min);
    return (slider_range){min, max, step, whole ? 1 : step / 10, max - min >= CURVED_SPAN};
}

double row_value(const row *r, tuning_slots *slots)
{
    return r->kind == ROW_VALUE
               ? fixed_to_double(slots->in_use.value[r->key])
               : slots_measure(slots, slots->active)->metrics[outcome_describe(r->outcome)->metric];
}

static number_text outcome_text(const row *r, double value)
{
    return isnan(value) ? (number_text){"–"}
                        : number_with_decimals(value, row_unit(r) == UNIT_SECONDS ? 3 : 2);
}

number_text row_value_text(tuning_key key, cy_fixed value)
{
    const tuning_info *info = tuning_describe(key);
    number_text shown = tuning_value_text(key, value);
    if (info->unit == UNIT_SWITCH) {
        text_copy(shown.text, sizeof shown.text, tr(value != 0 ? "on" : "off"));
    } else if (info->unit == UNIT_CHOICE) {
        text_copy(shown.text, sizeof shown.text,
                  tr_in(info->key, tuning_value_text(key, value).text));
    }
    return shown;
}

number_text row_text(const row *r, tuning_slots *slots)
{
    return r->kind == ROW_VALUE ? row_value_text(r->key, slots->in_use.value[r->key])
                                : outcome_text(r, row_value(r, slots));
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

static void set_outcome(const row *r, tuning_slots *slots, const cy_tuning *start, double target,
                        notices *n)
{
    const outcome_info *info = outcome_describe(r->outcome);
    for (int32_t i = 0; i < info->key_count; i++) {
        if (slots_layer(slots, info->keys[i]) == LAYER_LEVEL) {
            warn_of_level(n, info->keys[i]);
            return;
        }
    }
    cy_tuning solved = *start;
    const outcome_result result = outcome_solve(slots->track, &solved, r->outcome, target);
    for (int32_t i = 0; i < info->key_count; i++) {
        slots_set(slots, info->keys[i], solved.value[info->keys[i]]);
    }
    const char *unit = tr(tuning_unit_name(row_unit(r)));
    const char *label = row_label(r);
    const notice *shown = notices_current(n, NOTICE_STATUS);
    if (!result.reached) {
        notice_warn(n, NOTICE_STATUS,
                    "{1}: {2} {3} is out of range with these values. The nearest is {4} {5}.",
                    label, outcome_text(r, target).text, unit, outcome_text(r, result.value).text,
                    unit);
    } else if (r->outcome == OUTCOME_JUMP_HEIGHT &&
               int_abs(measure_rise(slots->track, &solved).ticks -
                       measure_rise(slots->track, start).ticks) > 1) {
        notice_warn(n, NOTICE_STATUS, "{1}: the time to apex had to change to reach it.", label);
    } else if (shown != NULL && strncmp(shown->message.text, label, strlen(label)) == 0) {
        notices_clear(n, NOTICE_STATUS); /* the drag has come back into range */
    }
}

void row_set(const row *r, tuning_slots *slots, const cy_tuning *start, double value, notices *n)
{
    if (r->kind == ROW_OUTCOME) {
        set_outcome(r, slots, start, value, n);
        return;
    }
    const slider_range range = row_range(r);
    const double bounded = fmin(fmax(value, range.min), range.max);
    if (!slots_set(slots, r->key, fixed_from_double(bounded))) {
        warn_of_level(n, r->key);
    } else if (fabs(value - bounded) * CY_ONE > 1) {
        const tuning_info *info = tuning_describe(r->key);
        notice_warn(n, NOTICE_STATUS, "{1} runs from {2} to {3}.", info->key,
                    number_of_fixed(info->min).text, number_of_fixed(info->max).text);
    }
}

void row_reset(const row *r, tuning_slots *slots, notices *n)
{
    const outcome_info *info = outcome_describe(r->outcome);
    const tuning_key *keys = r->kind == ROW_VALUE ? &r->key : info->keys;
    const int32_t count = r->kind == ROW_VALUE ? 1 : info->key_count;
    slot reset = *slots_active(slots);
    for (int32_t i = 0; i < count; i++) {
        tuning_set(&reset.own, keys[i], reset.origin.values.value[keys[i]]);
        reset.forced.has[keys[i]] = false;
    }
    slots_replace(slots, slots->active, &reset);
    if (slots_layer(slots, keys[0]) == LAYER_LEVEL) {
        warn_of_level(n, keys[0]);
    }
}
