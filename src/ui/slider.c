#include "ui/slider.h"

#include <math.h>

#define FINE_RATE 0.1
#define ON_STEP 0.25 /* of a fine step: a value this near a step, as after rounding, is on it */

enum {
    KNOB_REACH = 4, /* from its middle, before scaling */
    KNOB_HALF_HEIGHT = 6
};

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static double share_of(const slider_range *range, double value)
{
    const double share = clamp((value - range->min) / (range->max - range->min), 0, 1);
    return range->curved ? sqrt(share) : share;
}

static double value_at(const slider_range *range, double share, bool fine)
{
    if (share <= 0 || share >= 1) {
        return share <= 0 ? range->min : range->max;
    }
    const double exact =
        range->min + (range->max - range->min) * share * (range->curved ? share : 1);
    const double step = fine ? range->fine_step : range->step;
    return clamp(round(exact / step) * step, range->min, range->max);
}

double slider_step(const slider_range *range, double value, int direction, bool fine)
{
    const double step = fine ? range->fine_step : range->step;
    const double steps = floor((direction * value + ON_STEP * range->fine_step) / step) + 1;
    return clamp(direction * steps * step, range->min, range->max);
}

static int x_of(SDL_Rect track, const slider_range *range, double value)
{
    return track.x + (int)lround(share_of(range, value) * track.w);
}

/* The value that the pointer asks for. */
static double follow_pointer(widgets *w, SDL_Rect track, const slider_range *range, double value)
{
    const bool fine = w->fine_button || w->fine_key;
    const int moved = w->pointer.x - w->drag_pointer.x;
    w->drag_pointer = w->pointer;
    if (w->pressed) {
        w->drag_share = share_of(range, value);
        if (fine || abs(w->pointer.x - x_of(track, range, value)) <= KNOB_REACH * w->scale) {
            return value;
        }
        w->drag_share = (double)(w->pointer.x - track.x) / track.w;
    } else if (moved == 0) {
        return value;
    }
    w->drag_share += moved * (fine ? FINE_RATE : 1) / track.w;
    return value_at(range, w->drag_share, fine);
}

static void draw_tool_slider(const widgets *w, SDL_Rect track, const slider *s, double value,
                             bool lit)
{
    const int u = w->scale;
    const int x = x_of(track, &s->range, value);
    const int middle = track.y + track.h / 2;
    draw_fill(w->list, track, THEME_SHADE);
    draw_fill(w->list, (SDL_Rect){track.x, track.y, x - track.x, track.h}, s->colour);
    if (!isnan(s->origin)) {
        const int origin = x_of(track, &s->range, s->origin);
        draw_fill(w->list, (SDL_Rect){origin, middle - 5 * u, u, 10 * u}, THEME_DIM);
    }
    const SDL_Rect knob = {x - 3 * u, middle - KNOB_HALF_HEIGHT * u, 6 * u,
                           2 * KNOB_HALF_HEIGHT * u};
    draw_rounded(w->list, knob, u, lit ? THEME_TEXT : THEME_DIM);
}

static void draw_menu_slider(const widgets *w, SDL_Rect track, const slider *s, double value)
{
    const int x = x_of(track, &s->range, value);
    track.h++;
    draw_rounded(w->list, track, 1, s->selected ? MENU_ACCENT_SHADE : MENU_INK);
    draw_rounded(w->list, (SDL_Rect){track.x, track.y, x - track.x, track.h}, 1,
                 s->selected ? MENU_INK : s->colour);
    const SDL_Rect knob = {x - 3, track.y - 4, 7, track.h + 8};
    draw_rounded(w->list, knob, 1, MENU_INK);
    draw_fill(w->list, rect_inset(knob, 1, 1), MENU_TEXT);
}

bool widget_slider(widgets *w, SDL_Rect area, const slider *s, double *value)
{
    const int u = w->scale;
    const int middle = area.y + area.h / 2;
    const SDL_Rect track = {area.x + KNOB_REACH * u, middle - 2 * u,
                            SDL_max(1, area.w - 2 * KNOB_REACH * u), 4 * u};
    const bool held = widget_held(w, s->id, area);
    const double asked = held ? follow_pointer(w, track, &s->range, *value) : *value;
    const bool changed = held && asked != *value && !isnan(asked);
    *value = asked;

    if (w->skin == SKIN_MENU) {
        draw_menu_slider(w, track, s, asked);
    } else {
        draw_tool_slider(w, track, s, asked, held || widget_hovered(w, area));
    }
    return changed;
}
