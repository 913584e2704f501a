#include "core/tuning.h"

#include <stddef.h>

static const char *const mover_names[] = {
    [MOVER_STEPPED] = "stepped", [MOVER_SWEPT] = "swept", NULL};

#define ROW(key, group, unit, min, max, classic, help)                                             \
    {                                                                                              \
        key, GROUP_##group, UNIT_##unit, FIXED(min), FIXED(max), FIXED(classic), help, NULL        \
    }

/* Stored recordings rely on the keys and classic values, and on ranges that never shrink. */
static const tuning_info tuning_table[TUNE_COUNT] = {
    [TUNE_WALK_MAX_SPEED] =
        ROW("walk.max_speed", WALK, SPEED, 0.5, 60, 13, "Top speed without the run button."),
    [TUNE_WALK_ACCELERATION] =
        ROW("walk.acceleration", WALK, ACCELERATION, 1, 7200, 90,
            "How fast speed builds while a direction is held; the most takes one tick."),
    [TUNE_WALK_DECELERATION] =
        ROW("walk.deceleration", WALK, ACCELERATION, 1, 7200, 60,
            "How fast speed drains while none is held; the most takes one tick."),
    [TUNE_WALK_TURN_SCALE] = ROW("walk.turn_scale", WALK, SCALE, 0.1, 8, 1,
                                 "Multiplies acceleration while turning round."),
    [TUNE_WALK_APEX_BONUS] =
        ROW("walk.apex_bonus", WALK, ACCELERATION, 0, 600, 2,
            "Extra push at the top of a jump; it adds only one tick's worth of speed."),
    [TUNE_WALK_OVERSPEED_DECAY] =
        ROW("walk.overspeed_decay", WALK, ACCELERATION, 0, 600, 0,
            "How fast speed above the top speed fades; 0 cuts it at once."),
    [TUNE_WALK_RUN_SPEED] = ROW("walk.run_speed", WALK, SPEED, 0, 60, 0,
                                "Top speed while run is held; 0 switches the run button off."),
    [TUNE_WALK_FOLLOWS_TILT] =
        ROW("walk.follows_tilt", WALK, SWITCH, 0, 1, 0,
            "A stick that is tilted part of the way gives that share of the top speed."),

    [TUNE_JUMP_SPEED] = ROW("jump.speed", JUMP, SPEED, 1, 100, 30, "Upward speed at take-off."),
    [TUNE_JUMP_RUN_BONUS] =
        ROW("jump.run_bonus", JUMP, SPEED, 0, 40, 0,
            "Added to the take-off speed at top speed, and in proportion below it."),
    [TUNE_JUMP_RELEASE_GRAVITY] = ROW("jump.release_gravity", JUMP, SCALE, 1, 10, 3,
                                      "Multiplies gravity while rising after jump is let go."),
    [TUNE_JUMP_RELEASE_KEEP] =
        ROW("jump.release_keep", JUMP, SCALE, 0, 1, 1,
            "Share of rising speed that is kept when jump is let go; 0 stops the rise."),
    [TUNE_JUMP_COYOTE_TIME] = ROW("jump.coyote_time", JUMP, SECONDS, 0, 0.5, 0.1,
                                  "How long after leaving a ledge a jump still works."),
    [TUNE_JUMP_BUFFER_TIME] = ROW("jump.buffer_time", JUMP, SECONDS, 0, 0.5, 0.1,
                                  "How long a press made before landing is remembered."),
    [TUNE_JUMP_APEX_THRESHOLD] = ROW("jump.apex_threshold", JUMP, SPEED, 0, 40, 10,
                                     "The apex begins below this vertical speed."),
    [TUNE_JUMP_APEX_NEEDS_HOLD] = ROW("jump.apex_needs_hold", JUMP, SWITCH, 0, 1, 0,
                                      "The apex applies only while jump is held."),
    [TUNE_JUMP_SUSTAIN_TIME] = ROW("jump.sustain_time", JUMP, SECONDS, 0, 0.5, 0,
                                   "How long a held jump keeps its take-off speed."),
    [TUNE_JUMP_AIR_JUMPS] =
        ROW("jump.air_jumps", JUMP, COUNT, 0, 100, 0, "Further jumps before landing."),
    [TUNE_JUMP_AIR_JUMP_SCALE] = ROW("jump.air_jump_scale", JUMP, SCALE, 0.2, 2, 1,
                                     "An air jump's speed, as a share of the take-off speed."),

    [TUNE_GRAVITY_BASE] =
        ROW("gravity.base", GRAVITY, ACCELERATION, 5, 600, 80, "Gravity away from the apex."),
    [TUNE_GRAVITY_APEX] = ROW("gravity.apex", GRAVITY, ACCELERATION, 5, 600, 120,
                              "Gravity at the apex; below the base, the top of a jump floats."),
    [TUNE_GRAVITY_FALL_SCALE] =
        ROW("gravity.fall_scale", GRAVITY, SCALE, 0.2, 5, 1, "Multiplies gravity while falling."),
    [TUNE_GRAVITY_MAX_FALL_SPEED] = ROW("gravity.max_fall_speed", GRAVITY, SPEED, 1, 120, 40,
                                        "Falling never gets faster than this."),
    [TUNE_GRAVITY_FAST_FALL_SPEED] =
        ROW("gravity.fast_fall_speed", GRAVITY, SPEED, 0, 120, 0,
            "The fall cap while down is held; 0 switches fast fall off."),
    [TUNE_GRAVITY_FAST_FALL_SCALE] = ROW("gravity.fast_fall_scale", GRAVITY, SCALE, 1, 5, 1.5,
                                         "Multiplies gravity during a fast fall."),

    [TUNE_AIR_ACCELERATION_SCALE] =
        ROW("air.acceleration_scale", AIR, SCALE, 0, 4, 1, "Multiplies acceleration in the air."),
    [TUNE_AIR_DECELERATION_SCALE] =
        ROW("air.deceleration_scale", AIR, SCALE, 0, 4, 1, "Multiplies deceleration in the air."),
    [TUNE_AIR_TURN_SCALE] = ROW("air.turn_scale", AIR, SCALE, 0.1, 8, 1,
                                "Multiplies the air's acceleration while turning round."),
    [TUNE_AIR_OVERSPEED_SCALE] = ROW("air.overspeed_scale", AIR, SCALE, 0, 4, 1,
                                     "Multiplies the fading of excess speed in the air."),

    [TUNE_ASSIST_COYOTE] = ROW("assist.coyote", ASSISTS, SWITCH, 0, 1, 1,
                               "Allow a jump just after leaving a ledge or a wall."),
    [TUNE_ASSIST_BUFFER] = ROW("assist.buffer", ASSISTS, SWITCH, 0, 1, 1,
                               "Remember a jump or dash that is pressed early."),
    [TUNE_ASSIST_CORNER_NUDGE] = ROW("assist.corner_nudge", ASSISTS, SWITCH, 0, 1, 1,
                                     "Slide round corners that the body only clips."),
    [TUNE_ASSIST_LEDGE_NUDGE] = ROW("assist.ledge_nudge", ASSISTS, SWITCH, 0, 1, 1,
                                    "Lift feet that just miss a ledge onto it."),
    [TUNE_ASSIST_APEX] = ROW("assist.apex", ASSISTS, SWITCH, 0, 1, 1,
                             "Change gravity and steering at the top of a jump."),
    [TUNE_ASSIST_TOUCH] = ROW("assist.touch", ASSISTS, SWITCH, 0, 1, 1,
                              "Make hazards smaller, and coins and stomps larger, than they look."),

    [TUNE_DASH_COUNT] =
        ROW("dash.count", DASH, COUNT, 0, 10, 0, "Dashes before landing; 0 switches the dash off."),
    [TUNE_DASH_SPEED] = ROW("dash.speed", DASH, SPEED, 1, 120, 26,
                            "Speed during a dash, the same in every direction."),
    [TUNE_DASH_TIME] = ROW("dash.time", DASH, SECONDS, 0.01, 1, 0.15, "How long a dash lasts."),
    [TUNE_DASH_EXIT_SPEED] =
        ROW("dash.exit_speed", DASH, SPEED, 0, 120, 13, "Speed left when a dash ends."),
    [TUNE_DASH_COOLDOWN] = ROW("dash.cooldown", DASH, SECONDS, 0, 2, 0.2,
                               "Wait from the end of one dash to the next."),
    [TUNE_DASH_EIGHT_WAY] = ROW("dash.eight_way", DASH, SWITCH, 0, 1, 1,
                                "Dash in eight directions, not only left and right."),
    [TUNE_DASH_BUFFER_TIME] = ROW("dash.buffer_time", DASH, SECONDS, 0, 0.5, 0.1,
                                  "How long a press made before the dash is ready is remembered."),
    [TUNE_DASH_CORNER_NUDGE] = ROW("dash.corner_nudge", DASH, TILES, 0, 1, 0.4,
                                   "How far a dash may be shifted round a corner."),
    [TUNE_DASH_LEDGE_POP] = ROW("dash.ledge_pop", DASH, TILES, 0, 1, 0.4,
                                "How far a level dash may be lifted onto a one-way ledge."),
    [TUNE_DASH_JUMP_CARRY] = ROW("dash.jump_carry", DASH, SCALE, 0, 1.5, 1,
                                 "Share of a dash's speed that a jump out of it keeps."),

    [TUNE_WALL_SLIDE_SPEED] =
        ROW("wall.slide_speed", WALLS, SPEED, 0, 40, 0,
            "The fall cap while pushing into a wall; 0 switches sliding off."),
    [TUNE_WALL_JUMP_SPEED] = ROW("wall.jump_speed", WALLS, SPEED, 0, 100, 0,
                                 "Upward speed of a wall jump; 0 switches it off."),
    [TUNE_WALL_JUMP_PUSH] =
        ROW("wall.jump_push", WALLS, SPEED, 1, 60, 12, "Speed away from the wall."),
    [TUNE_WALL_JUMP_REACH] =
        ROW("wall.jump_reach", WALLS, TILES, 0, 1, 0.25, "How far from a wall a wall jump works."),
    [TUNE_WALL_GRACE_TIME] = ROW("wall.grace_time", WALLS, SECONDS, 0, 0.5, 0.08,
                                 "How long after leaving a wall's reach it still works."),
    [TUNE_WALL_STEER_LOCK] =
        ROW("wall.steer_lock", WALLS, SECONDS, 0, 1, 0.22,
            "No steering after a wall jump; if short, one wall can be climbed."),
    [TUNE_WALL_CLIMB_SPEED] = ROW("wall.climb_speed", WALLS, SPEED, 0, 30, 0,
                                  "Climbing speed while grab is held; 0 switches grabbing off."),
    [TUNE_WALL_STAMINA] = ROW("wall.stamina", WALLS, SECONDS, 0, 20, 0,
                              "How long walls can be held between landings; 0 is no limit."),

    [TUNE_LEDGE_GRAB_REACH] = ROW("ledge.grab_reach", CLIMBING, TILES, 0, 1, 0,
                                  "How far from the head a ledge is caught; 0 switches it off."),
    [TUNE_LEDGE_CLIMB_SPEED] = ROW("ledge.climb_speed", CLIMBING, SPEED, 1, 30, 7,
                                   "Speed of pulling up over a ledge or the top of a wall."),
    [TUNE_LADDER_SPEED] = ROW("ladder.speed", CLIMBING, SPEED, 0, 30, 0,
                              "Climbing speed on ladders; 0 switches them off."),

    [TUNE_CROUCH_HEIGHT] = ROW("crouch.height", CROUCH, TILES, 0, 4, 0,
                               "The body's height while crouched; 0 switches crouching off."),
    [TUNE_CROUCH_SPEED] = ROW("crouch.speed", CROUCH, SPEED, 0.5, 30, 4, "Top crawling speed."),
    [TUNE_SLIDE_MIN_SPEED] =
        ROW("slide.min_speed", CROUCH, SPEED, 0, 60, 0,
            "Crouching at this speed or more starts a slide; 0 switches it off."),
    [TUNE_SLIDE_FRICTION] =
        ROW("slide.friction", CROUCH, ACCELERATION, 1, 300, 10, "How fast a slide slows."),

    [TUNE_ONE_WAY_DROP] =
        ROW("one_way.drop", WORLD, SWITCH, 0, 1, 1, "Down and jump drops through a one-way ledge."),
    [TUNE_PLATFORM_LEND_SCALE] = ROW("platform.lend_scale", WORLD, SCALE, 0, 2, 1,
                                     "Share of a platform's speed that a jump from it gains."),
    [TUNE_PLATFORM_LEND_TIME] = ROW("platform.lend_time", WORLD, SECONDS, 0, 1, 0.15,
                                    "How long after a platform stops it still lends its speed."),
    [TUNE_SPRING_SPEED] =
        ROW("spring.speed", WORLD, SPEED, 1, 120, 42, "Upward speed from a spring."),
    [TUNE_SPRING_JUMP_SCALE] = ROW("spring.jump_scale", WORLD, SCALE, 1, 2, 1,
                                   "Multiplies a spring's speed while jump is held."),
    [TUNE_ICE_GRIP] = ROW("ice.grip", WORLD, SCALE, 0.01, 1, 0.15,
                          "Multiplies starting, stopping and turning on ice."),
    [TUNE_CRUMBLE_DELAY] = ROW("crumble.delay", WORLD, SECONDS, 0, 3, 0.45,
                               "How long a crumbling block holds once it is stood on."),
    [TUNE_CRUMBLE_RETURN_TIME] =
        ROW("crumble.return_time", WORLD, SECONDS, 0.1, 10, 2, "How long it stays away."),
    [TUNE_WIND_LIFT] = ROW("wind.lift", WORLD, ACCELERATION, 1, 600, 90,
                           "How fast a rising or sinking wind brings the body to its speed."),
    [TUNE_BUMPER_SPEED] =
        ROW("bumper.speed", WORLD, SPEED, 1, 120, 28, "Speed away from a bumper."),
    [TUNE_BUMPER_STEER_LOCK] =
        ROW("bumper.steer_lock", WORLD, SECONDS, 0, 1, 0.15, "No steering after a bumper."),
    [TUNE_REFILL_RETURN_TIME] = ROW("refill.return_time", WORLD, SECONDS, 0.1, 10, 2.5,
                                    "How long a refill stays away once it is taken."),

    [TUNE_STOMP_BOUNCE_SCALE] = ROW("stomp.bounce_scale", ENEMIES, SCALE, 0.1, 2, 0.65,
                                    "A stomp's bounce, as a share of the take-off speed."),
    [TUNE_STOMP_JUMP_SCALE] = ROW("stomp.jump_scale", ENEMIES, SCALE, 0.1, 2, 1.1,
                                  "The same with jump held, if that is more."),
    [TUNE_STOMP_BUFFER_TIME] = ROW("stomp.buffer_time", ENEMIES, SECONDS, 0, 0.5, 0.15,
                                   "How long before a stomp a press counts as jump held."),
    [TUNE_STOMP_REACH] = ROW("stomp.reach", ENEMIES, TILES, 0, 0.5, 0.2,
                             "How much larger than it looks an enemy is to a stomp."),
    [TUNE_ENEMY_INSET] = ROW("enemy.inset", ENEMIES, TILES, 0, 0.4, 0.2,
                             "How much smaller than it looks an enemy or saw is when it hurts."),

    [TUNE_TOUCH_SPIKE_INSET] = ROW("touch.spike_inset", TOUCH, TILES, 0, 0.4, 0.2,
                                   "How much smaller than it looks a hazard is."),
    [TUNE_TOUCH_SPIKE_LENIENCY] = ROW("touch.spike_leniency", TOUCH, SWITCH, 0, 1, 1,
                                      "Spikes do not hurt while moving the way they point."),
    [TUNE_TOUCH_COIN_REACH] = ROW("touch.coin_reach", TOUCH, TILES, 0, 1, 0.25,
                                  "How much larger than it looks a coin is."),
    [TUNE_RESPAWN_TIME] =
        ROW("respawn.time", TOUCH, SECONDS, 0.05, 0.5, 0.4, "From a death to the respawn."),

    [TUNE_BODY_WIDTH] = ROW("body.width", COLLISION, TILES, 0.25, 3, 1, "Width of the body's box."),
    [TUNE_BODY_HEIGHT] =
        ROW("body.height", COLLISION, TILES, 0.25, 4, 1.3, "Height of the body's box."),
    [TUNE_RAYS_COUNT] = ROW("rays.count", COLLISION, COUNT, 1, 16, 3, "Contact rays on each side."),
    [TUNE_RAYS_LENGTH] =
        ROW("rays.length", COLLISION, TILES, 0, 0.5, 0.1, "How far a contact ray reaches."),
    [TUNE_RAYS_INSET] = ROW("rays.inset", COLLISION, TILES, 0, 0.5, 0.1,
                            "Distance of the outermost rays from the corners."),
    [TUNE_MOVER_KIND] = {"mover.kind", GROUP_COLLISION, UNIT_CHOICE, 0, FIXED(MOVER_SWEPT),
                         FIXED(MOVER_STEPPED),
                         "Stepped tries points along the way; swept tests the whole path.",
                         mover_names},
    [TUNE_MOVER_ITERATIONS] = ROW("mover.iterations", COLLISION, COUNT, 1, 50, 10,
                                  "Points that the stepped mover tries."),
    [TUNE_MOVER_CORNER_NUDGE] = ROW("mover.corner_nudge", COLLISION, TILES, 0, 1, 0,
                                    "How far the swept mover may shift the head round a corner."),
    [TUNE_MOVER_LEDGE_NUDGE] = ROW("mover.ledge_nudge", COLLISION, TILES, 0, 1, 0,
                                   "How far the swept mover may lift the feet onto a ledge."),

    [TUNE_CAMERA_DEAD_ZONE_WIDTH] =
        ROW("camera.dead_zone_width", CAMERA, TILES, 0, 16, 2,
            "Width of the area in which moving does not move the camera."),
    [TUNE_CAMERA_DEAD_ZONE_HEIGHT] =
        ROW("camera.dead_zone_height", CAMERA, TILES, 0, 12, 5, "Height of that area."),
    [TUNE_CAMERA_LOOK_AHEAD] =
        ROW("camera.look_ahead", CAMERA, TILES, 0, 10, 3, "How far the camera leads a run."),
    [TUNE_CAMERA_SMOOTHING] = ROW("camera.smoothing", CAMERA, SECONDS, 0, 1, 0.15,
                                  "How long the camera takes to catch up."),

    [TUNE_EFFECTS_SQUASH] = ROW("effects.squash", EFFECTS, SCALE, 0, 2, 1, "Squash and stretch."),
    [TUNE_EFFECTS_LEAN] = ROW("effects.lean", EFFECTS, SCALE, 0, 2, 1, "Leaning into a run."),
    [TUNE_EFFECTS_DUST] =
        ROW("effects.dust", EFFECTS, SCALE, 0, 2, 1, "Dust from steps, jumps and landings."),
    [TUNE_EFFECTS_TRAIL] =
        ROW("effects.trail", EFFECTS, SCALE, 0, 2, 1, "The trail behind a dash."),
    [TUNE_EFFECTS_BURST] =
        ROW("effects.burst", EFFECTS, SCALE, 0, 2, 1, "Bursts from deaths, coins and the goal."),
    [TUNE_EFFECTS_SHAKE] = ROW("effects.shake", EFFECTS, SCALE, 0, 2, 1, "Screen shake."),
    [TUNE_EFFECTS_TRANSITION] =
        ROW("effects.transition", EFFECTS, SCALE, 0, 2, 1, "The wipe at a start and a respawn."),
};

const tuning_info *tuning_describe(tuning_key key)
{
    return &tuning_table[key];
}

const char *tuning_group_name(tuning_group group)
{
    static const char *const names[GROUP_COUNT] = {
        [GROUP_WALK] = "Walk",
        [GROUP_JUMP] = "Jump",
        [GROUP_GRAVITY] = "Gravity",
        [GROUP_AIR] = "Air control",
        [GROUP_ASSISTS] = "Assists",
        [GROUP_DASH] = "Dash",
        [GROUP_WALLS] = "Walls",
        [GROUP_CLIMBING] = "Ledges and ladders",
        [GROUP_CROUCH] = "Crouch and slide",
        [GROUP_WORLD] = "World",
        [GROUP_ENEMIES] = "Enemies",
        [GROUP_TOUCH] = "Touch",
        [GROUP_COLLISION] = "Body and collision",
        [GROUP_CAMERA] = "Camera",
        [GROUP_EFFECTS] = "Effects",
    };
    return names[group];
}

const char *tuning_unit_name(tuning_unit unit)
{
    static const char *const names[] = {
        [UNIT_TILES] = "tiles", [UNIT_SPEED] = "tiles/s", [UNIT_ACCELERATION] = "tiles/s²",
        [UNIT_SECONDS] = "s",   [UNIT_SCALE] = "×",       [UNIT_COUNT] = "",
        [UNIT_SWITCH] = "",     [UNIT_CHOICE] = "",
    };
    return names[unit];
}
