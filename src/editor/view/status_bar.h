/* The bar that names the pointed cell, or else the file, and says what to do next. */
#ifndef EDITOR_VIEW_STATUS_BAR_H
#define EDITOR_VIEW_STATUS_BAR_H

#include "editor/document/document.h"
#include "ui/widgets.h"

typedef struct status_bar {
    const level *shown;
    document_status document;
    const SDL_Point *cell; /* that is pointed at, or NULL */
    int32_t entity;        /* likewise, or NO_ENTITY */
    const char *advice;
    bool offers_editing; /* with a button, though a click anywhere on the bar does */
} status_bar;

/* For a width, both before scaling. In a narrow bar the advice has a line of its own. */
int status_bar_height(int width);

void status_bar_draw(widgets *w, SDL_Rect area, const status_bar *bar);

#endif
