/* Where the lab's parts go in the window, and the buttons and messages that belong to none. */
#ifndef LAB_LAYOUT_H
#define LAB_LAYOUT_H

#include "lab/lab_state.h"

typedef struct lab_layout {
    int scale;
    SDL_Rect game, panel, bar; /* the last two are empty while they are hidden */
} lab_layout;

lab_layout layout_of(const lab *l);

/* One pass over all widgets, which refills their lists. Returns what a button asked for. */
command_id layout_pass(lab *l);

/* Paints the last pass, and the status message. */
void layout_draw(const lab *l);

#endif
