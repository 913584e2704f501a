#include "cli/playtest/level_table.h"

#include <SDL.h>
#include <string.h>

#include "analysis/retune/soundness.h"
#include "base/number.h"
#include "cli/playtest/changes_text.h"
#include "cli/playtest/level_text.h"
#include "cli/playtest/phrases.h"

typedef enum table_column {
    COLUMN_VERDICT,
    COLUMN_TRAPS,
    COLUMN_COINS,
    COLUMN_ROUTE,
    COLUMN_WINDOW,
    COLUMN_MOVE,
    COLUMN_NEEDS,
    COLUMN_COUNT
} table_column;

/* A negative width aligns to the left, as in printf. */
static const struct {
    const char *heading;
    int width;
} columns[COLUMN_COUNT] = {
    [COLUMN_VERDICT] = {"Verdict", -8}, [COLUMN_TRAPS] = {"Traps", 5},
    [COLUMN_COINS] = {"Coins", 9},      [COLUMN_ROUTE] = {"Route", 8},
    [COLUMN_WINDOW] = {"Window", 7},    [COLUMN_MOVE] = {"Hardest", -9},
    [COLUMN_NEEDS] = {"Needs", 0},
};

static const char level_heading[] = "Level";

/* An empty cell is shown as a dash. The cells are freed. */
static void print_row(const level_table *table, const char *name, text_buffer cells[COLUMN_COUNT])
{
    printf("%s%*s", name, (int)(table->name_width - SDL_utf8strlen(name)), "");
    for (table_column column = 0; column < COLUMN_COUNT; column++) {
        printf("  %*s", columns[column].width, cells[column].length > 0 ? cells[column].data : "-");
        text_buffer_free(&cells[column]);
    }
    putchar('\n');
}

level_table level_table_begin(const playtest_command *command)
{
    const level_operands *operands = &command->operands;
    level_table table = {.command = command, .name_width = strlen(level_heading)};
    for (int32_t i = 0; i < operands->count; i++) {
        table.name_width = SDL_max(table.name_width, SDL_utf8strlen(operands->levels[i].file));
    }
    text_buffer cells[COLUMN_COUNT] = {0};
    for (table_column column = 0; column < COLUMN_COUNT; column++) {
        text_append(&cells[column], columns[column].heading);
    }
    print_row(&table, level_heading, cells);
    fflush(stdout);
    return table;
}

static void fill_known_cells(text_buffer cells[COLUMN_COUNT], const playtest_result *result)
{
    if (result->coin_count > 0) {
        text_append_format(&cells[COLUMN_COINS], "%zu/%zu",
                           result->coin_count - result->unreached_coins.count, result->coin_count);
    }
    if (!result->solved) {
        return;
    }
    text_append_format(&cells[COLUMN_TRAPS], "%zu", result->trap_count);
    text_append_format(
        &cells[COLUMN_ROUTE], "%s s",
        number_with_decimals((double)route_ticks(&result->route) / CY_TICK_RATE, 1).text);
    if (result->hardest != NULL) {
        text_append_format(&cells[COLUMN_WINDOW], "%d ms",
                           ticks_to_milliseconds(timed_move_window(result->hardest)));
        text_append(&cells[COLUMN_MOVE], press_kind_label(result->hardest->kind));
    } else {
        text_append_format(&cells[COLUMN_WINDOW], "%d+ ms",
                           ticks_to_milliseconds(WINDOW_MAX_TICKS));
    }
    describe_moves(&cells[COLUMN_NEEDS], result->needs);
}

static void fill_cells(text_buffer cells[COLUMN_COUNT], const playtest_result *result)
{
    static const playtest_part shown_part[COLUMN_COUNT] = {
        [COLUMN_TRAPS] = PART_TRAPS,    [COLUMN_COINS] = PART_REACH,  [COLUMN_ROUTE] = PART_ROUTE,
        [COLUMN_WINDOW] = PART_WINDOWS, [COLUMN_MOVE] = PART_WINDOWS, [COLUMN_NEEDS] = PART_NEEDS};
    const soundness verdict = soundness_of(result);
    text_append(&cells[COLUMN_VERDICT],
                verdict == SOUNDNESS_NO_ROUTE ? "no route" : soundness_name(verdict));
    fill_known_cells(cells, result);
    for (table_column column = 0; column < COLUMN_COUNT; column++) {
        if ((unknown_parts_of(result) & shown_part[column]) != 0) {
            text_buffer_free(&cells[column]);
            text_append(&cells[column], "?");
        }
    }
}

static void add_details(level_table *table, const tested_level *subject)
{
    text_buffer lines = {0};
    level_text_list_problems(&lines, subject);
    const bool has_changed = comparison_has_changes(&subject->changes);
    if (has_changed || subject->changes.unknown_parts != 0) {
        changes_text_describe(&lines, subject);
    }
    table->changed_count += has_changed;
    if (lines.length > 0) {
        text_append_format(&table->details, "\n%s\n", subject->file);
    }
    for (const char *line = text_of(&lines); *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        text_append_format(&table->details, "  %.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
    text_buffer_free(&lines);
}

void level_table_add(level_table *table, const tested_level *subject)
{
    text_buffer cells[COLUMN_COUNT] = {0};
    if (subject->was_tested) {
        const soundness verdict = soundness_of(&subject->now.result);
        table->sound_count += verdict == SOUNDNESS_SOUND;
        table->unknown_count += verdict == SOUNDNESS_UNKNOWN;
        fill_cells(cells, &subject->now.result);
        add_details(table, subject);
    } else {
        text_append(&cells[COLUMN_VERDICT], "error");
    }
    print_row(table, subject->file, cells);
}

void level_table_end(level_table *table)
{
    const arguments *given = table->command->given;
    text_buffer *text = &table->details;
    text_append_format(text, "\nLevels with a route and no trap: %zu of %d.", table->sound_count,
                       table->command->operands.count);
    if (table->unknown_count > 0) {
        text_append_format(text, " Unknown: %zu.", table->unknown_count);
    }
    if (given->against != NULL) {
        text_append_format(text, " Changed against %s: %zu.", given->against, table->changed_count);
    }
    text_append(text, "\n");
    level_text_add_caveat(text);
    fputs(text_of(text), stdout);
    text_buffer_free(text);
}
