/* What the level list knows of the catalogue's files. Each is read when it comes into view. */
#ifndef GAME_SCREENS_LEVEL_SUMMARY_H
#define GAME_SCREENS_LEVEL_SUMMARY_H

#include "content/level/level.h"
#include "content/profile/progress.h"
#include "game/screens/level_preview.h"

typedef struct app app;

enum {
    SHELF_NAME_SIZE = 96,
    SHELF_PROBLEM_SIZE = 240
};

typedef struct level_summary {
    bool known;
    char name[SHELF_NAME_SIZE];
    char problem[SHELF_PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool finished;
    int32_t coins, coin_count;
    int32_t best_ticks; /* with the tuning in use, or 0 */
} level_summary;

typedef struct level_shelf {
    level_summary *summaries; /* parallel to the catalogue */
    int32_t count;
    level preview; /* its world is NULL if the file cannot be read */
    int32_t preview_index;
    postcard postcard; /* of the preview */
    level_theme theme; /* of the last preview, which the backdrop keeps */
} level_shelf;

void shelf_open(app *a);
void shelf_close(level_shelf *shelf);

const level_summary *shelf_summary(app *a, int32_t index);

/* Loads that level as the preview, unless it is already. */
void shelf_preview(app *a, int32_t index);

/* For when the renderer has lost its pictures. */
void shelf_forget_preview(level_shelf *shelf);

#endif
