#include "view/schematic/route_map/map_layout.h"

#include <math.h>

enum {
    SIDE_RULER = 36, /* beside a strip, for its rows' numbers */
    PLOT_GAP = 6,
    MIN_WIDTH = 860,
    MAX_WIDTH = 2048,
    MAX_HEIGHT = 4096,
    USUAL_HEIGHT = 1400, /* exceeded only to keep cells legible */
    LARGEST_CELL = 24,
    LEAST_SKY_ROWS = 2,
    MOST_SKY_ROWS = 16
};

static map_layout layout_at_scale(const cy_world *world, double scale, int32_t sky_rows,
                                  bool has_plot)
{
    map_layout l = {.scale = scale,
                    .sky_rows = sky_rows,
                    .strips = (int)ceil(world->width * scale / MAX_WIDTH)};
    l.columns = (world->width + l.strips - 1) / l.strips;
    l.strip =
        (SDL_Point){(int)ceil(l.columns * scale), (int)ceil((world->height + sky_rows) * scale)};
    l.pitch = MAP_RULER + l.strip.y + (has_plot ? PLOT_GAP + MAP_PLOT_HEIGHT : 0) + MAP_MARGIN;
    l.size = (SDL_Point){SDL_max(l.strip.x + SIDE_RULER, MIN_WIDTH) + 2 * MAP_MARGIN,
                         l.strips * l.pitch};
    return l;
}

/* A route may jump above the level. */
static int32_t sky_rows_for(const route_trace *trace)
{
    int32_t rows = LEAST_SKY_ROWS;
    for (size_t i = 0; i < trace->count; i++) {
        rows = int_max(rows, 1 - fixed_cell(trace->points[i].middle.y));
    }
    return int_min(rows, MOST_SKY_ROWS);
}

map_layout map_layout_for(const cy_world *world, const route_trace *trace, bool has_plot)
{
    const int32_t sky_rows = sky_rows_for(trace);
    double scale = LARGEST_CELL;
    for (;;) {
        const map_layout l = layout_at_scale(world, scale, sky_rows, has_plot);
        if (scale > MAP_LEGIBLE_CELL ? l.strips == 1 && l.size.y <= USUAL_HEIGHT
                                     : l.size.y <= MAX_HEIGHT) {
            return l;
        }
        scale = scale > 1 ? scale - 1 : 1 / (round(1 / scale) + 1);
    }
}

viewport map_layout_strip(const map_layout *layout, int strip)
{
    const int top = layout->top + strip * layout->pitch + MAP_RULER;
    return (viewport){{MAP_MARGIN + SIDE_RULER, top, layout->strip.x, layout->strip.y},
                      {(double)strip * layout->columns, -layout->sky_rows},
                      layout->scale};
}

SDL_Rect map_layout_plot(const viewport *strip)
{
    const SDL_Rect above = strip->area;
    return (SDL_Rect){above.x, above.y + above.h + PLOT_GAP, above.w, MAP_PLOT_HEIGHT};
}
