/* playtest --find: the range of one tuning value over which the levels stay sound. */
#ifndef CLI_PLAYTEST_FIND_RANGE_H
#define CLI_PLAYTEST_FIND_RANGE_H

#include "cli/playtest/tested_level.h"

/* The status is that of the levels at the present value. */
exit_status find_range(playtest_command *command);

#endif
