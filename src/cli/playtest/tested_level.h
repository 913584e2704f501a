/* One level of a playtest command: loaded as the command line asks, and then tested. */
#ifndef CLI_PLAYTEST_TESTED_LEVEL_H
#define CLI_PLAYTEST_TESTED_LEVEL_H

#include "analysis/retune/comparison.h"
#include "cli/inputs.h"
#include "cli/level_operands.h"
#include "cli/search_report.h"
#include "cli/search_timer.h"

/* What the levels of one command share. It must stay where it is, since it points into itself. */
typedef struct playtest_command {
    const arguments *given;
    level_operands operands;
    cy_tuning against; /* as loaded, without a level's values or the settings */
    search_timer timer;
    playtest_options options;
    box avoided[PLAYTEST_MAX_AVOIDED];
} playtest_command;

typedef struct level_test {
    playtest_result result;
    ending_words ending; /* of all the parts together */
} level_test;

/* Zeroed but for its file, it stands for a level that could not be tested. */
typedef struct tested_level {
    const char *file;
    int32_t index; /* among the command's operands */
    inputs loaded; /* with the spawn where --from puts it */
    bool was_tested;
    level_test now;
    const char *against; /* NULL without --against, and the next two are then empty */
    level_test before;
    comparison changes;

    /* What -o has written. */
    char *moved_level_path, *route_path;
    path_list trap_paths; /* in the order of the traps */
} tested_level;

/* Each of these prints its own messages, and returns false after an error. */
bool playtest_command_begin(playtest_command *command, const arguments *given);
bool tested_level_load(tested_level *subject, const playtest_command *command, int32_t index);
bool tested_level_run(tested_level *subject, playtest_command *command);

/* Call these even after a failure. */
void playtest_command_free(playtest_command *command);
void tested_level_free(tested_level *subject);

/* The status of a command, given that of its other levels and what was found of one more. */
exit_status playtest_status(exit_status so_far, bool solved, bool has_trap);

#endif
