/* A picture of a whole level with a search's route and what it reached. It needs no window. */
#ifndef VIEW_SCHEMATIC_ROUTE_MAP_H
#define VIEW_SCHEMATIC_ROUTE_MAP_H

#include <SDL.h>

#include "analysis/playtest/result.h"
#include "content/level/level.h"
#include "ui/theme.h"

#define ROUTE_MAP_REACHED ((SDL_Color){30, 66, 84, 255}) /* air that the search passed through */

typedef struct route_map {
    const level *lvl;
    const cy_tuning *tuning;
    const playtest_result *result;
    const char *caption;        /* lines of text, of which the first is the answer */
    const timed_move *tightest; /* labelled, unless it is NULL or this shows a playtest */

    /* The route is then coloured by its windows, with its hardest move labelled and a plot below.
     */
    bool shows_playtest;
    bool has_target; /* which stands in for the goal */
    const box *avoided;
    size_t avoided_count;
} route_map;

/* For the caller to free. NULL, with the cause in SDL_GetError, if it cannot be made. */
SDL_Surface *route_map_draw(const route_map *map);

#endif
