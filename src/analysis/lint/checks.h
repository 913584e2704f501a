/* The checks, each in the file of its name. */
#ifndef ANALYSIS_LINT_CHECKS_H
#define ANALYSIS_LINT_CHECKS_H

#include "analysis/lint/linter.h"

/* A buried spawn, half slopes, and whatever walls part from the spawn. */
void lint_check_terrain(linter *lint);

/* Entities outside the level, paths, channels and pickups. */
void lint_check_entities(linter *lint);

/* Enemies in walls, or with no floor. */
void lint_check_enemies(linter *lint);

/* The spawn and checkpoints, where a player would die before being able to react. */
void lint_check_respawns(linter *lint);

/* The level's name and its signs. */
void lint_check_text(const linter *lint);

#endif
