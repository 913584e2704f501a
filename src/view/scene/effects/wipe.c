#include "view/scene/effects/wipe.h"

#include <math.h>

#include "ui/canvas.h"
#include "view/scene/effects/effects.h"

enum {
    BAND_PIXELS = 2,
    SMALLEST_RADIUS = 30
};

static const SDL_Color colour = {28, 18, 38, 255};
static const double opening_seconds = 0.3;

/* The iris closes in this last part of the wait to respawn, so that the death is seen first. */
static const double closing_fraction = 0.55;

double wipe_tick(double closed, const cy_tuning *tuning, const cy_state *state)
{
    const double strength = effects_strength(tuning, TUNE_EFFECTS_TRANSITION);
    if (strength <= 0) {
        return 0;
    }
    if (state_phase(state) != PHASE_DEAD) {
        return fmax(0, closed - 1 / (opening_seconds * strength * CY_TICK_RATE));
    }
    const double respawn_ticks = fmax(tuning->rule[TUNE_RESPAWN_TIME], 1);
    const double ticks_left = respawn_ticks - state_status(state).dead_ticks - 1;
    return fmin(fmax(1 - ticks_left / (respawn_ticks * fmin(closing_fraction * strength, 1)), 0),
                1);
}

void wipe_draw(const draw_context *ctx, vec2 middle, double closed)
{
    if (closed <= 0) {
        return;
    }
    const SDL_Point at = viewport_pixel(&ctx->view, middle);
    const int x = SDL_clamp(at.x, 0, CANVAS_WIDTH);
    const int y = SDL_clamp(at.y, 0, CANVAS_HEIGHT);
    const double farthest = hypot(SDL_max(x, CANVAS_WIDTH - x), SDL_max(y, CANVAS_HEIGHT - y));
    const double radius = SMALLEST_RADIUS + (farthest - SMALLEST_RADIUS) * pow(1 - closed, 1.5);
    for (int top = 0; top < CANVAS_HEIGHT; top += BAND_PIXELS) {
        const double rise = top + BAND_PIXELS / 2.0 - y;
        const int half_width = (int)sqrt(fmax(radius * radius - rise * rise, 0));
        context_fill_pixels(ctx, colour, (SDL_Rect){0, top, x - half_width, BAND_PIXELS});
        context_fill_pixels(ctx, colour,
                            (SDL_Rect){x + half_width, top, CANVAS_WIDTH, BAND_PIXELS});
    }
}
