/* A replay that gives a run its input in the player's place. */
#ifndef GAME_SESSION_REPLAY_FEED_H
#define GAME_SESSION_REPLAY_FEED_H

#include "analysis/timeline.h"
#include "ui/notices.h"

typedef struct replay_feed {
    const replay *script; /* borrowed, as is its path; NULL while the player gives the input */
    const char *path;
    cy_tuning tuning;  /* a recording's own, as of the present */
    uint32_t revision; /* of the timeline, when that tuning was last brought up to date */
} replay_feed;

/* In these two, the tuning serves unless the replay is a recording, which has its own. */
void replay_feed_restart(replay_feed *feed, timeline *run, const cy_world *world,
                         const cy_tuning *tuning);
void replay_feed_step(replay_feed *feed, timeline *run, const cy_tuning *tuning);

/* Whether there is a replay, and it has no more input. */
bool replay_feed_is_over(const replay_feed *feed, const timeline *run);

/* Call it after each step. False, with a notice, if a recording has just ended in another state. */
bool replay_feed_verify(const replay_feed *feed, const timeline *run, notices *queue);

#endif
