/*
 * One piece of work on a tuning: its slots with their undo, their files, and the draft that keeps
 * unsaved changes. The player's own tuning has one, and so has each tuning that a pack brings, so
 * that going between packs replaces nothing.
 */
#ifndef LAB_WORKSPACE_H
#define LAB_WORKSPACE_H

#include "game/tool.h"
#include "lab/autosave.h"

typedef struct workspace {
    struct workspace *next;   /* in the list of the packs' */
    char opened[SOURCE_SIZE]; /* the source that it was opened on */
    tuning_store store;       /* it owns the store's slots */
    autosave autosave;
    int forced_slot; /* the one that was given the forced values */
} workspace;

typedef enum workspace_origin {
    WORKSPACE_LAST_USED, /* the source stands in until the user's last tuning is restored */
    WORKSPACE_OF_FLAG,   /* --tuning named the source */
    WORKSPACE_OF_PACK
} workspace_origin;

/* Restores any unsaved changes to that source. The forced values may be NULL. NULL without memory.
 */
workspace *workspace_create(const tool_context *context, const source *first,
                            workspace_origin origin, const tuning_overrides *forced);

/* Destroys it and all that follow it, and keeps their unsaved changes for the next start. */
void workspace_destroy(workspace *first);

/* The one in the list for a pack's tuning, which is added if it is new. NULL without memory. */
workspace *workspace_for_pack(workspace **list, const tool_context *context,
                              const pack_tuning *tuning, const tuning_overrides *forced);

#endif
