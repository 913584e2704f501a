/* One use of the mouse in the level, from a press to its release. It is one step of undo. */
#ifndef EDITOR_EDITING_GESTURE_H
#define EDITOR_EDITING_GESTURE_H

#include "editor/editing/editing.h"
#include "editor/editing/hit_test.h"
#include "editor/edits/paint.h"

typedef enum gesture_kind {
    GESTURE_NONE,

    /* These are previewed in the level. */
    GESTURE_STROKE,
    GESTURE_LINE,
    GESTURE_RECTANGLE,
    GESTURE_FILL,
    GESTURE_SPAWN,
    GESTURE_MOVE_AREA,
    GESTURE_PASTE, /* has no press: it follows the pointer until a click */
    GESTURE_PLACE_OBJECT,
    GESTURE_MOVE_OBJECT,
    GESTURE_RESIZE_OBJECT,
    GESTURE_MOVE_STOP,

    /* These change nothing until the release. */
    GESTURE_SELECT_AREA,
    GESTURE_LINK,
    GESTURE_RESIZE_LEVEL
} gesture_kind;

/* Starts zeroed. */
typedef struct gesture {
    gesture_kind kind;
    vec2 from;
    level_pointer to;
    bool is_previewed; /* as it now is */
    bool was_refused;  /* when it was last previewed */

    cell_brush brush;
    editable_level stroke; /* with all that has been painted so far */
    edge_set edges;        /* that are being dragged */
    int32_t stop;          /* in the selected entity's path; one past its end for a new stop */
} gesture;

/* The other button erases. */
void gesture_press(gesture *g, editing *ed, level_pointer pointer, bool is_left_button);
void gesture_begin_paste(gesture *g, level_pointer pointer);
void gesture_move(gesture *g, level_pointer pointer);

/* Shows it in the level, if it has changed. Once a frame is enough. */
void gesture_preview(gesture *g, editing *ed);

void gesture_release(gesture *g, editing *ed);
void gesture_cancel(gesture *g, editing *ed);

/* The cells that a rectangle spans, that a move or paste lands on, or that a resized level has. */
SDL_Rect gesture_area(const gesture *g, const editing *ed);

#endif
