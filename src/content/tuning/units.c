#include "content/tuning/units.h"

#include <stddef.h>

#include "base/translate.h"

const char *const unit_system_names[UNITS_COUNT + 1] = {
    [UNITS_TILES] = "tiles", [UNITS_PIXELS] = "pixels", [UNITS_FRAMES] = "frames", NULL};

units units_standard(void)
{
    return (units){.system = UNITS_TILES, .tile_size = 16, .frame_rate = 60};
}

double units_factor(units chosen, tuning_unit unit)
{
    const double length = chosen.system == UNITS_TILES ? 1 : chosen.tile_size;
    const double time = chosen.system == UNITS_FRAMES ? chosen.frame_rate : 1;
    switch (unit) {
    case UNIT_TILES:
        return length;
    case UNIT_SPEED:
        return length / time;
    case UNIT_ACCELERATION:
        return length / (time * time);
    case UNIT_SECONDS:
        return time;
    default:
        return 1;
    }
}

const char *units_name(units chosen, tuning_unit unit)
{
    static const char *const names[UNITS_COUNT][UNIT_SECONDS + 1] = {
        [UNITS_PIXELS] = {[UNIT_TILES] = TR_MARK("px"),
                          [UNIT_SPEED] = TR_MARK("px/s"),
                          [UNIT_ACCELERATION] = TR_MARK("px/s²")},
        [UNITS_FRAMES] = {[UNIT_TILES] = TR_MARK("px"),
                          [UNIT_SPEED] = TR_MARK("px/frame"),
                          [UNIT_ACCELERATION] = TR_MARK("px/frame²"),
                          [UNIT_SECONDS] = TR_MARK("frames")},
    };
    const char *name = unit <= UNIT_SECONDS ? names[chosen.system][unit] : NULL;
    return name != NULL ? name : tuning_unit_name(unit);
}

number_text units_value_text(units chosen, tuning_unit unit, cy_fixed value)
{
    return number_of_fixed_times(value, units_factor(chosen, unit));
}
