/* A route map while it is being drawn: what its parts share. */
#ifndef VIEW_SCHEMATIC_ROUTE_MAP_MAP_DRAWING_H
#define VIEW_SCHEMATIC_ROUTE_MAP_MAP_DRAWING_H

#include "analysis/route_trace.h"
#include "ui/paint.h"
#include "view/overlay/debug_draw.h"
#include "view/playtest_style.h"
#include "view/schematic/route_map.h"
#include "view/schematic/route_map/map_layout.h"

#define MAP_AVOIDED_COLOUR THEME_DIM

typedef struct map_drawing {
    const route_map *map;
    route_trace trace;
    bool shows_windows;
    map_layout layout;
    painter *painter;
    draw_list *list;
} map_drawing;

static inline void map_flush(const map_drawing *d)
{
    painter_paint(d->painter, d->list);
    draw_list_clear(d->list);
}

/* A large level has more to draw than a list holds, so it is painted in batches. Clip may be NULL.
 */
static inline void map_flush_if_filling(const map_drawing *d, const SDL_Rect *clip)
{
    if (d->list->count > DRAW_MAX_COMMANDS / 2 || d->list->text_size > DRAW_MAX_TEXT / 2) {
        map_flush(d);
        if (clip != NULL) {
            draw_clip(d->list, *clip);
        }
    }
}

static inline text_style map_text_style(SDL_Color colour, text_align align)
{
    return (text_style){.face = {1, false}, .colour = colour, .align = align};
}

/* In a playtest, red stands for traps. */
static inline SDL_Color map_unreached_colour(const route_map *map)
{
    return map->shows_playtest ? GROUND_UNREACHED_COLOUR : THEME_RED;
}

/* Struck through, since a small object is a plain outline too. */
static inline void map_draw_unreached(const map_drawing *d, SDL_Rect area)
{
    const SDL_Color colour = map_unreached_colour(d->map);
    draw_frame(d->list, area, 2, colour);
    draw_line(d->list, (SDL_Point){area.x + 1, area.y + area.h - 2},
              (SDL_Point){area.x + area.w - 2, area.y + 1}, 1, colour);
}

/* Never a colour of the route, which crosses it. */
static inline SDL_Color map_checkpoint_colour(const map_drawing *d)
{
    return d->shows_windows ? THEME_TEXT : THEME_CYAN;
}

/* In pixels. A tighter part of the route is thicker, so that colour is not its only sign. */
static inline int map_route_thickness(window_grade grade)
{
    return 2 + (int)(GRADE_EASY - grade);
}

#endif
