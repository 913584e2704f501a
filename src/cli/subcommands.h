/* The subcommands and options, as tables that both the parser and --help read. */
#ifndef CLI_SUBCOMMANDS_H
#define CLI_SUBCOMMANDS_H

#include "cli/inputs.h"

typedef enum flag_id {
    FLAG_OUTPUT,
    FLAG_REPLAY,
    FLAG_RECORD,
    FLAG_TRACE,
    FLAG_TICK,
    FLAG_OVERLAY,
    FLAG_PANEL,
    FLAG_INSPECT,
    FLAG_DESIGN,
    FLAG_SIZE,
    FLAG_LANGUAGE,
    FLAG_MAP,
    FLAG_SECONDS,
    FLAG_HOLD,
    FLAG_FROM,
    FLAG_TO,
    FLAG_AVOID,
    FLAG_AGAINST,
    FLAG_FIND,
    FLAG_THREADS,
    FLAG_FOR,
    FLAG_JSON,
    FLAG_ROOM,
    FLAG_TUNING,
    FLAG_SET,
    FLAG_UNITS,
    FLAG_TILE_SIZE,
    FLAG_FRAME_RATE,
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

    /* One of these. The second is given the level, tuning and replay, already loaded. */
    exit_status (*run)(const arguments *given);
    exit_status (*run_on_inputs)(inputs *loaded, const arguments *given);

    const char *usage;
    const char *summary;
    bool takes_packs;
    bool shows_units;    /* its results follow --units; for the others only --set and --find do */
    bool uses_tile_size; /* even in tiles and seconds */
    int32_t least_files, most_files;
    uint32_t options, required; /* FLAG_BITs */
    uint32_t one_level_options; /* those of the options that make no sense for several levels */
} subcommand;

extern const flag_info flag_table[FLAG_COUNT];

enum {
    SUBCOMMAND_COUNT = 11
};

/* The first is play, which runs when none is named. */
extern const subcommand subcommands[SUBCOMMAND_COUNT];

/* For one command, or for the program if it is NULL. */
void help_print(const subcommand *command);

/* Each is in a file of its own, and prints its own messages. */
exit_status run_play(inputs *loaded, const arguments *given);
exit_status run_sim(inputs *loaded, const arguments *given);
exit_status run_shot(inputs *loaded, const arguments *given);
exit_status run_check(const arguments *given);
exit_status run_measure(inputs *loaded, const arguments *given);
exit_status run_solve(inputs *loaded, const arguments *given);
exit_status run_playtest(const arguments *given);
exit_status run_par(const arguments *given);
exit_status run_convert(inputs *loaded, const arguments *given);
exit_status run_export(inputs *loaded, const arguments *given);
exit_status run_new(const arguments *given);

#endif
