#include "cli/solve_report.h"

#include <inttypes.h>

#include "base/json_writer.h"
#include "base/number.h"

enum {
    MOST_CELLS_NAMED = 12
};

typedef struct ending_words {
    const char *name;
    const char *phrase; /* follows "the search" */
} ending_words;

static ending_words words_for_ending(const solve_report *report)
{
    static const ending_words words[] = {
        [ENDING_COMPLETE] = {"complete", "was complete"},
        [ENDING_EXHAUSTED] = {"exhausted", "was exhausted at its resolution"},
        [ENDING_STOPPED] = {"time", "ran out of time"},
        [ENDING_MEMORY] = {"memory", "ran out of memory"},
    };
    const search_ending ending = report->result->ending;
    return ending == ENDING_STOPPED && report->interrupted
               ? (ending_words){"interrupted", "was interrupted"}
               : words[ending];
}

const timed_move *solve_report_tightest(const playtest_result *result)
{
    const timed_move *tightest = NULL;
    for (size_t i = 0; i < result->move_count; i++) {
        const timed_move *move = &result->moves[i];
        const bool is_jump = move->kind == PRESS_JUMP || move->kind == PRESS_AIR_JUMP ||
                             move->kind == PRESS_WALL_JUMP || move->kind == PRESS_STOMP;
        if (is_jump &&
            (tightest == NULL || timed_move_window(move) < timed_move_window(tightest))) {
            tightest = move;
        }
    }
    return tightest;
}

static void describe_place(text_buffer *text, cy_vec feet)
{
    text_append_format(text, "column %d, row %d", fixed_cell(feet.x), fixed_cell(feet.y - 1));
}

static void describe_tightest(text_buffer *text, const timed_move *jump)
{
    const int32_t window = timed_move_window(jump);
    if (window >= WINDOW_MAX_TICKS) {
        text_append_format(text,
                           "Tightest jump: none is tight; each press can shift by %d ms or more.\n",
                           ticks_to_milliseconds(window));
        return;
    }
    text_append_format(text, "Tightest jump: at ");
    describe_place(text, jump->feet);
    text_append_format(text, ", after %s s. The press can shift by %d ms (%d earlier, %d later).\n",
                       number_with_decimals((double)jump->tick / CY_TICK_RATE, 2).text,
                       ticks_to_milliseconds(window), ticks_to_milliseconds(jump->early_ticks),
                       ticks_to_milliseconds(window) - ticks_to_milliseconds(jump->early_ticks));
}

static void describe_items(text_buffer *text, const char *kind, size_t count,
                           const cell_list *unreached)
{
    if (count == 0) {
        return;
    }
    text_append_format(text, "%s: %zu of %zu reached.", kind, count - unreached->count, count);
    for (size_t i = 0; i < unreached->count && i < MOST_CELLS_NAMED; i++) {
        text_append_format(text, "%s [%d, %d]", i == 0 ? " Not reached, by column and row:" : ",",
                           unreached->cells[i].column, unreached->cells[i].row);
    }
    if (unreached->count > MOST_CELLS_NAMED) {
        text_append_format(text, " and %zu more", unreached->count - MOST_CELLS_NAMED);
    }
    text_append_format(text, unreached->count > 0 ? ".\n" : "\n");
}

void solve_report_describe(const solve_report *report, text_buffer *text)
{
    const playtest_result *result = report->result;
    if (result->solved) {
        const uint32_t ticks = route_ticks(&result->route);
        text_append_format(text, "Solved: a route of %s s (%" PRIu32 " ticks).\n",
                           number_with_decimals((double)ticks / CY_TICK_RATE, 2).text, ticks);
    } else if (result->has_goal) {
        text_append_format(
            text, "No route found%s.\nClosest to the goal: ",
            result->goal_is_walled_off ? ": solid cells enclose the goal or the spawn" : "");
        describe_place(text, result->closest);
        text_append_format(text, ".\n");
    } else {
        text_append_format(text, "No route: the level has no goal.\n");
    }
    const timed_move *tightest = solve_report_tightest(result);
    if (tightest != NULL) {
        describe_tightest(text, tightest);
    }
    describe_items(text, "Coins", result->coin_count, &result->unreached_coins);
    describe_items(text, "Checkpoints", result->checkpoint_count, &result->unreached_checkpoints);
    text_append_format(text, "The search %s after %" PRIu64 " states.%s\n",
                       words_for_ending(report).phrase, result->states,
                       result->ending == ENDING_EXHAUSTED ? " What it missed may still be possible."
                                                          : "");
}

static void put_cells(json_writer *writer, const char *key, const cell_list *list)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (size_t i = 0; i < list->count; i++) {
        json_put_vector(writer, NULL,
                        (cy_vec){list->cells[i].column * CY_ONE, list->cells[i].row * CY_ONE});
    }
    json_end_array(writer);
}

static void put_tightest(json_writer *writer, const char *key, const timed_move *jump)
{
    if (jump == NULL) {
        json_put_null(writer, key);
        return;
    }
    const int32_t window = ticks_to_milliseconds(timed_move_window(jump));
    json_begin_object(writer, key, JSON_ONE_LINE);
    json_put_fixed(writer, "x", jump->feet.x);
    json_put_fixed(writer, "y", jump->feet.y);
    json_put_integer(writer, "tick", jump->tick + 1); /* counted as in a trace */
    json_put_integer(writer, "window_ms", window);
    json_put_integer(writer, "early_ms", ticks_to_milliseconds(jump->early_ticks));
    json_put_integer(writer, "late_ms", window - ticks_to_milliseconds(jump->early_ticks));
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
    json_put_string(&writer, "search", words_for_ending(report).name);
    put_tightest(&writer, "tightest_jump", solve_report_tightest(result));
    if (result->has_goal && !result->solved) {
        json_put_vector(&writer, "closest", result->closest);
    } else {
        json_put_null(&writer, "closest");
    }
    put_cells(&writer, "unreached_coins", &result->unreached_coins);
    put_cells(&writer, "unreached_checkpoints", &result->unreached_checkpoints);
    json_end_object(&writer);
    json_print(&writer, stdout);
}
