/* The verdicts on the levels round the open one, and which of them a change has put out of date. */
#ifndef GAME_PLAYTEST_CAMPAIGN_H
#define GAME_PLAYTEST_CAMPAIGN_H

#include "content/level/level.h"
#include "game/level_list.h"
#include "game/playtest/playtest_thread.h"

typedef struct campaign_row {
    const char *name; /* of its file */
    const char *path; /* NULL if it must not be opened */
    const char *room; /* may be NULL */
    bool has_answer;
    bool is_current; /* it has an answer, and for the present tuning */
    bool is_edited;  /* since the answer */
    file_answer answer;
} campaign_row;

/* Zeroed, it has no rows. */
typedef struct campaign {
    arena texts;
    uint64_t listing; /* a hash of the files that the rows are of */
    campaign_row *rows;
    int32_t count;
    tuning_layers tuning;
} campaign;

/*
 * Makes a row for each level of a pack. Loose levels, and the index -1, get the campaign's too, as
 * those are what a tuning is most likely to break. Returns false, and keeps the answers, if the
 * rows are already of those files. Without memory there are none.
 */
bool campaign_open(campaign *c, const level_list *levels, int32_t pack_index);
void campaign_close(campaign *c);

/* Returns whether the layers differ from the last ones. */
bool campaign_set_tuning(campaign *c, const tuning_layers *tuning);

/* Tells it what one of the files now holds. */
void campaign_notice_level(campaign *c, const char *path, const level *lvl);

void campaign_set_answer(campaign *c, int32_t row, const file_answer *answer);

/* The first row that is not current, or the count if they all are. */
int32_t campaign_next_row(const campaign *c);

/* The level's name once it has been read, and until then the file's. */
const char *campaign_row_name(const campaign_row *row);

#endif
