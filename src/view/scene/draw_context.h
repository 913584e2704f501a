/* All that drawing a part of the level needs: the renderer, the art, the view and the time. */
#ifndef VIEW_SCENE_DRAW_CONTEXT_H
#define VIEW_SCENE_DRAW_CONTEXT_H

#include "view/scene/sprite_sheets.h"
#include "view/viewport.h"

typedef struct easel {
    SDL_Renderer *renderer;
    const sheets *art;
    const theme_sheets *theme;
    viewport view;
    double seconds; /* for animation that runs by itself */
} easel;

/* With so few pixels a tile, things are flat colours: art would be slow and illegible. */
static inline bool easel_is_far(const easel *e)
{
    return e->view.scale < 5;
}

/* An offset in the art's pixels from a place. */
static inline vec2 vec2_moved(vec2 at, double x, double y)
{
    return (vec2){at.x + x / TILE_PIXELS, at.y + y / TILE_PIXELS};
}

/* A rectangle of a sheet's grid of tiles. */
static inline SDL_Rect sheet_tile(int column, int row)
{
    return (SDL_Rect){column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
}

/* One of the frames that lie side by side, starting with the first. */
static inline SDL_Rect sheet_frame(SDL_Rect first, int frame)
{
    return (SDL_Rect){first.x + frame * first.w, first.y, first.w, first.h};
}

/* Draws part of a sheet at its own size, from a top-left corner. */
void easel_draw(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 corner);

/* The same, by the middle of its bottom edge. */
void easel_stand(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 foot);

/* These take an area in the art's pixels, measured from a place. */
void easel_stretch(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 origin, SDL_Rect area);
void easel_fill(const easel *e, SDL_Color colour, vec2 origin, SDL_Rect area);

/* The frame of a loop that is due. */
int easel_frame(const easel *e, int frames, double frames_a_second);

void sheet_tint(SDL_Texture *sheet, SDL_Color colour);

/* Random-looking bits that are fixed by two numbers, such as a cell's column and row. */
uint32_t scatter(int32_t a, int32_t b);

/* The same as a fraction, from 0 up to 1. */
double scatter_share(int32_t a, int32_t b);

#endif
