#include "cli/search_report.h"

#include "base/number.h"

enum {
    MOST_CELLS_NAMED = 12
};

ending_words words_for_ending(search_ending ending, bool was_interrupted)
{
    static const ending_words words[] = {
        [ENDING_COMPLETE] = {"complete", "was complete"},
        [ENDING_EXHAUSTED] = {"exhausted", "was exhausted at its resolution"},
        [ENDING_STOPPED] = {"time", "ran out of time"},
        [ENDING_MEMORY] = {"memory", "ran out of memory"},
    };
    return ending == ENDING_STOPPED && was_interrupted
               ? (ending_words){"interrupted", "was interrupted"}
               : words[ending];
}

void describe_place(text_buffer *text, cy_vec feet)
{
    text_append_format(text, "column %d, row %d", fixed_cell(feet.x), fixed_cell(feet.y - 1));
}

void describe_cells(text_buffer *text, const cell_list *list)
{
    for (size_t i = 0; i < list->count && i < MOST_CELLS_NAMED; i++) {
        text_append_format(text, "%s[%d, %d]", i == 0 ? "" : ", ", list->cells[i].column,
                           list->cells[i].row);
    }
    if (list->count > MOST_CELLS_NAMED) {
        text_append_format(text, " and %zu more", list->count - MOST_CELLS_NAMED);
    }
}

void describe_press(text_buffer *text, const timed_move *move)
{
    const int32_t window = ticks_to_milliseconds(timed_move_window(move));
    const int32_t early = ticks_to_milliseconds(move->early_ticks);
    text_append(text, "at ");
    describe_place(text, move->feet);
    text_append_format(text, ", after %s s. The %s can shift by %d ms (%d earlier, %d later).\n",
                       number_with_decimals((double)move->tick / CY_TICK_RATE, 2).text,
                       move->kind == PRESS_RELEASE ? "release" : "press", window, early,
                       window - early);
}

void describe_deaths(text_buffer *text, const playtest_result *result)
{
    if (result->route_deaths == 1) {
        text_append(text, "The route needs a death: none was found without one.\n");
    } else if (result->route_deaths > 1) {
        text_append_format(text, "The route needs a death, and has %d: none was found without.\n",
                           result->route_deaths);
    }
}

void describe_closest(text_buffer *text, const playtest_result *result)
{
    if (result->has_goal && !result->solved) {
        text_append(text, "Closest to the goal: ");
        describe_place(text, result->closest);
        text_append(text, ".\n");
    }
}

static void describe_kind(text_buffer *text, const char *kind, size_t count,
                          const cell_list *unreached)
{
    if (count == 0) {
        return;
    }
    text_append_format(text, "%s: %zu of %zu reached.", kind, count - unreached->count, count);
    if (unreached->count > 0) {
        text_append(text, " Not reached, by column and row: ");
        describe_cells(text, unreached);
        text_append(text, ".");
    }
    text_append(text, "\n");
}

void describe_items(text_buffer *text, const playtest_result *result)
{
    describe_kind(text, "Coins", result->coin_count, &result->unreached_coins);
    describe_kind(text, "Checkpoints", result->checkpoint_count, &result->unreached_checkpoints);
}

const char *no_route_cause(const playtest_result *result)
{
    if (!result->has_goal) {
        return ": the level has no goal";
    }
    return result->goal_is_walled_off ? " found: solid cells enclose the goal or the spawn"
                                      : " found";
}

void put_cells(json_writer *writer, const char *key, const cell_list *list)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (size_t i = 0; i < list->count; i++) {
        json_put_vector(writer, NULL,
                        (cy_vec){list->cells[i].column * CY_ONE, list->cells[i].row * CY_ONE});
    }
    json_end_array(writer);
}

void put_press_fields(json_writer *writer, const timed_move *move)
{
    const int32_t window = ticks_to_milliseconds(timed_move_window(move));
    const int32_t early = ticks_to_milliseconds(move->early_ticks);
    json_put_fixed(writer, "x", move->feet.x);
    json_put_fixed(writer, "y", move->feet.y);
    json_put_integer(writer, "tick", move->tick + 1); /* counted as in a trace */
    json_put_integer(writer, "window_ms", window);
    json_put_integer(writer, "early_ms", early);
    json_put_integer(writer, "late_ms", window - early);
}

void put_reach_fields(json_writer *writer, const playtest_result *result)
{
    if (result->has_goal && !result->solved) {
        json_put_vector(writer, "closest", result->closest);
    } else {
        json_put_null(writer, "closest");
    }
    put_cells(writer, "unreached_coins", &result->unreached_coins);
    put_cells(writer, "unreached_checkpoints", &result->unreached_checkpoints);
    json_put_integer(writer, "deaths", result->route_deaths);
}
