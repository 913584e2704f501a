#include "analysis/retune/soundness.h"

soundness soundness_of(const playtest_result *result)
{
    if (!result->solved) {
        const bool is_known = !result->has_goal || (result->known_parts & PART_ROUTE) != 0;
        return is_known ? SOUNDNESS_NO_ROUTE : SOUNDNESS_UNKNOWN;
    }
    if (result->trap_count > 0) {
        return SOUNDNESS_TRAP;
    }
    return (result->known_parts & PART_TRAPS) != 0 ? SOUNDNESS_SOUND : SOUNDNESS_UNKNOWN;
}

const char *soundness_name(soundness verdict)
{
    static const char *const names[] = {[SOUNDNESS_SOUND] = "sound",
                                        [SOUNDNESS_NO_ROUTE] = "no_route",
                                        [SOUNDNESS_TRAP] = "trap",
                                        [SOUNDNESS_UNKNOWN] = "unknown"};
    return names[verdict];
}

uint32_t unknown_parts_of(const playtest_result *result)
{
    const uint32_t moot =
        soundness_of(result) == SOUNDNESS_NO_ROUTE ? PART_ROUTE | PART_WINDOWS | PART_NEEDS : 0;
    return PART_ALL & ~(result->known_parts | moot);
}
