/* The levels on offer: the campaign in order, the playground, and then the user's own. */
#ifndef GAME_LEVEL_LIST_H
#define GAME_LEVEL_LIST_H

#include "base/path.h"
#include "content/profile/progress.h"

typedef enum level_source {
    SOURCE_CAMPAIGN,
    SOURCE_PLAYGROUND,
    SOURCE_USER
} level_source;

/* Starts zeroed. */
typedef struct catalogue {
    path_list files;
    path_list visited; /* opened from elsewhere, and listed last */
    int32_t campaign_count;
    int32_t shipped_count; /* the campaign and the playground */
} catalogue;

/*
 * Lists NN-name.json and playground.json in the first folder, and every level file in the "levels"
 * folder of the second. Either may be NULL or missing.
 */
void catalogue_scan(catalogue *levels, const char *shipped_folder, const char *user_folder);
void catalogue_free(catalogue *levels);

/* Lists a level from now on, so that there is a way back to it. Returns its index, or -1. */
int32_t catalogue_visit(catalogue *levels, const char *path);

level_source catalogue_source(const catalogue *levels, int32_t index);

/* The index of a file under whatever path, or -1. */
int32_t catalogue_find(const catalogue *levels, const char *path);

/* What progress knows a file by, wherever the game is installed. It need not be listed. */
void catalogue_level_id(const catalogue *levels, const char *path, char id[LEVEL_ID_SIZE]);

/* The first level of the campaign that is not finished; campaign_count if they all are. */
int32_t catalogue_next_unfinished(const catalogue *levels, const progress *achieved);

#endif
