#include "ui/slider.h"

#include <math.h>

#define FINE_RATE 0.1
#define USUAL_SHARE 0.875 /* of the track, for the values up to a usual_max */
#define UNUSUAL_STEPS 64  /* roughly, from there to the end */
#define ON_STEP 0.25 /* of a fine step: a value this near a step, as after rounding, is on it */

enum {
    KNOB_REACH = 4, /* from its middle, before scaling */
    KNOB_HALF_HEIGHT = 6
};

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static double usual_max_of(const slider_range *range)
{
    return range->usual_max > 0 ? range->usual_max : range->max;
}

static double usual_share_of(const slider_range *range)
{
    return range->usual_max > 0 ? USUAL_SHARE : 1;
}

static double share_of(const slider_range *range, double value)
{
    const double usual_max = usual_max_of(range);
    if (value > usual_max && usual_max < range->max) {
        return USUAL_SHARE +
               (1 - USUAL_SHARE) * fmin((value - usual_max) / (range->max - usual_max), 1);
    }
    const double share = clamp((value - range->min) / (usual_max - range->min), 0, 1);
    return usual_share_of(range) * (range->curved ? sqrt(share) : share);
}

static double exact_value_at(const slider_range *range, double share)
{
    const double usual_max = usual_max_of(range);
    const double usual = clamp(share, 0, 1) / usual_share_of(range);
    if (usual > 1) {
        return usual_max + (range->max - usual_max) * (share - USUAL_SHARE) / (1 - USUAL_SHARE);
    }
    return range->min + (usual_max - range->min) * usual * (range->curved ? usual : 1);
}

static bool is_multiple(double value, double step)
{
    return fabs(value / step - round(value / step)) < 1e-6;
}

/*
 * One pixel of a drag may cover many steps. It then stands for the roundest of them, so that 1.5 is
 * not skipped between 1.45 and 1.55.
 */
static double value_at(const slider_range *range, double share, double pixel, bool fine)
{
    static const double roundness[] = {1000, 500, 100, 50, 10, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.005};
    if (share <= 0 || share >= 1) {
        return share <= 0 ? range->min : range->max;
    }
    const double step = fine ? range->fine_step : range->step;
    const double low = exact_value_at(range, share - pixel / 2);
    const double high = exact_value_at(range, share + pixel / 2);
    double value = exact_value_at(range, share);
    for (size_t i = 0; i < SDL_arraysize(roundness) && roundness[i] > step; i++) {
        const double rounded = round(value / roundness[i]) * roundness[i];
        if (rounded >= low && rounded < high && is_multiple(rounded, step)) {
            value = rounded;
            break;
        }
    }
    return clamp(round(value / step) * step, range->min, range->max);
}

static double next_multiple(const slider_range *range, double value, int direction, double step)
{
    const double steps = floor((direction * value + ON_STEP * range->fine_step) / step) + 1;
    return clamp(direction * steps * step, range->min, range->max);
}

double slider_step(const slider_range *range, double value, int direction, bool fine)
{
    const double usual_max = usual_max_of(range);
    const double next =
        next_multiple(range, value, direction, fine ? range->fine_step : range->step);
    if (fine || fmin(value, next) < usual_max || usual_max == range->max) {
        return next;
    }
    const double steps = (range->max - usual_max) / range->step;
    const double long_step = range->step * pow(10, fmax(0, round(log10(steps / UNUSUAL_STEPS))));
    return fmax(next_multiple(range, value, direction, long_step), usual_max);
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
    const double pixel = (fine ? FINE_RATE : 1) / track.w;
    w->drag_share += moved * pixel;
    return value_at(range, w->drag_share, pixel, fine);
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
