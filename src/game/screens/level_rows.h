/* What the menus show of each listed level and pack, filled in as the reader gets to their files.
 */
#ifndef GAME_SCREENS_LEVEL_ROWS_H
#define GAME_SCREENS_LEVEL_ROWS_H

#include "game/screens/screen.h"

typedef struct level_row {
    bool is_known; /* its file has been read, or cannot be */
    char name[SUMMARY_NAME_SIZE];
    char problem[PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool is_finished;
    int32_t coins, coin_count;
    int32_t best_ticks;               /* with the tuning that it would be played with, or 0 */
    int32_t par_ticks;                /* 0 if it has no par that fits that tuning */
    medal_set medals, medals_offered; /* held, and all that it has; use these, not the progress's */
    run_figures latest;               /* its latest finish; 0 ticks if none is known */
} level_row;

/* Starts zeroed, but for the context. */
typedef struct level_rows {
    screen_context *with;
    uint32_t revision;   /* of the list that they are of */
    level_row **of_pack; /* parallel to the list; NULL until a pack's are asked for */
    int32_t pack_count;
} level_rows;

/* Call it before any of the others. After a scan it forgets all rows, and returns true. */
bool level_rows_follow_list(level_rows *rows);
void level_rows_close(level_rows *rows);

/* It reads the pack if need be. Without memory it gives a row that stays empty. */
const level_row *level_rows_get(level_rows *rows, level_position at);

/* Adds a level to a batch if there is room, and if it is not known or a preview is wanted. */
void level_rows_request(level_rows *rows, level_batch *batch, level_position at);
void level_rows_request_preview(level_rows *rows, level_batch *batch, level_position at,
                                SDL_Point size);

/* Takes one summary from the reader, if one is ready, and fills in its row. Free its preview. */
bool level_rows_take(level_rows *rows, level_summary *summary);

/* For a screen with no previews: follows the list, and takes all that is ready. True if any was. */
bool level_rows_take_all(level_rows *rows);

typedef struct pack_totals {
    int32_t levels, finished;
    int32_t broken;     /* of those that are known */
    int32_t untimed;    /* finished, but with no best time for this version and tuning */
    int32_t unread;     /* finished, and not yet known */
    uint32_t ticks;     /* the sum of the finished levels' best times */
    uint32_t par_ticks; /* the sum of the pars; 0 unless every level that can be played has one */
    uint32_t timed_par_ticks; /* the same, of the levels that count towards the ticks */
    int32_t medals[MEDAL_COUNT], medals_offered[MEDAL_COUNT];
} pack_totals;

pack_totals level_rows_add_up(level_rows *rows, int32_t pack_index);

/* Words that end in the total time, followed by the par of the same levels if they have one. */
tr_text pack_totals_add_par(pack_totals totals, const char *time);

/* A count such as "3 levels", followed by how many cannot be played if there are any. */
tr_text pack_totals_add_broken(pack_totals totals, const char *count);

/* Adds the levels that a pack's totals are waiting for. */
void level_rows_request_total(level_rows *rows, level_batch *batch, int32_t pack_index);

/* Every level that can be played has been finished. */
static inline bool pack_totals_are_complete(pack_totals totals)
{
    return totals.finished > 0 && totals.finished + totals.broken == totals.levels;
}

#endif
