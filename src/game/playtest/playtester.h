/*
 * The background playtester that the tools share. While a tool shows its answers, it keeps them up
 * to date with the session's level and tuning, however those change. The level comes first, and the
 * campaign is played when that is done.
 */
#ifndef GAME_PLAYTEST_PLAYTESTER_H
#define GAME_PLAYTEST_PLAYTESTER_H

#include "game/playtest/campaign.h"
#include "game/session/session.h"

typedef struct playtester playtester;

/* What the tools are showing. With neither, nothing runs. */
typedef struct playtest_demand {
    bool level, campaign;
} playtest_demand;

/* Both are borrowed. NULL without memory. */
playtester *playtester_create(session *s, const level_list *levels);
void playtester_destroy(playtester *p);

/* Each frame, before the tools: takes what is ready. Returns whether there is news to draw. */
bool playtester_collect(playtester *p);

/* Each frame, after the tools: cancels what a change has made useless, and starts what is due. */
void playtester_follow(playtester *p, playtest_demand demand);

/* A report, or NULL; and whether the level or the tuning has changed since it was made. */
typedef struct dated_report {
    const playtest_report *report;
    bool is_stale;
} dated_report;

/* The reports are valid until the next collect or follow. */
typedef struct level_playtest {
    dated_report newest; /* the verdict and the route; it may know nothing else yet */
    dated_report whole;  /* the ground, traps, windows, coins and needs */
    bool is_updating;
} level_playtest;

/* What is known of the open level. Reports on another level, or another size of it, are left out.
 */
level_playtest playtester_level(const playtester *p);

/* It has rows from when it is first in demand until it is forgotten. */
const campaign *playtester_campaign(const playtester *p);

/* So that the next demand lists the levels and reads them afresh. */
void playtester_forget_campaign(playtester *p);

/* The two lines in which a tool gives the level's verdict, also before there is one. */
summary_line level_playtest_headline(const level_playtest *known);
summary_line level_playtest_details(const level_playtest *known);

#endif
