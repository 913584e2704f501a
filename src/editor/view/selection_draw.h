/* What is selected, what can be grabbed, and what the gesture under way is doing. */
#ifndef EDITOR_VIEW_SELECTION_DRAW_H
#define EDITOR_VIEW_SELECTION_DRAW_H

#include "editor/editing/gesture.h"
#include "view/overlay/debug_draw.h"

enum {
    HANDLE_REACH = 5 /* pixels before scaling, from a handle's middle */
};

/* The pointer is NULL while it is not in the view. */
void selection_draw(const debug_draw *dd, const editing *ed, const gesture *g,
                    const level_pointer *pointer);

#endif
