#include "content/import/shapes.h"

#include <math.h>

static const double steepest_slope = 1.5;
static const double tolerance = 0.2; /* cells */

void shape_find_crossings(const art_point *points, int32_t count, bool closed, double x,
                          crossings *found)
{
    found->count = 0;
    for (int32_t i = closed ? 0 : 1; i < count && found->count < MOST_CROSSINGS; i++) {
        const art_point from = points[i > 0 ? i - 1 : count - 1];
        const art_point to = points[i];
        if ((from.x <= x) == (to.x <= x)) {
            continue;
        }
        const double share = (x - from.x) / (to.x - from.x);
        const crossing met = {from.y + (to.y - from.y) * share, (to.y - from.y) / (to.x - from.x)};
        int32_t place = found->count++;
        for (; place > 0 && found->list[place - 1].y > met.y; place--) {
            found->list[place] = found->list[place - 1];
        }
        found->list[place] = met;
    }
}

role shape_surface(crossing surface, int32_t *row)
{
    if (fabs(surface.gradient) > steepest_slope) {
        return ROLE_NONE;
    }
    const bool gentle = fabs(fabs(surface.gradient) - 0.5) < tolerance / 4;
    const int32_t step = gentle ? 1 : 2; /* half cells */
    const int32_t left = step * cell_at((2 * surface.y - surface.gradient) / step + 0.5);
    const int32_t right = step * cell_at((2 * surface.y + surface.gradient) / step + 0.5);
    *row = cell_at(int_min(left, right) / 2.0);
    return role_of_slope(2 * (*row + 1) - left, 2 * (*row + 1) - right);
}

role shape_slope(const art_point *points, int32_t count, bool closed)
{
    double heights[3]; /* at a quarter, a half and three quarters of the way across */
    for (int i = 0; i < 3; i++) {
        crossings found;
        shape_find_crossings(points, count, closed, (i + 1) / 4.0, &found);
        if (found.count == 0 || (closed && found.list[found.count - 1].y < 1 - tolerance)) {
            return ROLE_NONE;
        }
        heights[i] = 1 - found.list[0].y;
    }
    const double middle = (heights[0] + heights[2]) / 2;
    const double rise = heights[2] - heights[0]; /* over half of the width */
    const int32_t left = cell_at(2 * (middle - rise) + 0.5);
    const int32_t right = cell_at(2 * (middle + rise) + 0.5);
    const bool close = fabs(heights[1] - middle) < tolerance / 2 &&
                       fabs(left / 2.0 - (middle - rise)) < tolerance &&
                       fabs(right / 2.0 - (middle + rise)) < tolerance;
    return close ? role_of_slope(left, right) : ROLE_NONE;
}

art_point point_rotated(art_point point, double degrees)
{
    static const double radians_per_degree = 3.14159265358979323846 / 180;
    static const double grain = 1 << 30; /* makes quarter turns exact, on any maths library */
    if (degrees == 0) {
        return point;
    }
    const double sine = round(sin(degrees * radians_per_degree) * grain) / grain;
    const double cosine = round(cos(degrees * radians_per_degree) * grain) / grain;
    return (art_point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

art_point point_flipped(art_point point, unsigned flips)
{
    const art_point rotated =
        (flips & ART_FLIP_DIAGONAL) != 0 ? (art_point){point.y, point.x} : point;
    return (art_point){(flips & ART_FLIP_X) != 0 ? 1 - rotated.x : rotated.x,
                       (flips & ART_FLIP_Y) != 0 ? 1 - rotated.y : rotated.y};
}

cell_box cell_in_middle(art_box area)
{
    const int32_t column = cell_at((area.left + area.right) / 2);
    const int32_t row = cell_at((area.top + area.bottom) / 2);
    return (cell_box){column, row, column + 1, row + 1};
}

cell_box cells_filled_by(art_box area)
{
    const cell_box middle = cell_in_middle(area);
    return (cell_box){int_min(first_cell_from(area.left), middle.left),
                      int_min(first_cell_from(area.top), middle.top),
                      int_max(first_cell_from(area.right), middle.right),
                      int_max(first_cell_from(area.bottom), middle.bottom)};
}
