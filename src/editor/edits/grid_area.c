#include "editor/edits/grid_area.h"

#include <string.h>

SDL_Rect grid_area_between(const editable_level *e, int64_t left, int64_t top, int64_t right,
                           int64_t bottom)
{
    left = SDL_max(left, 0);
    top = SDL_max(top, 0);
    right = SDL_min(right, e->width);
    bottom = SDL_min(bottom, e->height);
    if (left >= right || top >= bottom) {
        return (SDL_Rect){0};
    }
    return (SDL_Rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
}

SDL_Rect grid_area_cut(const editable_level *e, SDL_Rect area)
{
    return grid_area_between(e, area.x, area.y, (int64_t)area.x + area.w, (int64_t)area.y + area.h);
}

void grid_area_set(editable_level *e, SDL_Rect area, uint8_t cell)
{
    for (int32_t row = area.y; row < area.y + area.h; row++) {
        memset(editable_level_row(e, row) + area.x, cell, (size_t)area.w);
    }
}
