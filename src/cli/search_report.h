/* The words and JSON fields that solve and playtest have in common. */
#ifndef CLI_SEARCH_REPORT_H
#define CLI_SEARCH_REPORT_H

#include "analysis/playtest/result.h"

typedef struct ending_words {
    const char *name;
    const char *phrase; /* follows "the search" */
} ending_words;

/* A search that was stopped, and not by a signal, ran out of time. */
ending_words words_for_ending(search_ending ending, bool was_interrupted);

/* These append part of a sentence. */
void describe_place(text_buffer *text, cy_vec feet);
void describe_cells(text_buffer *text, const cell_list *list);

/* "at column 3, row 4, after 1.00 s. The press can shift by ...", to the end of the line. */
void describe_press(text_buffer *text, const timed_move *move);

/* These append whole lines, or nothing if there is nothing to say. */
void describe_deaths(text_buffer *text, const playtest_result *result);
void describe_closest(text_buffer *text, const playtest_result *result);
void describe_items(text_buffer *text, const playtest_result *result);

/* Follows "no route", as " found" or ": the level has no goal" does. */
const char *no_route_cause(const playtest_result *result);

void put_cells(json_writer *writer, const char *key, const cell_list *list);

/* These add fields to an object that is open. */
void put_press_fields(json_writer *writer, const timed_move *move);
void put_reach_fields(json_writer *writer, const playtest_result *result);

#endif
