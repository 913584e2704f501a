/* Draws on a list in the level's own coordinates, and leaves out what is far from the view. */
#ifndef VIEW_OVERLAY_PEN_H
#define VIEW_OVERLAY_PEN_H

#include "view/ui/draw.h"
#include "view/ui/theme.h"
#include "view/viewport.h"

typedef struct pen {
    draw_list *list;
    const viewport *view;
    int scale; /* the interface's: the thickness of a line and the size of text */
} pen;

SDL_Point pen_point(const pen *p, place at);

/* Whether a place is in view, or within a margin of pixels before scaling. */
bool pen_sees(const pen *p, place at, int margin);

void pen_line(const pen *p, place from, place to, SDL_Color colour);
void pen_arrow(const pen *p, place from, place to, SDL_Color colour);
void pen_box(const pen *p, box area, SDL_Color colour);

/* Sizes are in pixels before scaling. */
void pen_dot(const pen *p, place at, int size, SDL_Color colour);
void pen_cross(const pen *p, place at, int size, SDL_Color colour);

/* The area of a tag whose bottom is centred on a place, shifted sideways to stay in view. */
SDL_Rect pen_tag_area(const pen *p, place at, const char *text);
void pen_tag(const pen *p, SDL_Rect area, const char *text, SDL_Color colour);

#endif
