#include "game/hud/numbers.h"

#include <stdio.h>
#include <string.h>

#include "coyote.h"

short_text format_time(uint32_t ticks)
{
    const unsigned seconds = ticks / CY_TICK_RATE;
    const unsigned hundredths = ticks % CY_TICK_RATE * 100 / CY_TICK_RATE;
    short_text result;
    snprintf(result.text, sizeof result.text, "%u:%02u.%02u", seconds / 60, seconds % 60,
             hundredths);
    return result;
}

short_text format_gap(int32_t ticks)
{
    const uint32_t size = ticks < 0 ? 0U - (uint32_t)ticks : (uint32_t)ticks;
    const uint32_t shown = size == 1 ? 2 : size; /* one tick is less than a hundredth */
    const short_text time = format_time(shown);
    const char *digits = time.text;
    if (shown < 60 * CY_TICK_RATE) {
        digits += shown < 10 * CY_TICK_RATE ? strlen("0:0") : strlen("0:");
    }
    short_text result;
    snprintf(result.text, sizeof result.text, "%c%.30s", ticks < 0 ? '-' : '+', digits);
    return result;
}

short_text format_countdown(uint32_t ticks)
{
    const uint32_t ticks_a_tenth = CY_TICK_RATE / 10;
    const unsigned tenths = (ticks + ticks_a_tenth - 1) / ticks_a_tenth;
    short_text result;
    snprintf(result.text, sizeof result.text, "%u.%u", tenths / 10, tenths % 10);
    return result;
}

short_text format_fraction(int32_t part, int32_t whole)
{
    short_text result;
    snprintf(result.text, sizeof result.text, "%d/%d", (int)part, (int)whole);
    return result;
}

short_text format_count(int32_t count)
{
    short_text result;
    snprintf(result.text, sizeof result.text, "%d", (int)count);
    return result;
}
