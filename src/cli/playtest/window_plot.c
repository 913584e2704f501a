#include "cli/playtest/window_plot.h"

#include <string.h>

#include "base/number.h"
#include "view/playtest_style.h"

enum {
    PLOT_WIDTH = 64, /* characters */
    LABEL_WIDTH = 7
};

static int32_t column_of_tick(uint32_t tick, uint32_t route_length)
{
    return tick < route_length ? (int32_t)((uint64_t)tick * PLOT_WIDTH / route_length)
                               : PLOT_WIDTH - 1;
}

/* A move's bar reaches from the axis up to the row of its grade. */
static void describe_row(text_buffer *text, const playtest_result *result, window_grade grade)
{
    const uint32_t route_length = route_ticks(&result->route);
    char marks[PLOT_WIDTH];
    memset(marks, ' ', sizeof marks);
    int32_t length = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        if (window_grade_of(timed_move_window(&result->moves[i])) <= grade) {
            const int32_t column = column_of_tick(result->moves[i].tick, route_length);
            marks[column] = '#';
            length = int_max(length, column + 1);
        }
    }
    text_append_format(text, "%*s |%.*s\n", LABEL_WIDTH, window_grade_label(grade), length, marks);
}

static void describe_axis(text_buffer *text, const playtest_result *result)
{
    const uint32_t route_length = route_ticks(&result->route);
    char marks[PLOT_WIDTH];
    memset(marks, '-', sizeof marks);
    for (size_t i = 1; i < result->section_count; i++) {
        marks[column_of_tick(result->sections[i].first_tick, route_length)] = 'C';
    }
    text_append_format(text, "%*s +%.*s\n", LABEL_WIDTH, "", PLOT_WIDTH, marks);
    text_append_format(text, "%*s  0 s%*s s\n", LABEL_WIDTH, "", PLOT_WIDTH - 5,
                       number_with_decimals((double)route_length / CY_TICK_RATE, 1).text);
}

void window_plot_describe(text_buffer *text, const playtest_result *result)
{
    text_append_format(text, "Windows along the route, in ms. Taller is harder%s.\n",
                       result->section_count > 1 ? ", and C is a checkpoint" : "");
    for (window_grade grade = 0; grade < GRADE_COUNT; grade++) {
        describe_row(text, result, grade);
    }
    describe_axis(text, result);
}
