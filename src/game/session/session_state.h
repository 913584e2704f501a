/* The parts of a session, for the files named session*.c. */
#ifndef GAME_SESSION_SESSION_STATE_H
#define GAME_SESSION_SESSION_STATE_H

#include "base/file_watch.h"
#include "game/session/frame_clock.h"
#include "game/session/replay_feed.h"
#include "game/session/session.h"

struct session {
    session_config with;

    level level;
    file_watch files;
    session_reloader *reloader;
    void *reloader_context;
    bool is_unsaved;
    uint32_t level_revision, level_opening;
    shared_world *shared; /* NULL until it is asked for; it then owns the level's world */

    played_pack pack;
    bool ignores_pack_tunings;
    cy_tuning own_base; /* the base wherever no pack's is */
    tuning_layers layers;
    cy_tuning tuning;
    uint64_t intended_hash; /* of the pack's tuning, or the default, with the level's values */

    timeline *run; /* NULL until a level is open */
    session_status status;
    uint32_t shown_revision; /* of the timeline, as the scene last saw it */
    replay_feed replay;
    replay demonstration; /* the last one; the feed may have finished with it */
    race race;

    frame_clock clock;
    pause_cause pause;
    int ticks_due, queued_steps;
};

/* session_run.c */

/* For a state that did not follow from the last one by a tick. */
void session_reset_after_jump(session *s);

/* session_tuning.c */

/* After a change of level or pack. A new base replaces any that a tool has set for the old pack. */
void session_refresh_tuning(session *s, bool has_new_base);

#endif
