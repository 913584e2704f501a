/* The strip under F4's picture: the verdict, a legend, and a plot of the route's windows. */
#ifndef EDITOR_PLAYTEST_PLAYTEST_PANEL_H
#define EDITOR_PLAYTEST_PLAYTEST_PANEL_H

#include "game/playtest/playtester.h"
#include "view/overlay/debug_draw.h"

typedef struct panel_content {
    level_playtest known;
    bool is_in_trap; /* the player is */
    bool is_editing;
    const trace_point *pointed; /* of the newest report's route, or NULL */
} panel_content;

typedef struct playtest_panel {
    SDL_Rect area;
    SDL_Rect text, legend;
    SDL_Rect plot, grades; /* a narrow window has no grades, and then no plot */
} playtest_panel;

/* Along the bottom of a space. It grows upwards for text that must wrap. */
playtest_panel playtest_panel_layout(SDL_Rect space, const debug_draw *dd,
                                     const panel_content *content);

/* Pixels at the bottom of the space that it takes whatever it says. */
int playtest_panel_least_height(int scale);

void playtest_panel_draw(const playtest_panel *panel, const debug_draw *dd,
                         const panel_content *content);

/* The point of the route under a pixel of the plot, or NULL. A press that is near is preferred. */
const trace_point *playtest_panel_point_at(const playtest_panel *panel, int scale,
                                           const playtest_report *report, SDL_Point pixel);

#endif
