/* The playtester's verdict on every level, in the strip below the game. */
#ifndef LAB_CAMPAIGN_TABLE_H
#define LAB_CAMPAIGN_TABLE_H

#include "base/translate.h"
#include "game/playtest/campaign.h"
#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct campaign_table {
    bool shown;
    int scroll;   /* pixels */
    tr_text hint; /* about the level under the pointer */
} campaign_table;

/* The heading, and as many rows as fit. Returns the row that was clicked, or NULL. */
const campaign_row *campaign_table_pass(campaign_table *t, widgets *w, int scrollbar_id,
                                        SDL_Rect area, const campaign *c);

#endif
