/* A playtest's result as a plain value, and the translated words in which the tools give it. */
#ifndef GAME_PLAYTEST_SUMMARY_H
#define GAME_PLAYTEST_SUMMARY_H

#include "analysis/playtest/result.h"
#include "base/text.h"
#include "ui/theme.h"

typedef struct playtest_summary {
    uint32_t known_parts; /* playtest_part bits */
    bool is_final;        /* so that a part that is unknown will stay so */
    bool has_goal, solved;

    bool has_hardest;
    timed_move hardest;
    int32_t route_deaths;
    size_t trap_count;
    size_t coin_count, missed_coins, missed_checkpoints;
    uint32_t needs;
} playtest_summary;

playtest_summary summary_of(const playtest_result *result, bool is_final);

/* 0 while that is unknown. */
size_t summary_missed_coins(const playtest_summary *s);

typedef enum playtest_verdict {
    VERDICT_UNKNOWN, /* whether there is a route */
    VERDICT_NO_GOAL,
    VERDICT_NO_ROUTE,
    VERDICT_TRAPPED,
    VERDICT_ROUTE_ONLY, /* traps are unknown */
    VERDICT_SOUND
} playtest_verdict;

playtest_verdict summary_verdict(const playtest_summary *s);

static inline bool verdict_is_failure(playtest_verdict verdict)
{
    return verdict == VERDICT_NO_ROUTE || verdict == VERDICT_TRAPPED;
}

typedef struct summary_line {
    char text[200];
    SDL_Color colour;
} summary_line;

/* Keeps as many whole characters as fit. */
summary_line summary_line_of(const char *text, SDL_Color colour);

/* Adds as many whole characters as fit. */
void summary_append(summary_line *line, const char *format, ...) PRINTF_LIKE(2, 3);

/* The route and the traps. Only a sound level gets a tick, and only while that is up to date. */
summary_line summary_headline(const playtest_summary *s, bool is_stale);

/* The same in a word or two, for a table; for a sound level, its narrowest window. */
summary_line summary_brief(const playtest_summary *s, bool is_stale);

/* The hardest move, and the coins and checkpoints that were missed. */
summary_line summary_details(const playtest_summary *s, bool is_stale);

/* The moves without which no route was found; empty if there is no route. */
summary_line summary_needs(const playtest_summary *s);

/* Such as "dash 42 ms", in the colour of its window. */
summary_line summary_of_move(const timed_move *move, bool is_stale);

/* An answer that is out of date is drawn in faded colours. */
SDL_Color colour_if_stale(SDL_Color colour, bool is_stale);

#endif
