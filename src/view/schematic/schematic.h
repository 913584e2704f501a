/*
 * Draws a level's cells as flat colours, at any scale. The cost is bounded by the view's pixels,
 * whatever the level's size. Each cell's colour and symbol come from its row of cell_art.
 */
#ifndef VIEW_SCHEMATIC_SCHEMATIC_H
#define VIEW_SCHEMATIC_SCHEMATIC_H

#include "ui/draw.h"
#include "view/cell_art.h"

typedef enum schematic_detail {
    DETAIL_SQUARES,
    DETAIL_COLLISION, /* slopes and one-way ledges fill only their solid part */
    DETAIL_SYMBOLS    /* every cell has its shape; drawn pixel by pixel, so too slow for a frame */
} schematic_detail;

typedef struct schematic {
    const cy_world *world;
    const SDL_Color *palette; /* SCHEMATIC_COLOUR_COUNT entries */
    schematic_detail detail;
    const uint8_t *marks;          /* DETAIL_SYMBOLS only: reach_mark bits for each cell */
    const autotile_grid *extended; /* shows rock round the level, as the scene does; may be NULL */
    const cy_state *state;         /* leaves out what is taken or gone in this run; may be NULL */
} schematic;

/* Receives the picture as rectangles that lie inside the view's area and do not overlap. */
typedef void schematic_fill(void *target, SDL_Rect area, SDL_Color colour);

void schematic_draw(const schematic *map, const viewport *view, schematic_fill *fill, void *target);

/* The same onto a draw list. */
void schematic_draw_on_list(const schematic *map, const viewport *view, draw_list *list);
void schematic_draw_on_surface(const schematic *map, const viewport *view, SDL_Surface *picture);

#endif
