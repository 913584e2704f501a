#include "ui/plot.h"

#include <math.h>

#include "base/translate.h"

enum {
    LEFT_MARGIN = 22, /* these four before scaling */
    BOTTOM_MARGIN = 15,
    COLUMN_SPACING = 34,
    ROW_SPACING = 22,
    SEGMENTS = 60
};

typedef struct axis {
    double step;
    int steps;
} axis;

/* Steps of 1, 2 or 5 times a power of ten, and no more of them than there is room for. */
static axis axis_for(double largest, int room)
{
    const double rough = fmax(largest, 0.01) / SDL_max(room, 1);
    const double power = pow(10, floor(log10(rough)));
    double step = 10 * power;
    static const int multiples[] = {5, 2, 1};
    for (size_t i = 0; i < SDL_arraysize(multiples); i++) {
        step = multiples[i] * power >= rough ? multiples[i] * power : step;
    }
    return (axis){step, (int)fmax(1, ceil(largest / step))};
}

static void draw_grid(widgets *w, SDL_Rect field, axis across, axis up)
{
    const int u = w->scale;
    draw_fill(w->list, field, THEME_SHADE);
    for (int i = 0; i <= up.steps; i++) {
        const int y = field.y + field.h - field.h * i / up.steps;
        draw_fill(w->list, (SDL_Rect){field.x, y, field.w, u}, i == 0 ? THEME_EDGE : THEME_RAISED);
        draw_text(w->list, field.x - 4 * u, y - FONT_LINE_HEIGHT / 2 * u,
                  widgets_style(w, THEME_FAINT, ALIGN_RIGHT), number_of_double(i * up.step).text);
    }
    for (int i = 1; i <= across.steps; i++) {
        const int x = field.x + field.w * i / across.steps;
        const bool last = i == across.steps;
        const number_text seconds = number_of_double(i * across.step);
        draw_fill(w->list, (SDL_Rect){x - u, field.y, u, field.h}, THEME_RAISED);
        draw_text(w->list, x + (last ? 4 * u : 0), field.y + field.h + u,
                  widgets_style(w, THEME_FAINT, last ? ALIGN_RIGHT : ALIGN_CENTRE),
                  last ? tr_format("{1} s", seconds.text).text : seconds.text);
    }
}

/* Takes and returns the end of the last line. */
static SDL_Point draw_series(widgets *w, SDL_Rect field, const plot_series *s, axis across, axis up,
                             SDL_Point last)
{
    const int segments = SDL_min(SEGMENTS, s->count - 1);
    for (int i = 0; i <= segments && segments > 0; i++) {
        const int index = (s->count - 1) * i / segments;
        const double x =
            (double)(s->first_tick + index) / CY_TICK_RATE / (across.step * across.steps);
        const double y = fmax(0, fixed_to_double(s->values[index])) / (up.step * up.steps);
        const SDL_Point point = {field.x + (int)lround(x * field.w),
                                 field.y + field.h - (int)lround(y * field.h)};
        if (i > 0 || s->joined) {
            draw_line(w->list, last, point, s->thin ? w->scale : w->scale * 3 / 2 + 1, s->colour);
        }
        last = point;
    }
    return last;
}

void widget_plot(widgets *w, SDL_Rect area, const plot_series *series, int count)
{
    cut_left(w, &area, LEFT_MARGIN);
    cut_bottom(w, &area, BOTTOM_MARGIN);
    if (area.w <= 0 || area.h <= 0) {
        return;
    }
    int32_t ticks = 0;
    cy_fixed highest = 0;
    for (int i = 0; i < count; i++) {
        ticks = int_max(ticks, series[i].first_tick + series[i].count - 1);
        for (int32_t j = 0; j < series[i].count; j++) {
            highest = int_max(highest, series[i].values[j]);
        }
    }
    const axis across =
        axis_for((double)ticks / CY_TICK_RATE, area.w / (COLUMN_SPACING * w->scale));
    const axis up = axis_for(fixed_to_double(highest), area.h / (ROW_SPACING * w->scale));
    draw_grid(w, area, across, up);
    SDL_Point last = {area.x, area.y + area.h};
    for (int i = 0; i < count; i++) {
        last = draw_series(w, area, &series[i], across, up, last);
    }
}
