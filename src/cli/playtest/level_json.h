/* What playtest says of one level, to scripts. */
#ifndef CLI_PLAYTEST_LEVEL_JSON_H
#define CLI_PLAYTEST_LEVEL_JSON_H

#include "cli/playtest/tested_level.h"

/* One line, with the same fields whether or not the level could be tested. */
void level_json_print(const tested_level *subject);

/* Adds "kind", "x" and "y" to an object that is open. */
void put_trap_fields(json_writer *writer, trap_kind kind, cy_vec feet);

#endif
