/* Several levels, for people: a row as each is tested, and then the details of their problems. */
#ifndef CLI_PLAYTEST_LEVEL_TABLE_H
#define CLI_PLAYTEST_LEVEL_TABLE_H

#include "cli/playtest/tested_level.h"

typedef struct level_table {
    const playtest_command *command;
    size_t name_width; /* characters */
    size_t sound_count, unknown_count, changed_count;
    text_buffer details;
} level_table;

/* Each of these prints. The last also frees the table. */
level_table level_table_begin(const playtest_command *command);
void level_table_add(level_table *table, const tested_level *subject);
void level_table_end(level_table *table);

#endif
