#include "game/session/frame_clock.h"

#include <math.h>

#include "coyote.h"

int frame_clock_advance(frame_clock *clock, double seconds, double speed)
{
    clock->alpha += fmin(fmax(seconds, 0), FRAME_MAX_SECONDS) * speed * CY_TICK_RATE;
    const int ticks = (int)clock->alpha;
    clock->alpha -= ticks;
    return ticks;
}

void frame_clock_hold(frame_clock *clock)
{
    clock->alpha = nextafter(1, 0);
}
