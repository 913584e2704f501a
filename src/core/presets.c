/* The built-in tunings, each as its differences from another. */
#include <string.h>

#include "core/tuning.h"

typedef struct preset_value {
    tuning_key key; /* TUNE_COUNT ends the list */
    cy_fixed value;
} preset_value;

typedef struct preset {
    const char *name;
    const char *base; /* NULL for the table's classic values */
    const preset_value *values;
    const char *help;
} preset;

static const preset_value classic_values[] = {{TUNE_COUNT, 0}};

static const preset_value default_values[] = {
    {TUNE_WALK_MAX_SPEED, FIXED(11)},
    {TUNE_WALK_ACCELERATION, FIXED(100)},
    {TUNE_WALK_DECELERATION, FIXED(100)},
    {TUNE_WALK_TURN_SCALE, FIXED(1.6)},
    {TUNE_WALK_APEX_BONUS, FIXED(180)},
    {TUNE_WALK_OVERSPEED_DECAY, FIXED(50)},
    {TUNE_JUMP_SPEED, FIXED(25)},
    {TUNE_JUMP_BUFFER_TIME, FIXED(0.125)},
    {TUNE_JUMP_APEX_THRESHOLD, FIXED(6)},
    {TUNE_JUMP_AIR_JUMP_SCALE, FIXED(0.9)},
    {TUNE_GRAVITY_BASE, FIXED(75)},
    {TUNE_GRAVITY_APEX, FIXED(36)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(1.3)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, FIXED(26)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, FIXED(36)},
    {TUNE_AIR_ACCELERATION_SCALE, FIXED(0.8)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(0.55)},
    {TUNE_AIR_TURN_SCALE, FIXED(1.4)},
    {TUNE_AIR_OVERSPEED_SCALE, FIXED(0.5)},
    {TUNE_DASH_COUNT, FIXED(1)},
    {TUNE_WALL_SLIDE_SPEED, FIXED(5)},
    {TUNE_WALL_JUMP_SPEED, FIXED(20.5)},
    {TUNE_WALL_JUMP_PUSH, FIXED(13)},
    {TUNE_WALL_CLIMB_SPEED, FIXED(5)},
    {TUNE_WALL_STAMINA, FIXED(2.5)},
    {TUNE_LADDER_SPEED, FIXED(7)},
    {TUNE_CROUCH_HEIGHT, FIXED(0.75)},
    {TUNE_SLIDE_MIN_SPEED, FIXED(8)},
    {TUNE_SPRING_SPEED, FIXED(36)},
    {TUNE_BODY_WIDTH, FIXED(0.75)},
    {TUNE_BODY_HEIGHT, FIXED(1.25)},
    {TUNE_MOVER_KIND, FIXED(MOVER_SWEPT)},
    {TUNE_MOVER_CORNER_NUDGE, FIXED(0.35)},
    {TUNE_MOVER_LEDGE_NUDGE, FIXED(0.25)},
    {TUNE_COUNT, 0},
};

static const preset_value tarodev2_values[] = {
    {TUNE_WALK_MAX_SPEED, FIXED(14)},
    {TUNE_WALK_ACCELERATION, FIXED(120)},
    {TUNE_WALK_APEX_BONUS, 0},
    {TUNE_JUMP_SPEED, FIXED(36)},
    {TUNE_JUMP_COYOTE_TIME, FIXED(0.15)},
    {TUNE_JUMP_BUFFER_TIME, FIXED(0.2)},
    {TUNE_GRAVITY_BASE, FIXED(110)},
    {TUNE_GRAVITY_APEX, FIXED(110)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(0.5)},
    {TUNE_SPRING_SPEED, FIXED(50)},
    {TUNE_MOVER_KIND, FIXED(MOVER_SWEPT)},
    {TUNE_COUNT, 0},
};

static const preset_value celeste_values[] = {
    {TUNE_WALK_MAX_SPEED, FIXED(11.25)},
    {TUNE_WALK_ACCELERATION, FIXED(125)},
    {TUNE_WALK_DECELERATION, FIXED(125)},
    {TUNE_WALK_TURN_SCALE, FIXED(1)},
    {TUNE_WALK_APEX_BONUS, 0},
    {TUNE_JUMP_SPEED, FIXED(13.125)},
    {TUNE_JUMP_SUSTAIN_TIME, FIXED(0.2)},
    {TUNE_JUMP_RELEASE_GRAVITY, FIXED(1)},
    {TUNE_JUMP_BUFFER_TIME, FIXED(0.08)},
    {TUNE_JUMP_APEX_THRESHOLD, FIXED(10)},
    {TUNE_JUMP_APEX_NEEDS_HOLD, FIXED(1)},
    {TUNE_GRAVITY_BASE, FIXED(112.5)},
    {TUNE_GRAVITY_APEX, FIXED(56.25)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(1)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, FIXED(20)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, FIXED(30)},
    {TUNE_GRAVITY_FAST_FALL_SCALE, FIXED(1)},
    {TUNE_AIR_ACCELERATION_SCALE, FIXED(0.65)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(0.65)},
    {TUNE_AIR_TURN_SCALE, FIXED(1)},
    {TUNE_AIR_OVERSPEED_SCALE, FIXED(0.65)},
    {TUNE_DASH_SPEED, FIXED(30)},
    {TUNE_DASH_EXIT_SPEED, FIXED(20)},
    {TUNE_DASH_CORNER_NUDGE, FIXED(0.5)},
    {TUNE_WALL_SLIDE_SPEED, FIXED(2.5)},
    {TUNE_WALL_JUMP_SPEED, FIXED(13.125)},
    {TUNE_WALL_JUMP_PUSH, FIXED(16.25)},
    {TUNE_WALL_JUMP_REACH, FIXED(0.375)},
    {TUNE_WALL_STEER_LOCK, FIXED(0.16)},
    {TUNE_WALL_CLIMB_SPEED, FIXED(5.6)},
    {TUNE_SPRING_SPEED, FIXED(42)},
    {TUNE_MOVER_CORNER_NUDGE, FIXED(0.5)},
    {TUNE_COUNT, 0},
};

static const preset_value floaty_values[] = {
    {TUNE_WALK_MAX_SPEED, FIXED(9)},
    {TUNE_WALK_ACCELERATION, FIXED(40)},
    {TUNE_WALK_DECELERATION, FIXED(30)},
    {TUNE_JUMP_SPEED, FIXED(16.5)},
    {TUNE_JUMP_COYOTE_TIME, FIXED(0.15)},
    {TUNE_JUMP_BUFFER_TIME, FIXED(0.2)},
    {TUNE_GRAVITY_BASE, FIXED(30)},
    {TUNE_GRAVITY_APEX, FIXED(14)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(1)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, FIXED(13)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, FIXED(24)},
    {TUNE_WALL_SLIDE_SPEED, FIXED(3)},
    {TUNE_WALL_JUMP_SPEED, FIXED(14)},
    {TUNE_SPRING_SPEED, FIXED(23)},
    {TUNE_BUMPER_SPEED, FIXED(18)},
    {TUNE_COUNT, 0},
};

static const preset_value heavy_values[] = {
    {TUNE_WALK_MAX_SPEED, FIXED(14)},
    {TUNE_WALK_ACCELERATION, FIXED(38)},
    {TUNE_WALK_DECELERATION, FIXED(45)},
    {TUNE_WALK_APEX_BONUS, 0},
    {TUNE_JUMP_SPEED, FIXED(32)},
    {TUNE_JUMP_RELEASE_GRAVITY, FIXED(2)},
    {TUNE_GRAVITY_BASE, FIXED(125)},
    {TUNE_GRAVITY_APEX, FIXED(110)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(1.4)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, FIXED(48)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, FIXED(60)},
    {TUNE_AIR_ACCELERATION_SCALE, FIXED(0.7)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(0.25)},
    {TUNE_WALL_SLIDE_SPEED, FIXED(9)},
    {TUNE_WALL_JUMP_SPEED, FIXED(27)},
    {TUNE_SPRING_SPEED, FIXED(47)},
    {TUNE_BUMPER_SPEED, FIXED(36)},
    {TUNE_EFFECTS_DUST, FIXED(1.5)},
    {TUNE_EFFECTS_SHAKE, FIXED(1.5)},
    {TUNE_COUNT, 0},
};

/* For the next two, which are made for 16-pixel tiles at 60 frames a second. */
#define PIXELS_A_FRAME(speed) FIXED((speed)*60.0 / 16)
#define PIXELS_A_FRAME_SQUARED(acceleration) FIXED((acceleration)*3600.0 / 16)

static const preset_value runner_values[] = {
    {TUNE_WALK_MAX_SPEED, PIXELS_A_FRAME(1.5)},
    {TUNE_WALK_RUN_SPEED, PIXELS_A_FRAME(2.5)},
    {TUNE_WALK_FOLLOWS_TILT, FIXED(1)},
    {TUNE_WALK_ACCELERATION, PIXELS_A_FRAME_SQUARED(0.08)},
    {TUNE_WALK_DECELERATION, PIXELS_A_FRAME_SQUARED(0.1)},
    {TUNE_WALK_TURN_SCALE, FIXED(2.5)},
    {TUNE_WALK_APEX_BONUS, 0},
    {TUNE_WALK_OVERSPEED_DECAY, PIXELS_A_FRAME_SQUARED(0.1)},
    {TUNE_JUMP_SPEED, PIXELS_A_FRAME(4)},
    {TUNE_JUMP_RUN_BONUS, PIXELS_A_FRAME(0.48)},
    {TUNE_JUMP_RELEASE_GRAVITY, FIXED(3.5)},
    {TUNE_JUMP_APEX_THRESHOLD, 0},
    {TUNE_GRAVITY_BASE, PIXELS_A_FRAME_SQUARED(0.1268)},
    {TUNE_GRAVITY_APEX, PIXELS_A_FRAME_SQUARED(0.1268)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(3)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, PIXELS_A_FRAME(4.5)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, 0},
    {TUNE_AIR_ACCELERATION_SCALE, FIXED(1)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(0.1)},
    {TUNE_AIR_TURN_SCALE, FIXED(1.5)},
    {TUNE_DASH_COUNT, 0},
    {TUNE_WALL_SLIDE_SPEED, 0},
    {TUNE_WALL_JUMP_SPEED, 0},
    {TUNE_WALL_CLIMB_SPEED, 0},
    {TUNE_SPRING_SPEED, PIXELS_A_FRAME(5)},
    {TUNE_SPRING_JUMP_SCALE, FIXED(1.3)},
    {TUNE_BUMPER_SPEED, PIXELS_A_FRAME(5)},
    {TUNE_COUNT, 0},
};

static const preset_value crisp_values[] = {
    {TUNE_WALK_MAX_SPEED, PIXELS_A_FRAME(2.75)},
    {TUNE_WALK_ACCELERATION, PIXELS_A_FRAME_SQUARED(32)},
    {TUNE_WALK_DECELERATION, PIXELS_A_FRAME_SQUARED(32)},
    {TUNE_WALK_TURN_SCALE, FIXED(1)},
    {TUNE_WALK_APEX_BONUS, 0},
    {TUNE_WALK_OVERSPEED_DECAY, 0},
    {TUNE_JUMP_SPEED, PIXELS_A_FRAME(4.5)},
    {TUNE_JUMP_SUSTAIN_TIME, FIXED(0.1)},
    {TUNE_JUMP_RELEASE_GRAVITY, FIXED(1)},
    {TUNE_JUMP_RELEASE_KEEP, 0},
    {TUNE_JUMP_APEX_THRESHOLD, 0},
    {TUNE_GRAVITY_BASE, PIXELS_A_FRAME_SQUARED(0.22)},
    {TUNE_GRAVITY_APEX, PIXELS_A_FRAME_SQUARED(0.22)},
    {TUNE_GRAVITY_FALL_SCALE, FIXED(1.2)},
    {TUNE_GRAVITY_MAX_FALL_SPEED, PIXELS_A_FRAME(5.5)},
    {TUNE_GRAVITY_FAST_FALL_SPEED, 0},
    {TUNE_AIR_ACCELERATION_SCALE, FIXED(1)},
    {TUNE_AIR_DECELERATION_SCALE, FIXED(1)},
    {TUNE_AIR_TURN_SCALE, FIXED(1)},
    {TUNE_DASH_SPEED, PIXELS_A_FRAME(6)},
    {TUNE_DASH_TIME, FIXED(0.25)},
    {TUNE_DASH_EXIT_SPEED, PIXELS_A_FRAME(2.75)},
    {TUNE_DASH_COOLDOWN, FIXED(0.35)},
    {TUNE_DASH_EIGHT_WAY, 0},
    {TUNE_DASH_JUMP_CARRY, 0},
    {TUNE_WALL_SLIDE_SPEED, PIXELS_A_FRAME(2)},
    {TUNE_WALL_JUMP_SPEED, PIXELS_A_FRAME(4.5)},
    {TUNE_WALL_JUMP_PUSH, PIXELS_A_FRAME(3)},
    {TUNE_WALL_STEER_LOCK, FIXED(0.15)},
    {TUNE_WALL_CLIMB_SPEED, 0},
    {TUNE_SLIDE_MIN_SPEED, 0},
    {TUNE_SPRING_SPEED, PIXELS_A_FRAME(8)},
    {TUNE_BUMPER_SPEED, PIXELS_A_FRAME(6)},
    {TUNE_COUNT, 0},
};

/* A tuning file may hold only its differences from a preset, so these values must not change. */
static const preset presets[] = {
    {"default", NULL, default_values, "Quick and forgiving: a floating apex, dash and walls."},
    {"classic", NULL, classic_values, "Tarodev's first: run and jump, with the stepped mover."},
    {"tarodev2", NULL, tarodev2_values, "Tarodev's second: faster, with one gravity throughout."},
    {"celeste", "default", celeste_values, "After Celeste: a low, sustained jump and a long dash."},
    {"floaty", "default", floaty_values, "Low gravity, a long apex and soft steering."},
    {"heavy", "default", heavy_values, "Slow to start, quick to fall, committed in the air."},
    {"runner", "default", runner_values, "After Mario: hold run to go faster and jump higher."},
    {"crisp", "default", crisp_values, "After Hollow Knight: starts, stops and drops at once."},
};

enum {
    PRESET_COUNT = sizeof presets / sizeof presets[0]
};

const char *tuning_preset_name(int32_t index)
{
    return index >= 0 && index < PRESET_COUNT ? presets[index].name : NULL;
}

const char *tuning_preset_help(int32_t index)
{
    return index >= 0 && index < PRESET_COUNT ? presets[index].help : NULL;
}

static void load_classic(cy_tuning *tuning)
{
    *tuning = (cy_tuning){.version = RULES_NEWEST};
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        tuning_set(tuning, key, tuning_describe(key)->classic);
    }
}

bool tuning_load_preset(cy_tuning *tuning, const char *name)
{
    const preset *found = presets;
    while (found < presets + PRESET_COUNT && strcmp(found->name, name) != 0) {
        found++;
    }
    if (found == presets + PRESET_COUNT) {
        return false;
    }
    if (found->base != NULL) {
        tuning_load_preset(tuning, found->base);
    } else {
        load_classic(tuning);
    }
    for (const preset_value *entry = found->values; entry->key != TUNE_COUNT; entry++) {
        tuning_set(tuning, entry->key, entry->value);
    }
    return true;
}
