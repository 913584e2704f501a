#include "game/hud/numbers.h"

#include <stdio.h>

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
