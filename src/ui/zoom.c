#include "ui/zoom.h"

enum {
    AIMED_HEIGHT = 720, /* of the window, in the font's pixels */
    LEAST_LEGIBLE_HALVES = 3
};

tool_size tool_size_for(SDL_Point window, int wanted_percent)
{
    const int fitting = SDL_min(2 * window.x / TOOL_LEAST_WIDTH, 2 * window.y / TOOL_LEAST_HEIGHT);
    const int aimed = (2 * window.y + AIMED_HEIGHT / 2) / AIMED_HEIGHT;
    const int wanted = wanted_percent == TOOL_SIZE_AUTOMATIC ? SDL_max(aimed, LEAST_LEGIBLE_HALVES)
                                                             : wanted_percent / 50;
    const int halves = SDL_max(2, SDL_min(wanted, fitting));
    const int scale = (halves + 1) / 2;
    return (tool_size){50 * halves, scale, halves / (2.0 * scale)};
}
