/* One entry of the level list: a pack, or some loose levels that are listed as if they were one. */
#ifndef GAME_LISTED_PACK_H
#define GAME_LISTED_PACK_H

#include "content/pack/pack.h"
#include "content/profile/progress.h"

enum {
    PROBLEM_SIZE = 240
};

typedef enum listed_kind {
    LISTED_CAMPAIGN, /* the pack in the game's own folder */
    LISTED_PACK,
    LISTED_PLAYGROUNDS,   /* the levels in the game's folder that are not in the campaign */
    LISTED_OWN_LEVELS,    /* the loose levels in the user's folder */
    LISTED_OPENED_LEVELS, /* the files that were opened from anywhere else */
} listed_kind;

typedef struct listed_pack {
    listed_kind kind;
    bool is_shipped;
    char *folder; /* absolute, if it exists */
    uint64_t key; /* never 0, and the same after each scan */

    bool is_read;               /* until then the contents have only a name */
    pack contents;              /* with no levels if there is a problem */
    char problem[PROBLEM_SIZE]; /* why the pack cannot be used, or "" */
} listed_pack;

/* It reads no file. False without memory. Close it even then. */
bool listed_pack_open(listed_pack *entry, listed_kind kind, const char *folder);
void listed_pack_close(listed_pack *entry);

/* Its name, or any text of its manifest, in the player's language unless a user wrote it. */
const char *listed_pack_shown_text(const listed_pack *entry, const char *text);
const char *listed_pack_shown_name(const listed_pack *entry);

/* Reads a pack's manifest or folder, unless that has been done. */
void listed_pack_read(listed_pack *entry);

/* Gives loose levels their files, in the order of play. */
void listed_pack_set_files(listed_pack *entry, const path_list *files);

/* Loose levels have no author, tuning or end. */
static inline bool listed_pack_is_loose(const listed_pack *entry)
{
    return entry->kind != LISTED_CAMPAIGN && entry->kind != LISTED_PACK;
}

/* The index of a file under whatever path, or -1. */
int32_t listed_pack_find(const listed_pack *entry, const char *path);

typedef struct level_id {
    char text[LEVEL_ID_SIZE];
} level_id;

/* What progress knows a level by, wherever the game is installed and the pack's folder lies. */
level_id listed_pack_level_id(const listed_pack *entry, int32_t index);

/* The same for a level that is in no pack. */
level_id loose_level_id(const char *path);

/* NULL if the level has not been finished. */
const finished_level *listed_pack_find_finish(const listed_pack *entry, int32_t index,
                                              const progress *achieved);

/* The report's worst message with its line, and with its file unless that is the one given. */
void problem_describe(char problem[PROBLEM_SIZE], const diagnostics *report, const char *path);

#endif
