/* Draws on a list in the level's own coordinates, and leaves out what is far from the view. */
#ifndef VIEW_OVERLAY_DEBUG_DRAW_H
#define VIEW_OVERLAY_DEBUG_DRAW_H

#include "ui/draw.h"
#include "ui/theme.h"
#include "view/viewport.h"

typedef struct debug_draw {
    draw_list *list;
    const viewport *view;
    int scale; /* of the interface; it sets the thickness of lines and the size of text */
} debug_draw;

/* Whether a position is in view, or within a margin of pixels before scaling. */
bool debug_draw_sees(const debug_draw *dd, vec2 at, int margin);

void debug_draw_line(const debug_draw *dd, vec2 from, vec2 to, SDL_Color colour);
void debug_draw_arrow(const debug_draw *dd, vec2 from, vec2 to, SDL_Color colour);
void debug_draw_box(const debug_draw *dd, box area, SDL_Color colour);

/* The same with a dark edge outside it, which shows a pale colour against a pale sky. */
void debug_draw_edged_box(const debug_draw *dd, box area, SDL_Color colour);

/* The line along which an entity's middle travels. */
void debug_draw_route(const debug_draw *dd, const world_entity *entity, SDL_Color colour);

/* Sizes are in pixels before scaling. */
void debug_draw_dot(const debug_draw *dd, vec2 at, int size, SDL_Color colour);
void debug_draw_cross(const debug_draw *dd, vec2 at, int size, SDL_Color colour);

/* A tag is a small label. Its area stands centred on a position, and is kept in view. */
SDL_Rect debug_draw_tag_area(const debug_draw *dd, vec2 at, const char *text);
void debug_draw_tag(const debug_draw *dd, SDL_Rect area, const char *text, SDL_Color colour);

#endif
