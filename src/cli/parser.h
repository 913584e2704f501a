/* The state of reading a command line, which arguments.c and option_values.c share. */
#ifndef CLI_PARSER_H
#define CLI_PARSER_H

#include "cli/subcommands.h"

typedef struct parser {
    const char *command_names[SUBCOMMAND_COUNT + 1]; /* ends in NULL */
    const subcommand *command;                       /* NULL until an operand decides it */
    bool command_named;
    uint32_t seen; /* FLAG_BITs */
    arguments given;
    const char **settings; /* each --set, which waits for the units; ends in NULL */
    int32_t setting_count;
    char *tuning_source, *against_source; /* which the arguments point to */
    diagnostics misuse;
    diagnostics bad_values;
} parser;

/* Stores an option's value in the arguments, or says what is wrong with it. */
void parser_take_value(parser *p, flag_id id, const char *value);

#endif
