/* playtest -o: a recording of the route and one into each trap. */
#ifndef CLI_PLAYTEST_RECORDINGS_H
#define CLI_PLAYTEST_RECORDINGS_H

#include "cli/playtest/tested_level.h"

/*
 * Writes them, and notes their paths. The folder must exist. False, with a message, if any could
 * not be written.
 */
bool recordings_write(tested_level *subject, const playtest_command *command);

#endif
