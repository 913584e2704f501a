#include "content/tuning/original_names.h"

#include <string.h>

#include "base/translate.h"

#define FIRST(name, key, meaning, note)                                                            \
    {                                                                                              \
        name, ORIGINAL_FIRST, TUNE_##key, ORIGINAL_##meaning, note                                 \
    }
#define SECOND(name, key, meaning, note)                                                           \
    {                                                                                              \
        name, ORIGINAL_SECOND, TUNE_##key, ORIGINAL_##meaning, note                                \
    }

static const original_name names[] = {
    FIRST("_moveClamp", WALK_MAX_SPEED, SAME, NULL),
    FIRST("_acceleration", WALK_ACCELERATION, SAME, NULL),
    FIRST("_deAcceleration", WALK_DECELERATION, SAME, NULL),
    FIRST("_apexBonus", WALK_APEX_BONUS, SAME, NULL),
    FIRST("_jumpHeight", JUMP_SPEED, SAME, TR_MARK("this speed, not the “Jump height” slider")),
    FIRST("_jumpEndEarlyGravityModifier", JUMP_RELEASE_GRAVITY, SAME, NULL),
    FIRST("_coyoteTimeThreshold", JUMP_COYOTE_TIME, SAME, NULL),
    FIRST("_jumpBuffer", JUMP_BUFFER_TIME, SAME, NULL),
    FIRST("_jumpApexThreshold", JUMP_APEX_THRESHOLD, SAME, NULL),
    FIRST("_minFallSpeed", GRAVITY_BASE, SAME, TR_MARK("an acceleration")),
    FIRST("_maxFallSpeed", GRAVITY_APEX, SAME, TR_MARK("an acceleration")),
    FIRST("_fallClamp", GRAVITY_MAX_FALL_SPEED, NEGATED, TR_MARK("negative: -40 for 40")),
    FIRST("_detectorCount", RAYS_COUNT, SAME, NULL),
    FIRST("_detectionRayLength", RAYS_LENGTH, SAME, NULL),
    FIRST("_rayBuffer", RAYS_INSET, SAME, NULL),
    FIRST("_freeColliderIterations", MOVER_ITERATIONS, SAME, NULL),

    SECOND("MaxSpeed", WALK_MAX_SPEED, SAME, NULL),
    SECOND("Acceleration", WALK_ACCELERATION, SAME, NULL),
    SECOND("GroundDeceleration", WALK_DECELERATION, SAME, NULL),
    SECOND("AirDeceleration", AIR_DECELERATION_SCALE, AIR_DECELERATION,
           TR_MARK("walk.deceleration times this")),
    SECOND("JumpPower", JUMP_SPEED, SAME, NULL),
    SECOND("JumpEndEarlyGravityModifier", JUMP_RELEASE_GRAVITY, SAME, NULL),
    SECOND("CoyoteTime", JUMP_COYOTE_TIME, SAME, NULL),
    SECOND("JumpBuffer", JUMP_BUFFER_TIME, SAME, NULL),
    SECOND("FallAcceleration", GRAVITY_BASE, BOTH_GRAVITIES, TR_MARK("sets both gravities")),
    SECOND("MaxFallSpeed", GRAVITY_MAX_FALL_SPEED, SAME, NULL),
};

_Static_assert(sizeof names / sizeof names[0] == ORIGINAL_NAME_COUNT, "a name is not counted");

const original_name *original_name_at(int32_t index)
{
    return &names[index];
}

const original_name *original_name_find(const char *name)
{
    for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
        if (strcmp(names[i].name, name) == 0) {
            return &names[i];
        }
    }
    return NULL;
}

const original_name *original_name_of(tuning_key key, original_version version)
{
    for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
        const bool also = names[i].meaning == ORIGINAL_BOTH_GRAVITIES && key == TUNE_GRAVITY_APEX;
        if (names[i].version == version && (names[i].key == key || also)) {
            return &names[i];
        }
    }
    return NULL;
}

const char *tuning_original_name(tuning_key key)
{
    const original_name *found = original_name_of(key, ORIGINAL_FIRST);
    return found != NULL ? found->name : NULL;
}
