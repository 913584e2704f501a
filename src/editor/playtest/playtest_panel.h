/* The strip under F4's picture: the verdict, a legend, and a plot of the route's windows. */
#ifndef EDITOR_PLAYTEST_PLAYTEST_PANEL_H
#define EDITOR_PLAYTEST_PLAYTEST_PANEL_H

#include "game/playtest/playtester.h"
#include "view/overlay/debug_draw.h"

typedef struct playtest_panel {
    SDL_Rect area;
    SDL_Rect text, plot, grades; /* the last two are empty in a narrow window */
} playtest_panel;

/* Along the bottom of a space. */
playtest_panel playtest_panel_layout(SDL_Rect space, int scale);

typedef struct panel_content {
    level_playtest known;
    bool is_in_trap; /* the player is */
    bool is_editing;
    const trace_point *pointed; /* of the newest report's route, or NULL */
} panel_content;

void playtest_panel_draw(const playtest_panel *panel, const debug_draw *dd,
                         const panel_content *content);

/* The point of the route under a pixel of the plot, or NULL. A press that is near is preferred. */
const trace_point *playtest_panel_point_at(const playtest_panel *panel, int scale,
                                           const playtest_report *report, SDL_Point pixel);

#endif
