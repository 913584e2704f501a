/* The level, tuning and replay that a command line names, loaded the same way for every command. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/arguments.h"
#include "content/level/level.h"
#include "content/replay/replay.h"

typedef struct inputs {
    level level;      /* its world is NULL if no level was named, or a pack was */
    cy_tuning tuning; /* --tuning, then the level's, then --set; or else the recording's own */
    tuning_overrides settings; /* from --set, with the values that were found for its outcomes */
    replay replay; /* empty without --replay; a recording is known to be of this level */
} inputs;

/* Prints all warnings and errors. Free the inputs even after a failure. */
bool inputs_load(inputs *loaded, const arguments *given);
void inputs_free(inputs *loaded);

/*
 * False, with a message, if writing a kind of file ("level", "replay" or "picture") to the path
 * would destroy one that was read, or a level, map, tuning or replay that is not of that kind.
 * A picture must not be named for another format than PNG.
 */
bool inputs_allow_output(const inputs *loaded, const arguments *given, const char *path,
                         const char *kind);

/* Prints and frees a report, and returns the status that it calls for. */
exit_status report_finish(diagnostics *report);

#endif
