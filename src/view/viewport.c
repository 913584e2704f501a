#include "view/viewport.h"

#include <math.h>

/* Far beyond any screen or level, yet safe to add to and subtract from as an int. */
static const double max_coordinate = 1 << 28;

/* Makes a half always round up, whatever its floating-point error, so sprites do not flicker. */
static const double tie_break = 1.0 / (1 << 20);

static int round_down(double value)
{
    return (int)floor(SDL_clamp(value, -max_coordinate, max_coordinate));
}

static int round_nearest(double value)
{
    return round_down(value + 0.5 + tie_break);
}

vec2 vec2_snapped(vec2 at)
{
    return (vec2){(double)round_nearest(at.x * TILE_PIXELS) / TILE_PIXELS,
                  (double)round_nearest(at.y * TILE_PIXELS) / TILE_PIXELS};
}

viewport viewport_centred(SDL_Rect area, vec2 middle, double scale)
{
    return (viewport){area, {middle.x - area.w / scale / 2, middle.y - area.h / scale / 2}, scale};
}

viewport viewport_stretched(const viewport *view, SDL_Rect area)
{
    return (viewport){area, view->corner, view->scale * area.w / view->area.w};
}

SDL_Point viewport_pixel(const viewport *view, vec2 at)
{
    return (SDL_Point){view->area.x + round_nearest((at.x - view->corner.x) * view->scale),
                       view->area.y + round_nearest((at.y - view->corner.y) * view->scale)};
}

SDL_Rect viewport_rect(const viewport *view, vec2 top_left, vec2 bottom_right)
{
    const SDL_Point from = viewport_pixel(view, top_left);
    const SDL_Point to = viewport_pixel(view, bottom_right);
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

SDL_Rect viewport_box(const viewport *view, box area)
{
    return viewport_rect(view, vec2_of((cy_vec){area.left, area.top}),
                         vec2_of((cy_vec){area.right, area.bottom}));
}

vec2 viewport_to_level(const viewport *view, double x, double y)
{
    return (vec2){view->corner.x + (x - view->area.x) / view->scale,
                  view->corner.y + (y - view->area.y) / view->scale};
}

/* Narrows a part to where a coordinate, which goes from start to end, is between two bounds. */
static line_part clip_axis(line_part part, double start, double end, double low, double high)
{
    if ((start < low && end < low) || (start > high && end > high)) {
        return (line_part){1, 0};
    }
    if (start == end) {
        return part;
    }
    const double enters = ((start < end ? low : high) - start) / (end - start);
    const double leaves = ((start < end ? high : low) - start) / (end - start);
    return (line_part){SDL_max(part.from, enters), SDL_min(part.to, leaves)};
}

/* SDL_IntersectRectAndLine overflows on lines of more than about 46,000 pixels. */
line_part viewport_clip_line(const viewport *view, vec2 from, vec2 to, double margin)
{
    const SDL_Rect area = view->area;
    const vec2 low = viewport_to_level(view, area.x - margin, area.y - margin);
    const vec2 high = viewport_to_level(view, area.x + area.w + margin, area.y + area.h + margin);
    const line_part across = clip_axis((line_part){0, 1}, from.x, to.x, low.x, high.x);
    return clip_axis(across, from.y, to.y, low.y, high.y);
}

cell_range viewport_cells(const viewport *view, int32_t margin)
{
    const vec2 end =
        viewport_to_level(view, view->area.x + view->area.w, view->area.y + view->area.h);
    return (cell_range){round_down(view->corner.x) - margin, round_down(view->corner.y) - margin,
                        round_down(end.x) + 1 + margin, round_down(end.y) + 1 + margin};
}

cell_range viewport_world_cells(const viewport *view, const cy_world *world, int32_t margin)
{
    const cell_range cells = viewport_cells(view, margin);
    return (cell_range){int_max(cells.left, 0), int_max(cells.top, 0),
                        int_min(cells.right, world->width), int_min(cells.bottom, world->height)};
}
