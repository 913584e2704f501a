/* What a run that reached the goal has earned. */
#ifndef GAME_SESSION_RUN_RESULT_H
#define GAME_SESSION_RUN_RESULT_H

#include "analysis/assists.h"
#include "game/profile.h"

typedef enum run_rank {
    RUN_BEST,
    RUN_SLOWER,
    RUN_UNRANKED, /* it was rewound, slowed, retuned or edited */
    RUN_WATCHED   /* it was a replay */
} run_rank;

typedef struct run_result {
    best_time run;
    run_rank rank;
    int32_t best_before; /* ticks, or 0 */
    assist_summary assists;

    medal_targets targets;
    int32_t shown_par_ticks; /* 0 unless the run had the par's tuning */
    bool may_earn_medals;    /* it was fair, and at the intended feel */
    medal_set held, earned;  /* before this run, and by it */
} run_result;

/* What a run is judged by, beside itself. */
typedef struct run_setting {
    const char *level_id;
    time_key intended; /* the level, with the tuning that it was made for */
    int32_t par_ticks; /* with that tuning, or 0 */
    bool is_watched;
    bool is_unsaved; /* the level is not as its file has it */
} run_setting;

/* What keeps the player's run from being an ordinary one. */
typedef struct run_warnings {
    bool feel_is_changed; /* from the level's intended one */
    bool sets_no_time;
} run_warnings;

/* The level and the tuning of the present. */
time_key run_time_key(const timeline *run);

run_result run_result_of(const timeline *run, const profile *user, const run_setting *setting);

/* Adds it to the profile, if it counts. True if it is a new best, with its recording. */
bool run_result_save(const run_result *result, const timeline *run, profile *user,
                     const char *level_id, const char *level_name, replay *best);

#endif
