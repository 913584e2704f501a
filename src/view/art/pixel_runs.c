#include "view/art/pixel_runs.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"

static bool is_clear(Uint32 pixel)
{
    return pixel >> 24 == SDL_ALPHA_TRANSPARENT;
}

static bool is_opaque(Uint32 pixel)
{
    return pixel >> 24 == SDL_ALPHA_OPAQUE;
}

/* Returns how many there are, and stores them unless the list is NULL. */
static int list_row(const SDL_Surface *picture, int y, pixel_run *list)
{
    const Uint32 *row = assets_picture_row(picture, y);
    int count = 0;
    for (int start = 0, end = 0; start < picture->w; start = end) {
        while (end < picture->w && is_clear(row[end]) == is_clear(row[start]) &&
               is_opaque(row[end]) == is_opaque(row[start])) {
            end++;
        }
        if (!is_clear(row[start]) && list != NULL) {
            list[count] = (pixel_run){start, end - start, is_opaque(row[start])};
        }
        count += is_clear(row[start]) ? 0 : 1;
    }
    return count;
}

bool pixel_runs_find(pixel_runs *runs, const SDL_Surface *picture)
{
    size_t total = 0;
    for (int y = 0; y < picture->h; y++) {
        total += (size_t)list_row(picture, y, NULL);
    }
    *runs = (pixel_runs){picture, calloc(total + 1, sizeof(pixel_run)),
                         calloc((size_t)picture->h + 1, sizeof(int))};
    if (runs->list == NULL || runs->row_starts == NULL) {
        pixel_runs_free(runs);
        SDL_OutOfMemory();
        return false;
    }
    for (int y = 0; y < picture->h; y++) {
        const int first = runs->row_starts[y];
        runs->row_starts[y + 1] = first + list_row(picture, y, runs->list + first);
    }
    return true;
}

void pixel_runs_free(pixel_runs *runs)
{
    free(runs->list);
    free(runs->row_starts);
    *runs = (pixel_runs){0};
}

bool pixel_runs_cover(const pixel_runs *runs, int y)
{
    const pixel_run *first = &runs->list[runs->row_starts[y]];
    return runs->row_starts[y + 1] > runs->row_starts[y] && first->opaque &&
           first->length == runs->picture->w;
}

static Uint32 blended(Uint32 under, Uint32 over)
{
    const Uint32 alpha = over >> 24;
    Uint32 result = (Uint32)SDL_ALPHA_OPAQUE << 24;
    for (int bit = 0; bit < 24; bit += 8) {
        const Uint32 sum = (over >> bit & 255) * alpha + (under >> bit & 255) * (255 - alpha);
        result |= sum / 255 << bit;
    }
    return result;
}

static void lay(Uint32 *to, const Uint32 *from, int count, bool opaque)
{
    if (opaque) {
        memcpy(to, from, (size_t)count * sizeof *to);
        return;
    }
    for (int i = 0; i < count; i++) {
        to[i] = blended(to[i], from[i]);
    }
}

void pixel_runs_draw(const pixel_runs *runs, int y, int shift, Uint32 *row)
{
    const int width = runs->picture->w;
    const Uint32 *source = assets_picture_row(runs->picture, y);
    for (int i = runs->row_starts[y]; i < runs->row_starts[y + 1]; i++) {
        const pixel_run run = runs->list[i];
        const int x = run.start - shift + (run.start < shift ? width : 0);
        const int fitting = SDL_min(run.length, width - x);
        lay(row + x, source + run.start, fitting, run.opaque);
        if (fitting < run.length) {
            lay(row, source + run.start + fitting, run.length - fitting, run.opaque);
        }
    }
}
