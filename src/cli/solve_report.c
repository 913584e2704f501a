#include "cli/solve_report.h"

#include <inttypes.h>

#include "base/number.h"
#include "cli/search_report.h"

const timed_move *solve_report_tightest(const playtest_result *result)
{
    const timed_move *tightest = NULL;
    for (size_t i = 0; i < result->move_count; i++) {
        const timed_move *move = &result->moves[i];
        if (tightest == NULL || timed_move_window(move) < timed_move_window(tightest)) {
            tightest = move;
        }
    }
    return tightest;
}

static void describe_tightest(text_buffer *text, const timed_move *jump)
{
    text_append(text, "Tightest jump: ");
    if (timed_move_window(jump) < WINDOW_MAX_TICKS) {
        if (jump->kind != PRESS_JUMP) {
            text_append_format(text, "the %s ", press_kind_label(jump->kind));
        }
        describe_press(text, jump);
    } else {
        text_append_format(text, "none is tight; each press can shift by %d ms or more.\n",
                           ticks_to_milliseconds(timed_move_window(jump)));
    }
}

void solve_report_describe(const solve_report *report, text_buffer *text)
{
    const playtest_result *result = report->result;
    if (result->solved) {
        const uint32_t ticks = route_ticks(&result->route);
        text_append_format(text, "Solved: a route of %s s (%" PRIu32 " ticks).\n",
                           number_with_decimals((double)ticks / CY_TICK_RATE, 2).text, ticks);
    } else {
        text_append_format(text, "No route%s.\n", no_route_cause(result));
    }
    describe_deaths(text, result);
    describe_closest(text, result);
    const timed_move *tightest = solve_report_tightest(result);
    if (tightest != NULL) {
        describe_tightest(text, tightest);
    }
    describe_items(text, result);
    text_append_format(text, "The search %s after %" PRIu64 " states.%s\n",
                       words_for_ending(result->ending, report->interrupted).phrase, result->states,
                       result->ending == ENDING_EXHAUSTED ? " What it missed may still be possible."
                                                          : "");
}

static void put_tightest(json_writer *writer, const char *key, const timed_move *jump)
{
    if (jump == NULL) {
        json_put_null(writer, key);
        return;
    }
    json_begin_object(writer, key, JSON_ONE_LINE);
    put_press_fields(writer, jump);
    json_put_string(writer, "move", press_kind_name(jump->kind));
    json_end_object(writer);
}

void solve_report_print_json(const solve_report *report)
{
    const playtest_result *result = report->result;
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_bool(&writer, "solved", result->solved);
    json_put_bool(&writer, "has_goal", result->has_goal);
    json_put_integer(&writer, "ticks", route_ticks(&result->route));
    json_put_integer(&writer, "states", (int64_t)result->states);
    json_put_string(&writer, "search", words_for_ending(result->ending, report->interrupted).name);
    put_tightest(&writer, "tightest_jump", solve_report_tightest(result));
    put_reach_fields(&writer, result);
    json_end_object(&writer);
    json_print(&writer, stdout);
}
