#include <math.h>

#include "base/number.h"
#include "view/schematic/route_map/map_parts.h"

/* In pixels, unless noted. */
enum {
    TALLEST_BAR = MAP_PLOT_HEIGHT - FONT_LINE_HEIGHT, /* which leaves room for its number */
    SHORTEST_BAR = 3,
    NARROWEST_MS = 25, /* a window this narrow has the tallest bar */
    MOST_NUMBERS = 128
};

/* The scale is logarithmic, since halving any window makes a move about as much harder. */
static int bar_height(int32_t milliseconds)
{
    const double widest = ticks_to_milliseconds(WINDOW_MAX_TICKS);
    const double share =
        log(widest / int_max(milliseconds, NARROWEST_MS)) / log(widest / NARROWEST_MS);
    return SHORTEST_BAR + (int)lround(fmax(share, 0) * (TALLEST_BAR - SHORTEST_BAR));
}

static void draw_scale(draw_list *list, SDL_Rect plot)
{
    static const int32_t lines_ms[] = {50, 125, 250};
    const text_style style = map_text_style(THEME_FAINT, ALIGN_RIGHT);
    draw_fill(list, plot, THEME_SHADE);
    draw_text(list, plot.x - 8, plot.y, style, "ms");
    for (size_t i = 0; i < SDL_arraysize(lines_ms); i++) {
        const int y = plot.y + plot.h - bar_height(lines_ms[i]);
        draw_fill(list, (SDL_Rect){plot.x, y, plot.w, 1}, THEME_RAISED);
        draw_text(list, plot.x - 8, y - FONT_LINE_HEIGHT / 2, style,
                  number_of_double(lines_ms[i]).text);
    }
}

static void draw_section_starts(const map_drawing *d, const viewport *strip, const SDL_Rect *plot)
{
    const playtest_result *result = d->map->result;
    for (size_t i = 1; i < result->section_count; i++) {
        const int x = viewport_pixel(strip, vec2_of(result->sections[i].from)).x;
        map_flush_if_filling(d, plot);
        draw_fill(d->list, (SDL_Rect){x, plot->y, 1, plot->h}, THEME_EDGE);
    }
}

static SDL_Rect bar_of(const timed_move *move, const viewport *strip)
{
    const SDL_Rect plot = map_layout_plot(strip);
    const int width = SDL_clamp((int)(strip->scale / 2), 3, 8);
    const int height = bar_height(ticks_to_milliseconds(timed_move_window(move)));
    return (SDL_Rect){viewport_pixel(strip, vec2_of(move->feet)).x - width / 2,
                      plot.y + plot.h - height, width, height};
}

/* The tighter ones go last, so that where two bars meet the harder shows. */
static void draw_bars(const map_drawing *d, const viewport *strip, const SDL_Rect *plot)
{
    const playtest_result *result = d->map->result;
    for (int grade = GRADE_EASY; grade >= 0; grade--) {
        for (size_t i = 0; i < result->move_count; i++) {
            const int32_t window = timed_move_window(&result->moves[i]);
            if ((int)window_grade_of(window) == grade) {
                map_flush_if_filling(d, plot);
                draw_fill(d->list, bar_of(&result->moves[i], strip), window_colour(window));
            }
        }
    }
}

/* The tightest go first, and a number that would cover another is left out. */
static void draw_numbers(const map_drawing *d, const viewport *strip, const SDL_Rect *plot)
{
    const playtest_result *result = d->map->result;
    SDL_Rect taken[MOST_NUMBERS];
    size_t count = 0;
    for (int32_t window = 0; window < WINDOW_MAX_TICKS; window++) {
        const number_text number = number_of_double(ticks_to_milliseconds(window));
        const text_style style = map_text_style(window_colour(window), ALIGN_CENTRE);
        const int width = font_width(d->list->font, style.face, number.text) + 4;
        for (size_t i = 0; i < result->move_count && count < MOST_NUMBERS; i++) {
            const SDL_Rect bar = bar_of(&result->moves[i], strip);
            const SDL_Rect area = {bar.x + (bar.w - width) / 2, bar.y - FONT_LINE_HEIGHT, width,
                                   FONT_LINE_HEIGHT};
            bool is_shown =
                timed_move_window(&result->moves[i]) == window && SDL_HasIntersection(&bar, plot);
            for (size_t other = 0; other < count && is_shown; other++) {
                is_shown = !SDL_HasIntersection(&taken[other], &area);
            }
            if (is_shown) {
                draw_label(d->list, area, style, number.text);
                taken[count++] = (SDL_Rect){area.x, area.y, area.w, plot->h}; /* with its bar */
            }
        }
    }
}

void map_plot_draw(const map_drawing *d, const viewport *strip)
{
    const SDL_Rect plot = map_layout_plot(strip);
    draw_scale(d->list, plot);
    draw_clip(d->list, plot);
    draw_section_starts(d, strip, &plot);
    draw_bars(d, strip, &plot);
    draw_numbers(d, strip, &plot);
    draw_unclip(d->list);
}
