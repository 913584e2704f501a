/* The panel on the left: a button for each cell and object, pictured with the game's own art. */
#ifndef EDITOR_PANELS_PALETTE_H
#define EDITOR_PANELS_PALETTE_H

#include "editor/editing/editing.h"
#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct palette {
    level samples; /* one of each item, far apart */
    SDL_Rect buttons[PALETTE_ITEM_COUNT];
    tr_text hint;
} palette;

/* False without memory. Close it even then. */
bool palette_open(palette *p);
void palette_close(palette *p);

/* The width that it wants in a height, both before scaling. A short window takes a wider palette.
 */
int palette_width(int height);

void palette_pass(palette *p, widgets *w, editing *ed, SDL_Rect area);

/* Over what the last pass drew. */
void palette_draw_pictures(palette *p, const editing *ed);

#endif
