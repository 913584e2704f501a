/* The subcommands and options, as tables that both the parser and --help read. */
#ifndef CLI_SUBCOMMANDS_H
#define CLI_SUBCOMMANDS_H

#include "cli/arguments.h"

typedef enum flag_id {
    FLAG_OUTPUT,
    FLAG_REPLAY,
    FLAG_RECORD,
    FLAG_TRACE,
    FLAG_TICK,
    FLAG_OVERLAY,
    FLAG_PANEL,
    FLAG_DESIGN,
    FLAG_SIZE,
    FLAG_MAP,
    FLAG_SECONDS,
    FLAG_HOLD,
    FLAG_JSON,
    FLAG_ROOM,
    FLAG_TUNING,
    FLAG_SET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} flag_id;

#define FLAG_BIT(id) (1U << (id))
#define FLAGS_OF_ALL (FLAG_BIT(FLAG_HELP) | FLAG_BIT(FLAG_VERSION))

typedef struct flag_info {
    const char *name;
    const char *short_name; /* or NULL */
    const char *value;      /* what follows it, or NULL for a switch */
    const char *help;
} flag_info;

typedef struct subcommand {
    const char *name;
    exit_status (*run)(const arguments *given);
    const char *usage;
    const char *summary;
    int32_t least_files, most_files;
    uint32_t options, required; /* FLAG_BITs */
} subcommand;

extern const flag_info flag_table[FLAG_COUNT];

/* Numbered from 0, which is play, the command when none is named. NULL past the last. */
const subcommand *subcommand_at(int32_t index);

/* For one command, or for the program if it is NULL. */
void help_print(const subcommand *command);

/* Each is in a file of its own, and prints its own messages. */
exit_status run_play(const arguments *given);
exit_status run_sim(const arguments *given);
exit_status run_shot(const arguments *given);
exit_status run_check(const arguments *given);
exit_status run_measure(const arguments *given);
exit_status run_solve(const arguments *given);
exit_status run_convert(const arguments *given);
exit_status run_new(const arguments *given);

#endif
