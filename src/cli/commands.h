/* The subcommands and options, as tables that both the parser and --help read. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

typedef enum option_id {
    OPTION_OUTPUT,
    OPTION_REPLAY,
    OPTION_RECORD,
    OPTION_TRACE,
    OPTION_TICK,
    OPTION_OVERLAY,
    OPTION_PANEL,
    OPTION_SIZE,
    OPTION_MAP,
    OPTION_SECONDS,
    OPTION_JSON,
    OPTION_ROOM,
    OPTION_TUNING,
    OPTION_SET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

#define OPTION_BIT(id) (1U << (id))
#define OPTIONS_OF_ALL (OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION))

typedef struct option_info {
    const char *name;
    const char *short_name; /* or NULL */
    const char *value;      /* what follows it, or NULL for a switch */
    const char *help;
} option_info;

typedef struct command_info {
    const char *name;
    exit_status (*run)(const arguments *given);
    const char *usage;
    const char *summary;
    int32_t least_files, most_files;
    uint32_t options, required; /* OPTION_BITs */
} command_info;

extern const option_info option_table[OPTION_COUNT];

/* Numbered from 0, which is play, the command when none is named. NULL past the last. */
const command_info *command_at(int32_t index);

/* For one command, or for the program if it is NULL. */
void help_print(const command_info *command);

/* Each is in a file of its own, and prints its own messages. */
exit_status command_play(const arguments *given);
exit_status command_sim(const arguments *given);
exit_status command_shot(const arguments *given);
exit_status command_check(const arguments *given);
exit_status command_measure(const arguments *given);
exit_status command_solve(const arguments *given);
exit_status command_convert(const arguments *given);
exit_status command_new(const arguments *given);

#endif
