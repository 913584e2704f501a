/* --set, which takes tuning values and outcomes, and the units that it is written in. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "cli/subcommands.h"

/* Adds a setting such as "jump.speed=28" or "jump_height=4". */
bool settings_parse(outcome_request *request, const char *setting, units chosen,
                    diagnostics *report);

bool settings_are_given(const arguments *given);

/* Warns of a --units, --tile-size or --frame-rate that will change nothing. */
void settings_check_units(const arguments *given, const subcommand *command, diagnostics *report);

/*
 * Gives the values to lay over a base tuning and a level's own, so that every --set holds. Fails,
 * with a message about the source, if an outcome cannot be met. The level may be zeroed.
 */
bool settings_solve(tuning_overrides *values, const arguments *given, const level *lvl,
                    const cy_tuning *base, const char *source, diagnostics *report);

#endif
