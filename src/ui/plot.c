#include "ui/plot.h"

#include <math.h>

#include "base/translate.h"

enum {
    LEFT_MARGIN = 22, /* these five before scaling */
    LABEL_GAP = 4,
    BOTTOM_MARGIN = 15,
    COLUMN_SPACING = 34,
    ROW_SPACING = 22,
    SEGMENTS = 60
};

typedef struct axis {
    double step;
    int steps;
    double length; /* in seconds, or as the values are given */
} axis;

/* Steps of 1, 2 or 5 times a power of ten, and no more of them than there is room for. */
static axis axis_for(double largest, double factor, int room)
{
    const double rough = fmax(largest, 0.01) * factor / SDL_max(room, 1);
    const double power = pow(10, floor(log10(rough)));
    double step = 10 * power;
    static const int multiples[] = {5, 2, 1};
    for (size_t i = 0; i < SDL_arraysize(multiples); i++) {
        step = multiples[i] * power >= rough ? multiples[i] * power : step;
    }
    const int needed = (int)ceil(largest * factor / step);
    const int steps = SDL_max(needed, 1);
    return (axis){step, steps, step * steps / factor};
}

static int label_width(const widgets *w, const char *text)
{
    return font_width(w->list->font, (font_face){w->scale, false}, text);
}

static void draw_grid(widgets *w, SDL_Rect field, axis across, axis up, const char *time_name)
{
    const int u = w->scale;
    draw_fill(w->list, field, THEME_SHADE);
    for (int i = 0; i <= up.steps; i++) {
        const int y = field.y + field.h - field.h * i / up.steps;
        draw_fill(w->list, (SDL_Rect){field.x, y, field.w, u}, i == 0 ? THEME_EDGE : THEME_RAISED);
        draw_text(w->list, field.x - LABEL_GAP * u, y - FONT_LINE_HEIGHT / 2 * u,
                  widgets_style(w, THEME_FAINT, ALIGN_RIGHT), number_of_double(i * up.step).text);
    }
    const int y = field.y + field.h + u;
    const tr_text last =
        tr_fill("{1} {2}", number_of_double(across.steps * across.step).text, time_name);
    const int room = field.x + field.w - label_width(w, last.text);
    for (int i = 1; i <= across.steps; i++) {
        const int x = field.x + field.w * i / across.steps;
        const number_text time = number_of_double(i * across.step);
        draw_fill(w->list, (SDL_Rect){x - u, field.y, u, field.h}, THEME_RAISED);
        if (x + label_width(w, time.text) / 2 <= room) {
            draw_text(w->list, x, y, widgets_style(w, THEME_FAINT, ALIGN_CENTRE), time.text);
        }
    }
    draw_text(w->list, field.x + field.w + LABEL_GAP * u, y,
              widgets_style(w, THEME_FAINT, ALIGN_RIGHT), last.text);
}

/* Before scaling. */
static int left_margin(const widgets *w, axis up)
{
    int widest = 0;
    for (int i = 1; i <= up.steps; i++) {
        widest = SDL_max(widest, label_width(w, number_of_double(i * up.step).text));
    }
    return SDL_max(LEFT_MARGIN, widest / w->scale + LABEL_GAP);
}

/* Takes and returns the end of the last line. */
static SDL_Point draw_series(widgets *w, SDL_Rect field, const plot_series *s, axis across, axis up,
                             SDL_Point last)
{
    const int segments = SDL_min(SEGMENTS, s->count - 1);
    for (int i = 0; i <= segments && segments > 0; i++) {
        const int index = (s->count - 1) * i / segments;
        const double x = (double)(s->first_tick + index) / CY_TICK_RATE / across.length;
        const double y = fmax(0, fixed_to_double(s->values[index])) / up.length;
        const SDL_Point point = {field.x + (int)lround(x * field.w),
                                 field.y + field.h - (int)lround(y * field.h)};
        if (i > 0 || s->joined) {
            draw_line(w->list, last, point, s->thin ? w->scale : w->scale * 3 / 2 + 1, s->colour);
        }
        last = point;
    }
    return last;
}

void widget_plot(widgets *w, SDL_Rect area, const plot_series *series, int count, plot_units shown)
{
    int32_t ticks = 0;
    cy_fixed highest = 0;
    for (int i = 0; i < count; i++) {
        ticks = int_max(ticks, series[i].first_tick + series[i].count - 1);
        for (int32_t j = 0; j < series[i].count; j++) {
            highest = int_max(highest, series[i].values[j]);
        }
    }
    cut_bottom(w, &area, BOTTOM_MARGIN);
    const axis up =
        axis_for(fixed_to_double(highest), shown.value, area.h / (ROW_SPACING * w->scale));
    cut_left(w, &area, left_margin(w, up));
    if (area.w <= 0 || area.h <= 0) {
        return;
    }
    const axis across =
        axis_for((double)ticks / CY_TICK_RATE, shown.time, area.w / (COLUMN_SPACING * w->scale));
    draw_grid(w, area, across, up, shown.time_name);
    SDL_Point last = {area.x, area.y + area.h};
    for (int i = 0; i < count; i++) {
        last = draw_series(w, area, &series[i], across, up, last);
    }
}
