#include "lab/panel_rows.h"

#include <string.h>

/* The main values. They are shown without headings, so some need a fuller label. */
static const char *const main_outcomes[OUTCOME_COUNT] = {
    [OUTCOME_JUMP_HEIGHT] = TR_MARK("Start here: it sets the jump's speed and gravity."),
    [OUTCOME_TIME_TO_APEX] = TR_MARK("Short feels snappy, and long feels floaty."),
    [OUTCOME_TIME_TO_FALL] = TR_MARK("A fall that is quicker than the rise has weight."),
    [OUTCOME_HOP_HEIGHT] = TR_MARK("The jump cut: how high a mere tap goes."),
};

static const struct {
    const char *advice, *label;
} main_values[TUNE_COUNT] = {
    [TUNE_WALK_MAX_SPEED] = {TR_MARK("A faster run also jumps further."), NULL},
    [TUNE_WALK_ACCELERATION] = {TR_MARK("High starts at once, and low feels heavy."), NULL},
    [TUNE_WALK_DECELERATION] = {TR_MARK("High stops dead, and low skids."), NULL},
    [TUNE_JUMP_SPEED] = {TR_MARK("Twice the speed is about four times the height."), "Jump speed"},
    [TUNE_JUMP_COYOTE_TIME] = {TR_MARK("Forgives a press just after the edge."), NULL},
    [TUNE_JUMP_BUFFER_TIME] = {TR_MARK("Forgives a press just before the landing."), NULL},
    [TUNE_GRAVITY_BASE] = {TR_MARK("Higher makes a jump lower and quicker."), "Base gravity"},
    [TUNE_GRAVITY_APEX] = {TR_MARK("Lower gives more hang time at the top."), "Apex gravity"},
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

static void make_units_rows(row rows[ROW_COUNT], int heading)
{
    rows[heading] = (row){.kind = ROW_HEADING, .heading = heading, .label = "Units"};
    for (units_setting which = 0; which < SETTING_COUNT; which++) {
        const units_setting_info *info = units_setting_describe(which);
        row *r = &rows[heading + 1 + (int)which];
        *r = (row){.kind = ROW_UNITS, .heading = heading, .setting = which, .advice = info->advice};
        text_copy(r->label, sizeof r->label, info->label);
    }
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
    make_units_rows(rows, count);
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

const char *row_english_help(const row *r)
{
    if (r->kind == ROW_UNITS) {
        return units_setting_describe(r->setting)->help;
    }
    return r->kind == ROW_VALUE ? tuning_describe(r->key)->help
                                : outcome_describe(r->outcome)->help;
}

const char *row_help(const row *r)
{
    return tr(row_english_help(r));
}

tuning_unit row_unit(const row *r)
{
    if (r->kind == ROW_UNITS) {
        return r->setting == SETTING_SYSTEM ? UNIT_CHOICE : UNIT_COUNT;
    }
    return r->kind == ROW_VALUE ? tuning_describe(r->key)->unit
                                : metric_describe(outcome_describe(r->outcome)->metric)->unit;
}

const char *row_unit_name(const row *r, units shown)
{
    return tr(r->kind == ROW_UNITS ? units_setting_describe(r->setting)->unit
                                   : units_name(shown, row_unit(r)));
}
