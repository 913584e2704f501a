/* The subcommands, each in a file of its own. They print their own messages. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

exit_status command_play(const arguments *given);
exit_status command_sim(const arguments *given);
exit_status command_shot(const arguments *given);
exit_status command_check(const arguments *given);
exit_status command_measure(const arguments *given);
exit_status command_solve(const arguments *given);
exit_status command_convert(const arguments *given);
exit_status command_new(const arguments *given);

#endif
