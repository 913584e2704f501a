/* A picture as the runs of pixels that show in each row, for laying rows over others quickly. */
#ifndef VIEW_ART_PIXEL_RUNS_H
#define VIEW_ART_PIXEL_RUNS_H

#include <SDL.h>
#include <stdbool.h>

typedef struct pixel_run {
    int start, length;
    bool opaque;
} pixel_run;

/* Zeroed, it is safe to free. */
typedef struct pixel_runs {
    const SDL_Surface *picture; /* borrowed; ARGB8888 */
    pixel_run *list;
    int *row_starts; /* a row's runs go from its start to the next row's */
} pixel_runs;

/* False without memory, with the cause in SDL_GetError. */
bool pixel_runs_find(pixel_runs *runs, const SDL_Surface *picture);
void pixel_runs_free(pixel_runs *runs);

/* Whether nothing shows through a row. */
bool pixel_runs_cover(const pixel_runs *runs, int y);

/* Lays a row over one as wide, shifted left by up to its width and wrapping round. */
void pixel_runs_draw(const pixel_runs *runs, int y, int shift, Uint32 *row);

#endif
