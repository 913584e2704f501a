#include "cli/playtest/range_report.h"

#include <math.h>

#include "cli/playtest/level_json.h"
#include "cli/playtest/level_text.h"
#include "cli/playtest/phrases.h"

static number_text value_text(const range_report *report, cy_fixed value)
{
    return tuning_value_text_in(report->units, report->query->key, value);
}

static void put_value(json_writer *writer, const range_report *report, cy_fixed value)
{
    tuning_put_value_in(writer, "value", report->units, report->query->key, value);
}

/* To three significant digits, since a round step in tiles is not round in other units. */
static double step_of(const range_report *report)
{
    const double step = report->query->step *
                        units_factor(report->units, tuning_describe(report->query->key)->unit);
    const double scale = pow(10, 2 - floor(log10(step)));
    return round(step * scale) / scale;
}

static void describe_failure(text_buffer *text, const range_report *report,
                             const range_trial *trial)
{
    text_append(text, report->files[trial->level_index]);
    if (trial->verdict == SOUNDNESS_TRAP) {
        text_append(text, " has a trap: ");
        describe_trap(text, trial->first_trap, trial->trap_feet);
    } else {
        text_append(text, trial->verdict == SOUNDNESS_NO_ROUTE
                              ? " has no route"
                              : " is unknown: its search was cut short");
    }
    text_append(text, ".\n");
}

static void describe_end(text_buffer *text, const range_report *report, const char *name,
                         const range_end *end)
{
    text_append_format(text, "%s: %s", name,
                       end->is_known ? value_text(report, end->value).text : "unknown");
    if (end->has_failure) {
        text_append_format(text, ". At %s, ", value_text(report, end->failure.value).text);
        describe_failure(text, report, &end->failure);
    } else {
        text_append(text, end->is_known ? ", which is the value's own limit.\n" : ".\n");
    }
}

static void describe_range(text_buffer *text, const range_report *report)
{
    const range_query *query = report->query;
    const sound_range *range = report->range;
    const tuning_info *info = tuning_describe(query->key);
    const char *unit = units_name(report->units, info->unit);
    if (range->was_cancelled) {
        text_append_format(text, "Unfinished: the search for the range of %s was interrupted",
                           info->key);
    } else {
        describe_count(text, query->level_count, "level");
        text_append_format(text, " %s sound with %s ", query->level_count == 1 ? "stays" : "stay",
                           info->key);
        if (range->low.value == range->high.value) {
            text_append(text, "only at ");
        } else {
            text_append_format(text, "from %s to ", value_text(report, range->low.value).text);
        }
        text_append_format(text, "%s%s%s", value_text(report, range->high.value).text,
                           unit[0] != '\0' ? " " : "", unit);
    }
    text_append_format(text, ". It is now %s.\n", value_text(report, query->present).text);
    describe_end(text, report, "Lowest", &range->low);
    describe_end(text, report, "Highest", &range->high);
    text_append(text, "\n");
    describe_count(text, range->playtest_count, "playtest");
    text_append_format(text,
                       ", in steps of %s. Not every value was tried: this assumes that a level "
                       "is sound\nover one unbroken range, and does not become sound again "
                       "further out.\n",
                       number_of_double(step_of(report)).text);
}

static void describe_unsound(text_buffer *text, const range_report *report)
{
    const range_query *query = report->query;
    text_append_format(text, "No range of %s can be given. At its present value of %s:\n",
                       tuning_describe(query->key)->key, value_text(report, query->present).text);
    for (size_t i = 0; i < query->level_count; i++) {
        if (report->range->present[i].verdict != SOUNDNESS_SOUND) {
            text_append(text, "  ");
            describe_failure(text, report, &report->range->present[i]);
        }
    }
    text_append(text, "\nLeave such levels out, or start from another value with --set.\n");
}

void range_report_print(const range_report *report)
{
    text_buffer text = {0};
    if (report->range->is_sound_at_present) {
        describe_range(&text, report);
    } else {
        describe_unsound(&text, report);
    }
    level_text_add_caveat(&text);
    fputs(text_of(&text), stdout);
    text_buffer_free(&text);
}

static void put_trial(json_writer *writer, const char *key, const range_report *report,
                      const range_trial *trial)
{
    json_begin_object(writer, key, JSON_ONE_LINE);
    json_put_string(writer, "file", report->files[trial->level_index]);
    put_value(writer, report, trial->value);
    json_put_string(writer, "verdict", soundness_name(trial->verdict));
    if (trial->verdict == SOUNDNESS_TRAP) {
        json_begin_object(writer, "trap", JSON_ONE_LINE);
        put_trap_fields(writer, trial->first_trap, trial->trap_feet);
        json_end_object(writer);
    } else {
        json_put_null(writer, "trap");
    }
    json_end_object(writer);
}

static void put_end(json_writer *writer, const char *key, const range_report *report,
                    const range_end *end)
{
    json_begin_object(writer, key, JSON_ONE_LINE);
    if (end->is_known) {
        put_value(writer, report, end->value);
    } else {
        json_put_null(writer, "value");
    }
    if (end->has_failure) {
        put_trial(writer, "limited_by", report, &end->failure);
    } else {
        json_put_null(writer, "limited_by");
    }
    json_end_object(writer);
}

void range_report_print_json(const range_report *report)
{
    const range_query *query = report->query;
    const sound_range *range = report->range;
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_string(&writer, "key", tuning_describe(query->key)->key);
    put_value(&writer, report, query->present);
    json_put_number(&writer, "step", step_of(report));
    put_end(&writer, "low", report, &range->low);
    put_end(&writer, "high", report, &range->high);
    json_begin_array(&writer, "unsound", JSON_ONE_LINE);
    for (size_t i = 0; i < query->level_count; i++) {
        if (range->present[i].verdict != SOUNDNESS_SOUND) {
            put_trial(&writer, NULL, report, &range->present[i]);
        }
    }
    json_end_array(&writer);
    json_put_bool(&writer, "interrupted", range->was_cancelled);
    json_put_integer(&writer, "playtests", (int64_t)range->playtest_count);
    tuning_put_units(&writer, report->units);
    json_end_object(&writer);
    json_print(&writer, stdout);
}
