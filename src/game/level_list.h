/* The levels on offer: the campaign in order, the playgrounds, and then the user's own. */
#ifndef GAME_LEVEL_LIST_H
#define GAME_LEVEL_LIST_H

#include "base/path.h"
#include "content/profile/progress.h"

typedef enum level_source {
    SOURCE_CAMPAIGN,
    SOURCE_PLAYGROUND,
    SOURCE_USER
} level_source;

/* Starts zeroed, but for the first four, which are borrowed and may be NULL. */
typedef struct level_list {
    const char *shipped_folder; /* NULL for the game's own */
    const char *user_folder;
    const char *start_path, *start_room; /* the file that the game was started on, and its --room */

    path_list files;
    path_list visited; /* opened from elsewhere, and listed last */
    int32_t campaign_count;
    int32_t shipped_count; /* the campaign and the playgrounds */
} level_list;

/* Lists the shipped NN-name.json and the playgrounds, and every level in the user's "levels". */
void level_list_scan(level_list *levels);
void level_list_free(level_list *levels);

/* Lists a level from now on, so that there is a way back to it. Returns its index, or -1. */
int32_t level_list_visit(level_list *levels, const char *path);

level_source level_list_source(const level_list *levels, int32_t index);

/* The one room to take from a file, or NULL. */
const char *level_list_room(const level_list *levels, const char *path);

/* The index of a file under whatever path, or -1. */
int32_t level_list_find(const level_list *levels, const char *path);

/* What progress knows a file by, wherever the game is installed. It need not be listed. */
void level_list_level_id(const level_list *levels, const char *path, char id[LEVEL_ID_SIZE]);

/* The first level of the campaign that is not finished; campaign_count if they all are. */
int32_t level_list_next_unfinished(const level_list *levels, const progress *achieved);

#endif
