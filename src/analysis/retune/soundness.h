/* A playtest's result in one word. A level is sound if it has a route and no trap. */
#ifndef ANALYSIS_RETUNE_SOUNDNESS_H
#define ANALYSIS_RETUNE_SOUNDNESS_H

#include "analysis/playtest/result.h"

typedef enum soundness {
    SOUNDNESS_UNKNOWN, /* the search was cut short before it could tell */
    SOUNDNESS_NO_ROUTE,
    SOUNDNESS_TRAP, /* a route, and at least one trap */
    SOUNDNESS_SOUND
} soundness;

soundness soundness_of(const playtest_result *result);

/* For scripts: "sound", "no_route", "trap" or "unknown". */
const char *soundness_name(soundness verdict);

/*
 * The playtest_part bits that a playtest of every part left open. A level that is known to have no
 * route has no windows or needs to know.
 */
uint32_t unknown_parts_of(const playtest_result *result);

#endif
