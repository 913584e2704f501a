#include "cli/playtest/level_text.h"

#include <inttypes.h>

#include "analysis/retune/soundness.h"
#include "base/number.h"
#include "cli/playtest/changes_text.h"
#include "cli/playtest/phrases.h"
#include "cli/playtest/window_plot.h"

enum {
    MOST_TRAPS_IN_A_CAPTION = 4
};

static bool knows(const playtest_result *result, playtest_part part)
{
    return (result->known_parts & part) != 0;
}

static void describe_verdict(text_buffer *text, const playtest_result *result)
{
    switch (soundness_of(result)) {
    case SOUNDNESS_SOUND:
        text_append(text, "Sound: a route, and no trap found.\n");
        break;
    case SOUNDNESS_NO_ROUTE:
        text_append_format(text, "No route%s.\n", no_route_cause(result));
        break;
    case SOUNDNESS_TRAP:
        text_append(text, knows(result, PART_TRAPS) ? "A route, and " : "A route, and at least ");
        describe_count(text, result->trap_count, "trap");
        text_append(text, ".\n");
        break;
    case SOUNDNESS_UNKNOWN:
        text_append(text,
                    result->solved
                        ? "Unfinished: a route, but the search for traps was cut short.\n"
                        : "Unfinished: no route was found before the search was cut short.\n");
        break;
    }
}

static void describe_question(text_buffer *text, const arguments *given)
{
    if (!given->has_from && !given->has_to && given->avoided_count == 0) {
        return;
    }
    text_append(text, "Tested from ");
    if (given->has_from) {
        describe_place(text, level_feet_in_cell(given->from.column, given->from.row));
    } else {
        text_append(text, "the spawn");
    }
    text_append(text, " to ");
    if (given->has_to) {
        describe_place(text, level_feet_in_cell(given->to.column, given->to.row));
    } else {
        text_append(text, "the goal");
    }
    if (given->avoided_count > 0) {
        text_append(text, ", avoiding ");
        describe_count(text, given->avoided_count, "area");
    }
    text_append(text, ".\n");
}

static void describe_traps(text_buffer *text, const playtest_result *result, size_t most)
{
    for (size_t i = 0; i < result->trap_count && i < most; i++) {
        const trap *found = &result->traps[i];
        text_append_format(text, "Trap %zu: ", i + 1);
        describe_trap(text, found->kind, found->feet);
        if (found->kind == TRAP_STUCK && found->cells.left < found->cells.right) {
            text_append_format(text, ", in columns %d to %d", found->cells.left,
                               found->cells.right);
        }
        text_append(text, found->kind == TRAP_STUCK ? ". No way to finish or to die was found.\n"
                                                    : ". No route was found from there.\n");
    }
    if (result->trap_count > most) {
        text_append_format(text, "And %zu more.\n", result->trap_count - most);
    }
}

static void describe_route(text_buffer *text, const playtest_result *result)
{
    const uint32_t ticks = route_ticks(&result->route);
    text_append_format(text, "Route: %s s (%" PRIu32 " ticks).\n",
                       number_with_decimals((double)ticks / CY_TICK_RATE, 2).text, ticks);
    describe_deaths(text, result);
    if (result->hardest != NULL) {
        text_append_format(text, "Hardest move%s: %s ",
                           knows(result, PART_WINDOWS) ? "" : " so far",
                           press_kind_label(result->hardest->kind));
        describe_press(text, result->hardest);
    } else if (knows(result, PART_WINDOWS)) {
        text_append_format(text, "Hardest move: none has a window under %d ms.\n",
                           ticks_to_milliseconds(WINDOW_MAX_TICKS));
    }
    if (result->needs != 0) {
        text_append(text, knows(result, PART_NEEDS) ? "Needs: " : "Needs, at least: ");
        describe_moves(text, result->needs);
        text_append(text, ".\n");
    } else if (knows(result, PART_NEEDS)) {
        text_append(text, "Needs: no single move. There is a route without each in turn.\n");
    }
}

static void describe_sections(text_buffer *text, const playtest_result *result)
{
    text_append(text, "\nThe narrowest window of each section, between cells by column and row:\n");
    for (size_t i = 0; i < result->section_count; i++) {
        const route_section *section = &result->sections[i];
        char ends[64];
        snprintf(ends, sizeof ends, "[%d, %d] to [%d, %d]", fixed_cell(section->from.x),
                 fixed_cell(section->from.y - 1), fixed_cell(section->to.x),
                 fixed_cell(section->to.y - 1));
        text_append_format(text, "%3zu  %-23s ", i + 1, ends);
        describe_window(text, section->hardest);
        text_append(text, "\n");
    }
}

static void describe_unknown(text_buffer *text, const level_test *test)
{
    const uint32_t unknown = unknown_parts_of(&test->result);
    if (unknown != 0) {
        text_append_format(text, "The search %s. Still unknown: ", test->ending.phrase);
        describe_parts(text, unknown);
        text_append(text, ".\n");
    }
}

static void describe_files(text_buffer *text, const tested_level *subject)
{
    if (subject->moved_level_path != NULL) {
        text_append_format(text, "Wrote %s, the level that the recordings play on.\n",
                           subject->moved_level_path);
    }
    if (subject->route_path != NULL) {
        text_append_format(text, "Wrote %s.\n", subject->route_path);
    }
    for (int32_t i = 0; i < subject->trap_paths.count; i++) {
        text_append_format(text, "Wrote %s.\n", subject->trap_paths.paths[i]);
    }
}

static void describe_findings(text_buffer *text, const tested_level *subject,
                              const arguments *given, size_t most_traps)
{
    const playtest_result *result = &subject->now.result;
    describe_verdict(text, result);
    describe_question(text, given);
    describe_unknown(text, &subject->now);
    describe_closest(text, result);
    describe_traps(text, result, most_traps);
    if (result->solved) {
        describe_route(text, result);
    }
    describe_items(text, result);
}

void level_text_describe(text_buffer *text, const tested_level *subject, const arguments *given)
{
    const playtest_result *result = &subject->now.result;
    describe_findings(text, subject, given, SIZE_MAX);
    if (knows(result, PART_WINDOWS) && result->hardest != NULL) {
        if (result->section_count > 1) {
            describe_sections(text, result);
        }
        text_append(text, "\n");
        window_plot_describe(text, result);
    }
    text_append(text, "\n");
    if (subject->against != NULL) {
        changes_text_describe(text, subject);
        text_append(text, "\n");
    }
    describe_files(text, subject);
    level_text_add_caveat(text);
}

void level_text_summarize(text_buffer *text, const tested_level *subject, const arguments *given)
{
    describe_findings(text, subject, given, MOST_TRAPS_IN_A_CAPTION);
}

void level_text_list_problems(text_buffer *text, const tested_level *subject)
{
    const playtest_result *result = &subject->now.result;
    if (soundness_of(result) != SOUNDNESS_SOUND) {
        describe_verdict(text, result);
    }
    describe_unknown(text, &subject->now);
    describe_closest(text, result);
    if (!result->solved) {
        return; /* its traps and missed coins mostly follow from that */
    }
    describe_traps(text, result, SIZE_MAX);
    describe_deaths(text, result);
    if (knows(result, PART_REACH) &&
        result->unreached_coins.count + result->unreached_checkpoints.count > 0) {
        describe_items(text, result);
    }
}

void level_text_add_caveat(text_buffer *text)
{
    text_append(text, "What the search did not find, such as a way out, may still exist: "
                      "this is evidence, not proof.\n");
}
