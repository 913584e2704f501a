#include "game/input/stick.h"

#include "core/fixed.h"

/* Percentages of the stick's travel. */
enum {
    FULL_TILT = 80, /* the last step starts below a round gate's diagonal, which is at 71 */
    UP_THRESHOLD = 45,
    DOWN_THRESHOLD = 60,
    HYSTERESIS = 3
};

static int32_t percent_of(int16_t raw)
{
    return int_abs(raw) * 100 / INT16_MAX;
}

static cy_fixed sideways(int32_t percent, int dead_zone)
{
    if (percent <= dead_zone) {
        return 0;
    }
    const int32_t step =
        1 + (percent - dead_zone) * STICK_STEPS / int_max(FULL_TILT - dead_zone, 1);
    return int_min(step, STICK_STEPS) * (CY_ONE / STICK_STEPS);
}

static cy_fixed steer_x(int16_t raw, int dead_zone, cy_fixed previous)
{
    const int32_t percent = percent_of(raw);
    const cy_fixed held = previous * int_sign(raw);
    const cy_fixed fresh = sideways(percent, dead_zone);
    const bool barely_lower = fresh < held && sideways(percent + HYSTERESIS, dead_zone) >= held;
    return barely_lower ? previous : fresh * int_sign(raw);
}

static cy_fixed steer_y(int16_t raw, int dead_zone, cy_fixed previous)
{
    const cy_fixed pushed = int_sign(raw) * CY_ONE;
    const int32_t threshold = int_max(raw > 0 ? DOWN_THRESHOLD : UP_THRESHOLD, dead_zone);
    return percent_of(raw) + (previous == pushed ? HYSTERESIS : 0) > threshold ? pushed : 0;
}

cy_vec stick_steering(int16_t raw_x, int16_t raw_y, int dead_zone, cy_vec previous)
{
    return (cy_vec){steer_x(raw_x, dead_zone, previous.x), steer_y(raw_y, dead_zone, previous.y)};
}
