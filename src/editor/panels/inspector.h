/* The panel on the right: the selected object or the level, its warnings, and the keys. */
#ifndef EDITOR_PANELS_INSPECTOR_H
#define EDITOR_PANELS_INSPECTOR_H

#include "editor/editing/editing.h"
#include "editor/panels/form.h"

/* Starts zeroed, but for what its form needs. */
typedef struct inspector {
    form rows;
    int scroll; /* pixels */
    diagnostics warnings;
    uint32_t checked_revision; /* of the document */
    double unchecked_seconds;
} inspector;

/* For another document. */
void inspector_reset(inspector *panel);

/* Looks for likely mistakes once the edits pause. Returns whether it did. */
bool inspector_update(inspector *panel, const editing *ed, double seconds);

command_id inspector_pass(inspector *panel, editing *ed, SDL_Rect area);

#endif
