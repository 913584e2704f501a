/*
 * The tuning table: one row for each value that shapes the feel. Sliders, files, --set, the schema
 * and the reference page are all made from it. Files name values by key; the order is free.
 */
#ifndef CORE_TUNING_H
#define CORE_TUNING_H

#include "core/fixed.h"
#include "core/rules.h"

typedef enum tuning_key {
    TUNE_WALK_MAX_SPEED,
    TUNE_WALK_ACCELERATION,
    TUNE_WALK_DECELERATION,
    TUNE_WALK_TURN_SCALE,
    TUNE_WALK_APEX_BONUS,
    TUNE_WALK_OVERSPEED_DECAY,
    TUNE_WALK_RUN_SPEED,
    TUNE_WALK_FOLLOWS_TILT,

    TUNE_JUMP_SPEED,
    TUNE_JUMP_RUN_BONUS,
    TUNE_JUMP_RELEASE_GRAVITY,
    TUNE_JUMP_RELEASE_KEEP,
    TUNE_JUMP_COYOTE_TIME,
    TUNE_JUMP_BUFFER_TIME,
    TUNE_JUMP_APEX_THRESHOLD,
    TUNE_JUMP_APEX_NEEDS_HOLD,
    TUNE_JUMP_SUSTAIN_TIME,
    TUNE_JUMP_AIR_JUMPS,
    TUNE_JUMP_AIR_JUMP_SCALE,

    TUNE_GRAVITY_BASE,
    TUNE_GRAVITY_APEX,
    TUNE_GRAVITY_FALL_SCALE,
    TUNE_GRAVITY_MAX_FALL_SPEED,
    TUNE_GRAVITY_FAST_FALL_SPEED,
    TUNE_GRAVITY_FAST_FALL_SCALE,

    TUNE_AIR_ACCELERATION_SCALE,
    TUNE_AIR_DECELERATION_SCALE,
    TUNE_AIR_TURN_SCALE,
    TUNE_AIR_OVERSPEED_SCALE,

    TUNE_ASSIST_COYOTE,
    TUNE_ASSIST_BUFFER,
    TUNE_ASSIST_CORNER_NUDGE,
    TUNE_ASSIST_LEDGE_NUDGE,
    TUNE_ASSIST_APEX,
    TUNE_ASSIST_TOUCH,

    TUNE_DASH_COUNT,
    TUNE_DASH_SPEED,
    TUNE_DASH_TIME,
    TUNE_DASH_EXIT_SPEED,
    TUNE_DASH_COOLDOWN,
    TUNE_DASH_EIGHT_WAY,
    TUNE_DASH_BUFFER_TIME,
    TUNE_DASH_CORNER_NUDGE,
    TUNE_DASH_LEDGE_POP,
    TUNE_DASH_JUMP_CARRY,

    TUNE_WALL_SLIDE_SPEED,
    TUNE_WALL_JUMP_SPEED,
    TUNE_WALL_JUMP_PUSH,
    TUNE_WALL_JUMP_REACH,
    TUNE_WALL_GRACE_TIME,
    TUNE_WALL_STEER_LOCK,
    TUNE_WALL_CLIMB_SPEED,
    TUNE_WALL_STAMINA,

    TUNE_LEDGE_GRAB_REACH,
    TUNE_LEDGE_CLIMB_SPEED,
    TUNE_LADDER_SPEED,

    TUNE_CROUCH_HEIGHT,
    TUNE_CROUCH_SPEED,
    TUNE_SLIDE_MIN_SPEED,
    TUNE_SLIDE_FRICTION,

    TUNE_ONE_WAY_DROP,
    TUNE_PLATFORM_LEND_SCALE,
    TUNE_PLATFORM_LEND_TIME,
    TUNE_SPRING_SPEED,
    TUNE_SPRING_JUMP_SCALE,
    TUNE_ICE_GRIP,
    TUNE_CRUMBLE_DELAY,
    TUNE_CRUMBLE_RETURN_TIME,
    TUNE_WIND_LIFT,
    TUNE_BUMPER_SPEED,
    TUNE_BUMPER_STEER_LOCK,
    TUNE_REFILL_RETURN_TIME,

    TUNE_STOMP_BOUNCE_SCALE,
    TUNE_STOMP_JUMP_SCALE,
    TUNE_STOMP_BUFFER_TIME,
    TUNE_STOMP_REACH,
    TUNE_ENEMY_INSET,

    TUNE_TOUCH_SPIKE_INSET,
    TUNE_TOUCH_SPIKE_LENIENCY,
    TUNE_TOUCH_COIN_REACH,
    TUNE_RESPAWN_TIME,

    TUNE_BODY_WIDTH,
    TUNE_BODY_HEIGHT,
    TUNE_RAYS_COUNT,
    TUNE_RAYS_LENGTH,
    TUNE_RAYS_INSET,
    TUNE_MOVER_KIND,
    TUNE_MOVER_ITERATIONS,
    TUNE_MOVER_CORNER_NUDGE,
    TUNE_MOVER_LEDGE_NUDGE,

    TUNE_CAMERA_DEAD_ZONE_WIDTH,
    TUNE_CAMERA_DEAD_ZONE_HEIGHT,
    TUNE_CAMERA_LOOK_AHEAD,
    TUNE_CAMERA_SMOOTHING,
    TUNE_EFFECTS_SQUASH,
    TUNE_EFFECTS_LEAN,
    TUNE_EFFECTS_DUST,
    TUNE_EFFECTS_TRAIL,
    TUNE_EFFECTS_BURST,
    TUNE_EFFECTS_SHAKE,
    TUNE_EFFECTS_TRANSITION,

    TUNE_COUNT
} tuning_key;

typedef enum tuning_group {
    GROUP_WALK,
    GROUP_JUMP,
    GROUP_GRAVITY,
    GROUP_AIR,
    GROUP_ASSISTS,
    GROUP_DASH,
    GROUP_WALLS,
    GROUP_CLIMBING,
    GROUP_CROUCH,
    GROUP_WORLD,
    GROUP_ENEMIES,
    GROUP_TOUCH,
    GROUP_COLLISION,
    GROUP_CAMERA,
    GROUP_EFFECTS,
    GROUP_COUNT
} tuning_group;

typedef enum tuning_unit {
    UNIT_TILES,
    UNIT_SPEED,
    UNIT_ACCELERATION,
    UNIT_SECONDS,
    UNIT_SCALE,
    UNIT_COUNT,  /* a whole number */
    UNIT_SWITCH, /* 0 or 1 */
    UNIT_CHOICE  /* an index into the row's choices */
} tuning_unit;

typedef enum mover_kind {
    MOVER_STEPPED,
    MOVER_SWEPT
} mover_kind;

typedef struct tuning_info {
    const char *key;
    tuning_group group;
    tuning_unit unit;
    cy_fixed min, max;
    cy_fixed classic; /* its value in that preset, where every further move is off */
    const char *help;
    const char *const *choices; /* UNIT_CHOICE: their names, ending in NULL */
} tuning_info;

/* A plain value that may be copied. Change it only with tuning_set, which keeps both in step. */
struct cy_tuning {
    /* As people write them. Counts, switches and choices are fixed point too: on is CY_ONE. */
    cy_fixed value[TUNE_COUNT];
    /*
     * As the step reads them: seconds in ticks, accelerations in tiles/s a tick, whole numbers as
     * plain integers, and 0 for a value whose assist is switched off.
     */
    int32_t rule[TUNE_COUNT];
    /* The newest, except in playing back a recording. Unlike the values, it may be assigned. */
    rules_version version;
};

/* The faster of walking and running. */
static inline cy_fixed rule_top_speed(const int32_t rule[TUNE_COUNT])
{
    return int_max(rule[TUNE_WALK_MAX_SPEED], rule[TUNE_WALK_RUN_SPEED]);
}

/* The buttons to hold for that speed. */
static inline uint32_t rule_top_speed_buttons(const int32_t rule[TUNE_COUNT])
{
    return rule[TUNE_WALK_RUN_SPEED] > rule[TUNE_WALK_MAX_SPEED] ? CY_BUTTON_RUN : 0U;
}

/* Whether a spring bounces higher with jump held. */
static inline bool rule_has_held_spring(const int32_t rule[TUNE_COUNT])
{
    return rule[TUNE_SPRING_JUMP_SCALE] != CY_ONE;
}

CORE_API const tuning_info *tuning_describe(tuning_key key);
CORE_API bool tuning_find(const char *name, tuning_key *key);
CORE_API const char *tuning_group_name(tuning_group group);

/* Such as "tiles/s"; empty for counts, switches and choices. ASCII but for "²" and "×". */
CORE_API const char *tuning_unit_name(tuning_unit unit);

/* Whether the unit takes only whole numbers. */
CORE_API bool tuning_unit_is_whole(tuning_unit unit);

/* Whether only the picture depends on the value, and never the run. */
CORE_API bool tuning_is_cosmetic(tuning_key key);

/* Whether a number, once rounded to fixed point, is in the key's range and whole if it must be. */
CORE_API bool tuning_accepts(tuning_key key, double value);

/* Clamps to the key's range, and rounds where the unit is whole. */
CORE_API void tuning_set(cy_tuning *tuning, tuning_key key, cy_fixed value);

/*
 * Equal for tunings with the same rules. Cosmetic values and those left as in classic do not
 * count, so a key added by a later release changes no stored hash.
 */
CORE_API uint64_t tuning_hash(const cy_tuning *tuning);

/* The value at whose 0 a move is off. */
CORE_API tuning_key tuning_key_of_ability(cy_ability ability);

/* Presets are numbered from 0; past the last, these return NULL. */
CORE_API const char *tuning_preset_name(int32_t index);
CORE_API const char *tuning_preset_help(int32_t index);

/* False, leaving the tuning as it was, if there is no preset of that name. */
CORE_API bool tuning_load_preset(cy_tuning *tuning, const char *name);

#endif
