#include "view/schematic/route_map/map_parts.h"

static void draw_piece(const map_drawing *d, const debug_draw *dd, const trace_point *end)
{
    const window_grade grade = d->shows_windows && end->move != NULL
                                   ? window_grade_of(timed_move_window(end->move))
                                   : GRADE_EASY;
    const SDL_Color plain = end->is_dashing ? THEME_TEXT : THEME_ORANGE;
    const int thickness = map_route_thickness(grade) - (dd->view->scale < MAP_LEGIBLE_CELL ? 1 : 0);
    debug_draw_line(&(debug_draw){dd->list, dd->view, thickness}, vec2_of(end[-1].middle),
                    vec2_of(end->middle), d->shows_windows ? window_grade_colour(grade) : plain);
}

void map_route_draw(const map_drawing *d, const debug_draw *dd)
{
    for (size_t i = 1; i < d->trace.count; i++) {
        if (d->trace.points[i].is_joined) {
            map_flush_if_filling(d, &dd->view->area);
            draw_piece(d, dd, &d->trace.points[i]);
        }
    }
}
